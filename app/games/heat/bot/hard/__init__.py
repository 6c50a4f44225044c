"""The hard bot, and its model of its rivals."""
