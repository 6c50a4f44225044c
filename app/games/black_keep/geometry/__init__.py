"""The map: hexes, the sides of tiles, lines of sight, and the keep that they make."""
