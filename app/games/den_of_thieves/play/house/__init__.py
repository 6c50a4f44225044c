"""The house as dealer. It reads no story: it follows the pack's tables and counts."""
