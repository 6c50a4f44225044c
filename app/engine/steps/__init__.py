"""The kinds of step that a game is written with."""

from app.engine.steps.base import Anytime, G, Step
from app.engine.steps.decisions import Decision, Question, SeatQuestion
from app.engine.steps.sealed import SealedRound
from app.engine.steps.windows import Window

__all__ = ["Anytime", "Decision", "G", "Question", "SealedRound", "SeatQuestion", "Step", "Window"]
