"""Groups: friends who keep one lasting link, with their tables, past games and standings."""
