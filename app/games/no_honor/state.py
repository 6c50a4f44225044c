"""The table, the hands and the heist in progress."""

from typing import Literal

from msgspec import Struct, field
from pydantic import Field

from app.engine import Game, Options
from app.games.no_honor.events.crews import Arrested, Exhausted, Killed
from app.games.no_honor.events.places import Pile
from app.games.no_honor.events.resolution import (
    Betrayed,
    Failed,
    Fined,
    Freed,
    HedgePaid,
    HonorBroken,
    JailBroken,
    PenaltyRolled,
    Robbed,
    RolledOff,
    Take,
    TreasureLost,
    TreasureWon,
    Verdict,
)
from app.games.no_honor.events.schemes import Play
from app.games.no_honor.events.supply import IncomePaid
from app.games.no_honor.pack.cards import Objective
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.skills import Face

ACTIONS = 3
HAND_LIMIT = 7
POOL = 5
MOST_DRAFTS = 8
"""Heist plans and Exchanges that may be begun in a turn."""
MOST_OFFERS = 8
"""Offers and counter-offers that each player may make in a turn."""
MOST_INVITATIONS = 8


class HouseRules(Options):
    first_game: bool = Field(
        False,
        title="First game",
        description="Everybody is dealt two Hidden Agendas, instead of keeping two of three.",
    )
    round_limit: bool = Field(
        True,
        title="Round limit (house rule)",
        description="If no Stage III job has fallen by the last round, score as usual.",
    )
    rounds: int = Field(
        15,
        ge=2,
        le=30,
        title="Last round",
        description="Where the round limit lies. Few games come near the default.",
    )


class Member(Struct):
    """A Character card, wherever it lies."""

    id: str
    card: str
    skills: list[int]
    """Printed skills and Modifiers together."""
    modifiers: list[str] = []
    exhausted: bool = False
    uses: int = 0
    """How often its ability has been used in this turn."""
    spent: bool = False
    """Its own ability exhausted it, so no card can ready it."""

    def refresh(self) -> None:
        self.exhausted = self.spent = False


class Deeds(Struct):
    """What a player has done in full view, for Agendas and grudges."""

    betrayals: int = 0
    wronged_by: list[int] = []
    led: int = 0
    joined: int = 0
    jailbreaks: int = 0
    losses: int = 0


class Glimpse(Struct):
    seat: int
    hand: list[str]


class Player(Struct):
    coins: int
    agendas: list[str]
    crew: list[Member] = []
    hand: list[str] = []
    treasures: list[str] = []
    deeds: Deeds = field(default_factory=Deeds)
    glimpse: Glimpse | None = None
    """The last hand that they looked at, as it was then."""


class Job(Struct):
    """An Objective on the table."""

    card: str
    coins: int
    defenses: list[str] = []


class Post(Struct):
    """One Defense of a heist, and those who face it."""

    defense: str
    line: int = 0
    members: list[str] = []
    senders: list[int] = []
    """Who committed Characters here, whatever has become of them."""
    shifts: dict[str, list[int]] = {}
    """What Complications have added to each member's skills, and under "" to the line."""


class Demand(Struct):
    coins: int
    treasure: bool


Reply = Literal["pending", "join", "demand", "refuse", "lapsed"]
"""An answer has `lapsed` if the team has changed since, or the invitation was withdrawn."""


class Ally(Struct):
    """Somebody who has been invited: what they were last offered, and what they said."""

    coins: int
    treasure: bool
    answer: Reply = "pending"
    price: Demand | None = None

    @property
    def wish(self) -> Demand:
        """The price that they named, or else the offer."""
        if not self.price:
            return Demand(self.coins, self.treasure)
        return Demand(self.price.coins, self.price.treasure or self.treasure)

    def would_go_for(self, coins: int, *, treasure: bool) -> bool:
        wish = self.wish
        return (
            self.answer in ("join", "demand") and coins >= wish.coins and treasure >= wish.treasure
        )


Phase = Literal["plan", "offer", "complications", "truth", "aftermath"]
PLANNING: tuple[Phase, ...] = ("plan", "offer")


class Heist(Struct):
    leader: int
    job: int | None
    """The Objective's place on the table, or None for a jailbreak."""
    posts: list[Post]
    phase: Phase = "plan"
    party: list[int] = []
    """The leader, then the allies. Empty until the team as it stands has been invited."""
    allies: dict[int, Ally] = {}
    """Until the team is sent in, this keeps those who have since left the plan."""

    @property
    def shares(self) -> dict[int, int]:
        """The allies' Coins. The leader takes the rest."""
        return {seat: self.allies[seat].coins for seat in self.party[1:]}

    @property
    def treasure_to(self) -> int:
        return next((seat for seat in self.party[1:] if self.allies[seat].treasure), self.leader)

    @property
    def demands(self) -> dict[int, Demand]:
        return {seat: price for seat in self.party[1:] if (price := self.allies[seat].price)}

    def who_answered(self, answer: Reply) -> list[int]:
        return [seat for seat in self.party[1:] if self.allies[seat].answer == answer]

    def lapse(self) -> None:
        """The team has changed, so nobody is held to what they agreed."""
        self.party = []
        for ally in self.allies.values():
            if ally.answer != "refuse":
                ally.answer = "lapsed"

    @property
    def committed(self) -> bool:
        return self.phase not in PLANNING

    def post_of(self, member: str) -> Post | None:
        return next((post for post in self.posts if member in post.members), None)


Settlement = Robbed | JailBroken | Betrayed | Failed
Note = (
    Exhausted | Arrested | Killed | PenaltyRolled | RolledOff | Fined
    | HonorBroken | HedgePaid | IncomePaid | TreasureWon | TreasureLost | Freed
)  # fmt: skip


class UntypedSettlement(Struct, tag_field="kind", tag="untyped"):
    """How a heist came out in a game of state version 1, which kept its title as a sentence."""

    text: str
    verdict: Verdict
    takes: list[Take]


class UntypedNote(Struct, tag_field="kind", tag="untyped"):
    """A note in a game of state version 1, which kept only the sentence."""

    text: str


class Attempt(Struct):
    """How the Characters at one Defense did."""

    defense: str
    bypassed: bool
    have: list[int]
    need: list[int]


class Outcome(Struct):
    """The last heist, as it stays on the table to be read."""

    number: int
    settlement: Settlement | UntypedSettlement
    notes: list[Note | UntypedNote] = []
    attempts: list[Attempt] = []
    stashes: list[int] = []
    """Every stash before the settlement. Games of state version 1 did not keep them."""

    @property
    def verdict(self) -> Verdict:
        return self.settlement.verdict


class Side(Struct):
    """What one party hands over in a Trade."""

    seat: int
    coins: int = 0
    members: list[str] = []
    treasures: list[str] = []
    schemes: int = 0


class Trade(Struct):
    """One partner's part of an Exchange: its author's side, and the side that is asked for."""

    offered: Side
    asked: Side
    agreed: bool = False
    places: dict[int, list[int]] = {}
    """Which cards of each hand are to go, or were last offered. Secret."""

    def sides_for(self, seat: int) -> tuple[Side, Side]:
        """That party's side, and then the other's."""
        return (
            (self.offered, self.asked) if seat == self.offered.seat else (self.asked, self.offered)
        )

    def binds(self, seat: int) -> bool:
        """Whether that seat has put its cards into the Trade as it stands."""
        return seat == self.offered.seat or (self.agreed and seat == self.asked.seat)


class Turn(Struct):
    seat: int
    round: int = 0
    """0 during the set-up."""
    actions: int = ACTIONS
    heisted: bool = False
    logistics: bool = False
    """A Logistics action is open, so more such cards cost nothing."""
    drafts: int = 0
    offers: dict[int, int] = {}
    """How many each seat has made."""
    invitations: int = 0
    refusers: list[int] = []
    silenced: list[int] = []

    def may_offer(self, seat: int) -> bool:
        return self.offers.get(seat, 0) < MOST_OFFERS

    def count_offer(self, seat: int) -> None:
        self.offers[seat] = self.offers.get(seat, 0) + 1

    def spend_action(self) -> None:
        """Any other action ends an open Logistics action."""
        self.actions -= 1
        self.logistics = False


class Roll(Struct):
    seat: int
    card: str
    faces: list[Face]


class State(Struct):
    players: list[Player]
    first: int
    turn: Turn
    characters: list[Member]
    """Like every deck, it is drawn from its end."""
    novices: list[Member]
    """The cost 0 stack."""
    schemes: list[str]
    defenses: list[str]
    objectives: list[str]
    treasures: list[str]
    set_aside: list[str]
    """Agendas and Objectives that are out of the game, unseen."""
    jobs: list[Job] = []
    robbed: list[str] = []
    pool: list[Member] = []
    jail: list[Member] = []
    graveyard: list[Member] = []
    discards: list[str] = []
    played: list[str] = []
    """The top of the discard pile: this turn's cards, which no reshuffle takes yet."""
    old_defenses: list[str] = []
    honor: bool = True
    chain: list[Play] = []
    """A play that may yet be countered, and the counters on top of it."""
    queue: list[Play] = []
    """Plays that were declared together and have yet to be made, the poorest player's first."""
    roll: Roll | None = None
    heist: Heist | None = None
    outcome: Outcome | None = None
    trades: list[Trade] = []

    @property
    def stashes(self) -> list[int]:
        return [player.coins for player in self.players]

    def pile(self, name: Pile) -> list[Member]:
        members: list[Member] = getattr(self, name)
        return members

    def members(self) -> list[Member]:
        """Every Character, wherever it lies."""
        crews = [member for player in self.players for member in player.crew]
        return crews + self.characters + self.novices + self.pool + self.jail + self.graveyard


Match = Game[State, NoHonorPack, HouseRules]


def heist_of(game: Match) -> Heist:
    assert game.state.heist
    return game.state.heist


def haul(game: Match) -> int:
    job = heist_of(game).job
    return 0 if job is None else game.state.jobs[job].coins


def objective_key(game: Match) -> str | None:
    """What the present heist is against, unless that is the Jail."""
    heist = game.state.heist
    return game.state.jobs[heist.job].card if heist and heist.job is not None else None


def objective(game: Match) -> Objective | None:
    key = objective_key(game)
    return game.pack.objective[key] if key else None


def has_treasure(game: Match) -> bool:
    place = objective(game)
    return bool(place and place.treasure)


def this_heist(game: Match) -> tuple[int, int | None, str | None]:
    """The leader, the job and the Objective, with which every event of a heist begins."""
    heist = heist_of(game)
    return heist.leader, heist.job, objective_key(game)
