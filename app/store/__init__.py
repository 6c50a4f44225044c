"""What is kept, and the only code that speaks SQL."""
