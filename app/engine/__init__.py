"""What every game shares. Nothing here knows of sockets, databases or the time of day."""

from app.engine.bots import Bot, Reply
from app.engine.events import Event, named, plural
from app.engine.game import Game, Setup
from app.engine.packs import CardFace, Pack, PackPart
from app.engine.prompts import Choice, Number, Option, Pick, Prompt, Text, seat_options
from app.engine.rng import Rng
from app.engine.ruleset import About, Options, Ruleset
from app.engine.steps import Anytime, Decision, SealedRound, Step, Window
from app.engine.views import Line, Result, Score, View, best

__all__ = [
    "About",
    "Anytime",
    "Bot",
    "CardFace",
    "Choice",
    "Decision",
    "Event",
    "Game",
    "Line",
    "Number",
    "Option",
    "Options",
    "Pack",
    "PackPart",
    "Pick",
    "Prompt",
    "Reply",
    "Result",
    "Rng",
    "Ruleset",
    "Score",
    "SealedRound",
    "Setup",
    "Step",
    "Text",
    "View",
    "Window",
    "best",
    "named",
    "plural",
    "seat_options",
]
