"""The table, and what each thief keeps to themselves."""

from typing import Literal

from msgspec import Struct
from pydantic import Field

from app.engine import Game, Options, draw
from app.games.black_keep.events.captures import Lead
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import Keep, Kind, Laid, laid_out
from app.games.black_keep.guards import Watch
from app.games.black_keep.pack.effects import Penalty
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.tracks import Track

MOST_GUARD_CARDS = 6


class KeepOptions(Options):
    difficulty: Literal["easy", "hard"] = Field(
        "easy", title="Difficulty", description="Easy puts one guard on each map tile, hard two."
    )
    quick_setup: bool = Field(
        True,
        title="Quick set-up",
        description="The tiles are laid at random. Turn it off to lay them yourselves.",
    )
    even_treasures: bool = Field(
        False,
        title="Evened Treasures",
        description="A house rule: house-made Treasures stand in for the hardest ones to carry.",
    )
    dawn: int = Field(
        20,
        ge=0,
        le=40,
        title="Turns until dawn",
        description="A house rule: whoever is still inside at dawn loses. With 0 it never comes.",
    )


class Placement(Struct, frozen=True):
    side: str
    slot: int | None
    """Which of the vault's edges the tile touches, clockwise from north. None for the vault."""
    turns: int = 0
    """Sixths of a turn, clockwise."""


class Play(Struct, frozen=True):
    card: str
    aim: int | None = None
    """The hex chosen with the card, or the guard's number."""


class Lasting(Struct, frozen=True):
    """A Guard card that stays on the table while it has effect."""

    card: str
    seat: int
    aim: int | None


class Feats(Struct):
    """What the awards go by."""

    rivals_caught: int = 0
    """By guards whom this thief's Guard cards had set off."""
    near_misses: int = 0
    pockets: int = 0


class Thief(Struct):
    treasure: str
    tile: int
    """Which of the pack's tiles this player lays."""
    guards: list[Kind]
    """The guards that go on it."""
    entry: int | None = None
    exit: int | None = None
    trail: list[Hex] = []
    """Every hex stood on or run through, up to the present one."""
    spent: list[str] = []
    guard_cards: list[str] = []
    played: str | None = None
    carrying: bool = False
    slowed: bool = False
    """Has played a movement card with the Treasure, which binds from then on."""
    caught: bool = False
    hiding: bool = False
    unburdened: bool = False
    """The Treasure's penalty is lifted for this turn."""
    silent: bool = False
    """A Run played now makes no noise."""
    unlocked: int | None = None
    """The tile on which Lockpicks are at work."""
    near_miss: int = 0
    """The turn of the latest near miss."""
    track: Track | None = None
    """What the table knows of the thief's way. A game from version 1 has none until a hex shows."""
    feats: Feats | None = None
    """None in a game from version 1, which did not count them."""

    @property
    def hex(self) -> Hex:
        return self.trail[-1]

    @property
    def hand(self) -> list[str]:
        return [key for key in THIEF_CARDS if key not in self.spent]


class State(Struct):
    thieves: list[Thief]
    watch: Watch
    deck: list[str]
    starter: int
    first: int
    layout: list[Placement] = []
    """The vault, and then the map tiles as they were laid."""
    discards: list[str] = []
    market: list[str] = []
    lasting: list[Lasting] = []
    turn: int = 0
    phase: int = 0
    """The movement phase, from 1; 0 in the Resource Phase."""
    leads: dict[int, list[Lead]] = {}
    """What has roused each guard, by the guard's number."""


Match = Game[State, KeepPack, KeepOptions]


def keep_from(user: object, pack: KeepPack, layout: list[Placement]) -> Keep:
    tiles = (Laid(pack.plan[tile.side], tile.slot, tile.turns) for tile in layout)
    return laid_out(user, tuple(tiles))


def keep_of(game: Match) -> Keep:
    return keep_from(game, game.pack, game.state.layout)


def at_large(game: Match) -> list[int]:
    """The thieves not yet caught, in player order."""
    return [
        seat for seat in game.clockwise(game.state.first) if not game.state.thieves[seat].caught
    ]


def in_plain_view(game: Match, seat: int) -> int | None:
    """The last thief at large, whom a caught seat may follow: nobody is left to tip off."""
    inside = at_large(game)
    return inside[0] if len(inside) == 1 and seat not in inside else None


def next_first(game: Match) -> int:
    """Who takes the First Player card in the next Initiative Phase."""
    first = game.state.first
    return next((seat for seat in at_large(game) if seat != first), first)


def burden(game: Match, thief: Thief, *, leaving: bool = False) -> Penalty | None:
    """The penalty that a thief is under. It starts with the card that leaves the Vault Hex.

    The thief's hex has no say, or a card that worked or failed would give the hex away.
    """
    if not thief.carrying or thief.unburdened or not (thief.slowed or leaving):
        return None
    return game.pack.treasure[thief.treasure].penalty


def draw_cards(game: Match, count: int = 1) -> list[str]:
    return draw(game.rng, game.state.deck, game.state.discards, count)
