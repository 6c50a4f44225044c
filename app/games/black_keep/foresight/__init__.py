"""What would come of each choice, found by rehearsing it under the real rules."""
