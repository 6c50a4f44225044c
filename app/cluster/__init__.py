"""One server process among several: its clock, its tasks, and its messages to the others."""
