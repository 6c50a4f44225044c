"""The verbs that event cards are made of. Each one acts, and says in words what it does."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from app.engine import PackPart, best, named, plural
from app.engine.events import listed
from app.games.among_thieves.state import Heist, Match

Who = Literal[
    "team",
    "home",
    "honorable",
    "dishonorable",
    "heistmaster",
    "most_honor",
    "least_honor",
    "bribers",
    "bribed",
    "promise_keepers",
    "promise_breakers",
    "unsworn",
]


def _extreme_honor(game: Match, sign: int) -> list[int]:
    seats = best(game.seats, lambda seat: sign * game.state.players[seat].honor)
    return seats if len(seats) < len(game.seats) else []


# Every group rests on public facts, so no event gives away a stash.
GROUPS: dict[Who, tuple[str, Callable[[Match, Heist], list[int]]]] = {
    "team": ("Everyone on the heist", lambda _, heist: heist.team),
    "home": (
        "Everyone left off the heist",
        lambda game, heist: [seat for seat in game.seats if seat not in heist.team],
    ),
    "honorable": ("Each honorable player", lambda _, heist: heist.honorable),
    "dishonorable": ("Each dishonorable player", lambda _, heist: heist.dishonorable),
    "heistmaster": ("The Heistmaster", lambda _, heist: [heist.heistmaster]),
    "most_honor": (
        "Whoever leads the honor track, unless all are tied,",
        lambda game, _: _extreme_honor(game, 1),
    ),
    "least_honor": (
        "Whoever trails the honor track, unless all are tied,",
        lambda game, _: _extreme_honor(game, -1),
    ),
    "bribers": (
        "Everyone who paid more bribes than they took this turn",
        lambda game, heist: [seat for seat in game.seats if heist.net_bribes(seat) > 0],
    ),
    "bribed": (
        "Everyone who took more bribes than they paid this turn",
        lambda game, heist: [seat for seat in game.seats if heist.net_bribes(seat) < 0],
    ),
    "promise_keepers": (
        "Everyone who promised honor and meant it",
        lambda _, heist: [seat for seat in heist.honorable if seat in heist.sworn],
    ),
    "promise_breakers": (
        "Everyone who promised honor and lied",
        lambda _, heist: [seat for seat in heist.dishonorable if seat in heist.sworn],
    ),
    "unsworn": (
        "Everyone who joined the heist without a promise",
        lambda _, heist: [seat for seat in heist.team if seat not in heist.sworn],
    ),
}

Amount = Annotated[int, Field(ge=-20, le=20)]


class Verb(PackPart):
    def describe(self) -> str:
        raise NotImplementedError

    def apply(self, game: Match) -> str | None:
        """Act, and say what came of it if the description leaves that open."""
        raise NotImplementedError

    def printed_isk(self, game: Match) -> dict[int, int]:
        """What all can see each seat gain or owe. What they could really pay is their secret."""
        return {}


class GroupVerb(Verb):
    who: Who
    """Whom it touches."""
    amount: Amount
    """Gained, or lost if below 0."""

    def seats(self, game: Match) -> list[int]:
        return sorted(GROUPS[self.who][1](game, game.state.heist))

    def sentence(self, unit: str) -> str:
        verb = "gains" if self.amount >= 0 else "loses"
        return f"{GROUPS[self.who][0]} {verb} {abs(self.amount)} {unit}."


class Isk(GroupVerb):
    """Players gain or lose ISK. Nobody loses more than they have."""

    verb: Literal["isk"]

    def describe(self) -> str:
        return self.sentence("ISK")

    def printed_isk(self, game: Match) -> dict[int, int]:
        return dict.fromkeys(self.seats(game), self.amount)

    def apply(self, game: Match) -> str:
        for seat in (seats := self.seats(game)):
            player = game.state.players[seat]
            player.isk = max(0, player.isk + self.amount)
        return f"That is {named(*seats)}."


class Honor(GroupVerb):
    """Players move on the honor track."""

    verb: Literal["honor"]

    def describe(self) -> str:
        return self.sentence("honor")

    def apply(self, game: Match) -> str:
        for seat in (seats := self.seats(game)):
            game.state.players[seat].shift_honor(self.amount)
        return f"That is {named(*seats)}."


class Payout(Verb):
    """This heist's payout changes, before any doubling."""

    verb: Literal["payout"]
    amount: Amount

    def describe(self) -> str:
        return f"The payout {'rises' if self.amount >= 0 else 'falls'} by {abs(self.amount)}."

    def apply(self, game: Match) -> None:
        game.state.heist.adjustment += self.amount


class ExtraCard(Verb):
    """The target's top card joins the payout, and its icons count."""

    verb: Literal["extra_card"]

    def describe(self) -> str:
        return "One more card from this deck joins the payout."

    def apply(self, game: Match) -> str:
        return f"It is {added}." if (added := reveal_cards(game, 1)) else "The deck is empty."


class StakeDecks(Verb):
    """ISK is put on each corporation that was not the target."""

    verb: Literal["stake_decks"]
    amount: Annotated[int, Field(ge=1, le=20)]

    def describe(self) -> str:
        return f"Each of the other corporations gets {self.amount} more ISK on its deck."

    def apply(self, game: Match) -> None:
        stake_other_decks(game, self.amount)


class RefundBribes(Verb):
    """The reserve repays the bribes of those who were left at home."""

    verb: Literal["refund_bribes"]

    def describe(self) -> str:
        return "The reserve repays up to 5 ISK to each player who bribed and was left at home."

    def printed_isk(self, game: Match) -> dict[int, int]:
        heist = game.state.heist
        paid = {seat: heist.net_bribes(seat) for seat in GROUPS["home"][1](game, heist)}
        return {seat: min(5, amount) for seat, amount in paid.items() if amount > 0}

    def apply(self, game: Match) -> str:
        for seat, amount in (refunds := self.printed_isk(game)).items():
            game.state.players[seat].isk += amount
        repaid = listed(f"{amount} to {named(seat)}" for seat, amount in refunds.items())
        return f"That is {repaid or 'nobody'}."


class HandOver(Verb):
    """The first of a group, clockwise, is the next Heistmaster."""

    verb: Literal["hand_over"]
    who: Who

    def describe(self) -> str:
        return f"{GROUPS[self.who][0]} takes the Heistmaster token next (ties go clockwise)."

    def apply(self, game: Match) -> str:
        state = game.state
        group = GROUPS[self.who][1](game, state.heist)
        order = game.clockwise(state.heist.heistmaster + 1)
        state.next_heistmaster = next((s for s in order if s in group), state.next_heistmaster)
        return f"It goes to {named(state.next_heistmaster)}."


class NextHeist(Verb):
    """The next heist is played on other terms. Terms that are left out stay as they are."""

    verb: Literal["next_heist"]
    multiplier: Annotated[int, Field(ge=0, le=5)] | None = None
    """What the dishonorable multiply the payout by."""
    honor_stake: Annotated[int, Field(ge=0, le=5)] | None = None
    """The honor won and lost in a betrayal."""
    loyalty_bonus: Annotated[int, Field(ge=1, le=20)] | None = None
    """Added to the payout if the whole team is honorable."""
    extra_members: Annotated[int, Field(ge=1, le=3)] | None = None
    """How many more than usual go on the heist."""
    bribes: Literal[False] | None = None
    """False forbids bribes."""
    heistmaster_home: Literal[True] | None = None
    """True keeps the Heistmaster off the team."""

    def _changes(self) -> dict[str, int]:
        return self.model_dump(exclude={"verb"}, exclude_none=True)

    def describe(self) -> str:
        wording = {
            "multiplier": f"betrayal pays {self.multiplier}× the payout",
            "honor_stake": f"betrayal moves honor by {self.honor_stake}",
            "loyalty_bonus": f"a wholly honorable team adds {self.loyalty_bonus} to its payout",
            "extra_members": f"the team takes {plural(self.extra_members or 0, 'extra player')}",
            "bribes": "no ISK may change hands",
            "heistmaster_home": "the Heistmaster must stay at home",
        }
        return f"Next heist, {'; '.join(wording[term] for term in self._changes()) or 'as usual'}."

    def apply(self, game: Match) -> None:
        terms = game.state.next_terms
        for term, value in self._changes().items():
            setattr(terms, term, value)
        terms.events.append(game.state.heist.events[-1])


Effect = Annotated[
    Isk | Honor | Payout | ExtraCard | StakeDecks | RefundBribes | HandOver | NextHeist,
    Field(discriminator="verb"),
]


def reveal_cards(game: Match, count: int) -> str:
    """Add cards of the target's deck to the payout, as many as there are, and name them."""
    heist, names = game.state.heist, []
    assert heist.corporation
    cards = game.state.decks[heist.corporation].cards
    for _ in range(min(count, len(cards))):
        heist.cards.append(key := cards.pop())
        game.count_use(key)
        card = game.pack.card[key]
        names.append(f"{card.name} ({'Game End' if game.pack.ending(key) else f'{card.isk} ISK'})")
    return listed(names)


def stake_other_decks(game: Match, amount: int) -> None:
    for key, deck in game.state.decks.items():
        if key != game.state.heist.corporation:
            deck.isk += amount
