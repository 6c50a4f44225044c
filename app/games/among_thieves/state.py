"""Everything on the table, and everything behind the screens."""

from typing import Literal

from msgspec import Struct, field

from app.engine import Game, Options
from app.games.among_thieves.outcomes import HonorMove
from app.games.among_thieves.pack.model import AmongThievesPack

LEAST_HONOR, STARTING_HONOR, MOST_HONOR = 1, 7, 13

Disc = Literal["honorable", "dishonorable"]


class Player(Struct):
    isk: int
    honor: int = STARTING_HONOR
    stash: list[str] = []
    betrayals: int = 0


class Feats(Struct):
    """What the awards go by."""

    loot: int = 0
    betrayed: int = 0
    bribes: int = 0


class Deck(Struct):
    cards: list[str]
    """The top card is the last."""
    isk: int = 0


class Bribe(Struct):
    payer: int
    payee: int
    amount: int


class Terms(Struct):
    """The rules of one heist, which events of the heist before may have changed."""

    events: list[str] = []
    """The event cards that changed them."""
    multiplier: int = 2
    honor_stake: int = 1
    loyalty_bonus: int = 0
    extra_members: int = 0
    bribes: bool = True
    heistmaster_home: bool = False


class Heist(Struct):
    """One turn. The discs are written here only once they are turned over."""

    number: int
    heistmaster: int
    terms: Terms = field(default_factory=Terms)
    bribes: list[Bribe] = []
    sworn: list[int] = []
    """Those who promised to be honorable."""
    promised_places: list[int] = []
    offers: dict[int, int] = {}
    """What each seat stands ready to pay for a place. It never exceeds their purse."""
    no_offer: list[int] = []
    price: int | None = None
    """What the Heistmaster asks for a place."""
    team: list[int] = []
    corporation: str | None = None
    honorable: list[int] = []
    dishonorable: list[int] = []
    cards: list[str] = []
    events: list[str] = []
    hits: list[list[int]] = []
    """For each of the events, whom it hit."""
    adjustment: int = 0
    payout: int = 0
    reward: int = 0
    """What each of those who collected was paid."""

    @property
    def bargaining(self) -> bool:
        """ISK may change hands."""
        return self.terms.bribes and not self.team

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
    feats: list[Feats] = []
    """One for each seat, or none in a game that was dealt before they were counted."""


Match = Game[State, AmongThievesPack, Options]


def move_honor(game: Match, seat: int, amount: int) -> HonorMove:
    """Move a seat along the honor track, as far as the track goes."""
    player = game.state.players[seat]
    before, player.honor = player.honor, max(LEAST_HONOR, min(MOST_HONOR, player.honor + amount))
    return HonorMove(seat, player.honor - before, player.honor)


def team_size(players: int, terms: Terms) -> int:
    """Half the table, rounded up, unless an event asks for more and there are more to take."""
    return min((players + 1) // 2 + terms.extra_members, players - terms.heistmaster_home)


def spare_places(players: int, terms: Terms) -> int:
    """The places that a Heistmaster can give away, and still go if allowed to."""
    return team_size(players, terms) - (not terms.heistmaster_home)
