"""The scenario deck's model, and the house deck."""
