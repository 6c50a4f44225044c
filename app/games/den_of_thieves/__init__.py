"""Den of Thieves, a story game by Johnstone Metzger."""
