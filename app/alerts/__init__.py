"""Calling people back to a table: Web Push to their devices, and posts to a group's chat."""
