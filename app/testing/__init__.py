"""The checks that every game should pass, for our games and for those of other packages."""
