"""Thieves of the Black Keep, by Peter Cobcroft."""
