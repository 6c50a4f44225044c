"""The thieves: how they are made, and what they come to have."""
