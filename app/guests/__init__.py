"""Guests: who they are, their devices, and their erasure."""
