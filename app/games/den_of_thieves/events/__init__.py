"""Everything that can happen in a story, by the rulebook's chapters."""
