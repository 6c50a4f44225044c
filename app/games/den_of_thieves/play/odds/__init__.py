"""What a thief might try, and how likely it is to come off."""
