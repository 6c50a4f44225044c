"""What a game brings to teach itself: its lessons and its rulebook."""
