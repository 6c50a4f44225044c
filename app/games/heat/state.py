"""The table and the hands."""

from msgspec import Struct

from app.engine import Game, Options
from app.games.heat.events import CardActed, Deed, Shortage
from app.games.heat.pack.effects import Phase
from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import Kind

HEISTS = 3
PASSES = 3
FINE = 3


class Play(Struct):
    card: str
    target: int | None = None
    guess: Kind | None = None
    cancelled: bool = False


class Exchange(Struct):
    """One player's part in a round of the draft."""

    passed: str
    received: str
    drawn: str


class Feats(Struct):
    """What the awards are given for."""

    best_take: int = 0
    """The most money from one card."""
    stolen: int = 0
    right_reads: int = 0


class Player(Struct):
    money: int = 0
    heat: int = 0
    hand: list[str] = []
    record: list[Play] = []
    last_record: list[Play] = []
    """The Record of the Heist before, left out to be read until the first pass."""
    exchange: Exchange | None = None
    feats: Feats | None = None
    """None in a game that was dealt before they were counted."""


class UntypedOutcome(Struct, tag_field="kind", tag="untyped"):
    """A line of a Stage's account in a game of state version 1, which kept only the sentence."""

    phase: Phase
    seat: int | None
    text: str


class Stage(Struct):
    heist: int
    number: int
    plays: list[Play]
    outcomes: list[CardActed | Shortage | UntypedOutcome] = []


class State(Struct):
    players: list[Player]
    deck: list[str]
    heist: int = 0
    passes: int = 0
    """How many rounds of this Heist's draft are done."""
    last_stage: Stage | None = None
    discards: list[str] = []
    """The cards that were lost from hands in this Heist."""


Match = Game[State, HeatPack, Options]


def heat_taken(game: Match) -> int:
    return sum(player.heat for player in game.state.players)


def price(game: Match) -> int:
    return game.pack.price(heat_taken(game))


def money_after_bill(game: Match) -> list[int]:
    each = price(game)
    return [player.money - player.heat * each for player in game.state.players]


def deeds_of(game: Match, seat: int) -> list[Deed]:
    """What a seat's card has done so far in the latest Stage."""
    outcomes = game.state.last_stage.outcomes if game.state.last_stage else []
    return [d for o in outcomes if isinstance(o, CardActed) and o.seat == seat for d in o.deeds]


def passing_step(heist: int) -> int:
    """Left is the next seat clockwise. The second Heist passes right."""
    return -1 if heist == 2 else 1
