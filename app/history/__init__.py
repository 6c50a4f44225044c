"""What happened in a game: its stored moves, and the logs, replays and exports made of them."""
