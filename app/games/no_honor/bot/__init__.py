"""A bot that builds a crew for the jobs in sight, shares fairly, and betrays when it pays."""
