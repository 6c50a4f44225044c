"""The checks that every game should pass, for our games and for those of other packages.

Each raises `AssertionError`, so they need no particular test runner.
"""

from app.testing.bots import check_bots
from app.testing.clocks import check_clocks
from app.testing.floors import check_floor
from app.testing.play import BotPlay, RandomPlay
from app.testing.rules import check_rules
from app.testing.secrecy import check_secrecy
from app.testing.sitting import Sitting
from app.testing.teaching import check_teaching
from app.testing.words import check_words

__all__ = [
    "BotPlay",
    "RandomPlay",
    "Sitting",
    "check_bots",
    "check_clocks",
    "check_floor",
    "check_rules",
    "check_secrecy",
    "check_teaching",
    "check_words",
]
