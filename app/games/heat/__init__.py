"""Heat, by Dave Chalker."""
