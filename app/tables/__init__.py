"""A table's policy: seating, hosting, votes, turn clocks and chat.

Nothing here does I/O or reads a clock. Callers pass in the time.
"""
