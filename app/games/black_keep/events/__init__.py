"""Everything that can happen in the Black Keep, a module to a chapter."""
