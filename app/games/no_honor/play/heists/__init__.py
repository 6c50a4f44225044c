"""A heist, from its plan to its clean-up."""
