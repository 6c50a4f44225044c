"""The bots of a live table: where they think, and what they say."""
