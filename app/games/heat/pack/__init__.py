"""The cards and the Heat board, as data."""
