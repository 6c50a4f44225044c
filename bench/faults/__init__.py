"""The fault run: parts are killed under games, and then the database fails under a crowd."""

from bench.faults.kills import run

__all__ = ["run"]
