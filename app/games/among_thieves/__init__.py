"""Among Thieves, by Floyd Pretz."""
