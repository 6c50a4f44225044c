"""Everything on the table, and everything behind the screens."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct, field

from app.engine import Game, Options

if TYPE_CHECKING:
    from app.games.among_thieves.pack import AmongThievesPack

LEAST_HONOR, STARTING_HONOR, MOST_HONOR = 1, 7, 13


class Player(Struct):
    isk: int
    honor: int = STARTING_HONOR
    stash: list[str] = []
    betrayals: int = 0

    def shift_honor(self, amount: int) -> int:
        """Move along the track as far as it goes, and say how far that was."""
        before, self.honor = self.honor, max(LEAST_HONOR, min(MOST_HONOR, self.honor + amount))
        return self.honor - before


class Deck(Struct):
    cards: list[str]
    """The top card is the last."""
    isk: int = 0


class Bribe(Struct):
    payer: int
    payee: int
    amount: int


class Terms(Struct):
    """The rules of one heist, which an event of the heist before may have bent."""

    events: list[str] = []
    multiplier: int = 2
    honor_stake: int = 1
    loyalty_bonus: int = 0
    extra_members: int = 0
    bribes: bool = True
    heistmaster_home: bool = False


class Heist(Struct):
    """One turn. All of it is public: the discs are written here only once they are turned over."""

    number: int
    heistmaster: int
    terms: Terms = field(default_factory=Terms)
    bribes: list[Bribe] = []
    sworn: list[int] = []
    """Those who promised to be honorable."""
    promised_places: list[int] = []
    team: list[int] = []
    corporation: str | None = None
    honorable: list[int] = []
    dishonorable: list[int] = []
    cards: list[str] = []
    events: list[str] = []
    adjustment: int = 0
    payout: int = 0
    reward: int = 0
    """What each of those who collected was paid."""

    def net_bribes(self, seat: int) -> int:
        """Paid less received, so that passing a purse to and fro counts for nothing."""
        return sum(b.amount * ((b.payer == seat) - (b.payee == seat)) for b in self.bribes)


class State(Struct):
    players: list[Player]
    decks: dict[str, Deck]
    events: list[str]
    first_heistmaster: int
    heist: Heist
    next_heistmaster: int
    next_terms: Terms = field(default_factory=Terms)
    last_heist: Heist | None = None
    discards: list[str] = []
    spent_events: list[str] = []


Match: TypeAlias = Game[State, "AmongThievesPack", Options]


def team_size(players: int, terms: Terms) -> int:
    """Half the table, rounded up, unless an event asks for more and there are more to take."""
    return min((players + 1) // 2 + terms.extra_members, players - terms.heistmaster_home)
