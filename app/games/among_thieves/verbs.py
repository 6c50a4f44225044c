"""The verbs that event cards are made of."""

from functools import reduce
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from app.engine import Icon, Pack, Words, all_of, named, say, say_n
from app.games.among_thieves.groups import GROUPS, Who, members
from app.games.among_thieves.outcomes import Outcome, Payment
from app.games.among_thieves.pack.effects import Effect
from app.games.among_thieves.pack.pictures import Picture
from app.games.among_thieves.play.decks import stake_other_decks, turn_up
from app.games.among_thieves.state import Match, move_honor

MOST_REFUNDED = 5

Amount = Annotated[int, Field(ge=-20, le=20)]


def _signed(name: str, amount: int) -> Icon:
    return Icon(name, abs(amount), "−" if amount < 0 else "+")


class OnGroup(Effect):
    who: Who
    """Whom it touches."""

    def subject(self) -> tuple[Icon, ...]:
        return GROUPS[self.who].icons


class Isk(OnGroup):
    """Players gain or lose ISK. Nobody loses more than they have."""

    verb: Literal["isk"]
    amount: Amount
    """Gained, or lost if below 0."""

    def describe(self) -> Words:
        who = GROUPS[self.who].name
        if self.amount < 0:
            return say("{who} loses {amount} ISK.", who=who, amount=-self.amount)
        return say("{who} gains {amount} ISK.", who=who, amount=self.amount)

    def apply(self, game: Match, card: str) -> Outcome:
        seats = members(game, self.who)
        for seat in seats:
            player = game.state.players[seat]
            player.isk = max(0, player.isk + self.amount)
        return Outcome(self.verb, seats, payments=[Payment(seat, self.amount) for seat in seats])

    def account(self, outcome: Outcome, pack: Pack) -> Words:
        return say("That is {seats}.", seats=named(*outcome.seats))

    def icons(self) -> list[Icon]:
        return [_signed("coin", self.amount)]

    def picture(self) -> Picture:
        return "protection-racket" if self.amount < 0 else "severance-pay"


class Honor(OnGroup):
    """Players move on the honor track."""

    verb: Literal["honor"]
    amount: Amount
    """Gained, or lost if below 0."""

    def describe(self) -> Words:
        who = GROUPS[self.who].name
        if self.amount < 0:
            return say("{who} loses {amount} honor.", who=who, amount=-self.amount)
        return say("{who} gains {amount} honor.", who=who, amount=self.amount)

    def apply(self, game: Match, card: str) -> Outcome:
        seats = members(game, self.who)
        return Outcome(self.verb, seats, honor=[move_honor(game, s, self.amount) for s in seats])

    def account(self, outcome: Outcome, pack: Pack) -> Words:
        return say("That is {seats}.", seats=named(*outcome.seats))

    def icons(self) -> list[Icon]:
        return [_signed("honor", self.amount)]

    def picture(self) -> Picture:
        return "leaked-recording" if self.amount < 0 else "clean-slate"


class Payout(Effect):
    """This heist's payout changes, before any doubling."""

    verb: Literal["payout"]
    amount: Amount

    def describe(self) -> Words:
        if self.amount < 0:
            return say("The payout falls by {amount}.", amount=-self.amount)
        return say("The payout rises by {amount}.", amount=self.amount)

    def apply(self, game: Match, card: str) -> Outcome:
        game.state.heist.adjustment += self.amount
        return Outcome(self.verb, adjustment=self.amount)

    def icons(self) -> list[Icon]:
        return [_signed("payout", self.amount)]

    def picture(self) -> Picture:
        return "firewall" if self.amount < 0 else "hush-money"


class ExtraCard(Effect):
    """The target's top card joins the payout, and its icons count."""

    verb: Literal["extra_card"]

    def describe(self) -> Words:
        return say("One more card from this deck joins the payout.")

    def apply(self, game: Match, card: str) -> Outcome:
        return Outcome(self.verb, added=turn_up(game, [None]))

    def account(self, outcome: Outcome, pack: Pack) -> Words:
        if not outcome.added:
            return say("The deck is empty.")
        return say("It is {card}.", card=outcome.added[0].words(pack))

    def icons(self) -> list[Icon]:
        return [Icon("payout"), _signed("card", 1)]

    def picture(self) -> Picture:
        return "deeper-files"


class StakeDecks(Effect):
    """ISK is put on each corporation that was not the target."""

    verb: Literal["stake_decks"]
    amount: Annotated[int, Field(ge=1, le=20)]

    def describe(self) -> Words:
        return say(
            "Each of the other corporations gets {amount} more ISK on its deck.", amount=self.amount
        )

    def apply(self, game: Match, card: str) -> Outcome:
        return Outcome(self.verb, stakes=stake_other_decks(game, self.amount))

    def icons(self) -> list[Icon]:
        return [Icon("deck"), _signed("coin", self.amount)]

    def picture(self) -> Picture:
        return "market-panic"


class RefundBribes(Effect):
    """The reserve repays the bribes of those who were left at home, or of everybody."""

    verb: Literal["refund_bribes"]
    who: Literal["home", "bribers"] = "home"

    def describe(self) -> Words:
        if self.who == "bribers":
            return say(
                "The reserve repays up to {most} ISK to each player who bribed this turn.",
                most=MOST_REFUNDED,
            )
        return say(
            "The reserve repays up to {most} ISK to each player who bribed and was left at home.",
            most=MOST_REFUNDED,
        )

    def apply(self, game: Match, card: str) -> Outcome:
        refunds = [
            Payment(seat, min(MOST_REFUNDED, paid))
            for seat in members(game, self.who)
            if (paid := game.state.heist.net_bribes(seat)) > 0
        ]
        for refund in refunds:
            game.state.players[refund.seat].isk += refund.amount
        return Outcome(self.verb, [refund.seat for refund in refunds], payments=refunds)

    def account(self, outcome: Outcome, pack: Pack) -> Words:
        if not outcome.payments:
            return say("That is nobody.")
        refunds = all_of(
            say("{amount} to {seat}", amount=refund.amount, seat=named(refund.seat))
            for refund in outcome.payments
        )
        return say("That is {refunds}.", refunds=refunds)

    def subject(self) -> tuple[Icon, ...]:
        return GROUPS[self.who].icons

    def icons(self) -> list[Icon]:
        return [Icon("coin", MOST_REFUNDED, "≤")]

    def picture(self) -> Picture:
        return "chargeback"


class HandOver(OnGroup):
    """The first of a group, clockwise, is the next Heistmaster."""

    verb: Literal["hand_over"]

    def describe(self) -> Words:
        who = GROUPS[self.who].name
        return say("{who} takes the Heistmaster token next (ties go clockwise).", who=who)

    def apply(self, game: Match, card: str) -> Outcome:
        state, group = game.state, members(game, self.who)
        order = game.clockwise(state.heist.heistmaster + 1)
        heirs = [seat for seat in order if seat in group][:1]
        if heirs:
            state.next_heistmaster = heirs[0]
        return Outcome(self.verb, heirs, next_heistmaster=state.next_heistmaster)

    def account(self, outcome: Outcome, pack: Pack) -> Words:
        assert outcome.next_heistmaster is not None
        return say("It goes to {seat}.", seat=named(outcome.next_heistmaster))

    def icons(self) -> list[Icon]:
        return [Icon("heistmaster", sign="+")]

    def picture(self) -> Picture:
        return "vote-of-confidence"


class Clause(NamedTuple):
    """How one term of `NextHeist` reads and looks."""

    words: Words
    icons: list[Icon]
    picture: Picture


class NextHeist(Effect):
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

    def _terms(self) -> dict[str, int]:
        return self.model_dump(exclude={"verb"}, exclude_none=True)

    def _clauses(self) -> list[Clause]:
        return [_clause(term, value) for term, value in self._terms().items()]

    def describe(self) -> Words:
        clauses = [clause.words for clause in self._clauses()]
        if not clauses:
            return say("Next heist, as usual.")
        terms = reduce(lambda one, other: say("{one}; {other}", one=one, other=other), clauses)
        return say("Next heist, {terms}.", terms=terms)

    def apply(self, game: Match, card: str) -> Outcome:
        terms = game.state.next_terms
        for term, value in self._terms().items():
            setattr(terms, term, value)
        terms.events.append(card)
        return Outcome(self.verb, next_terms=self._terms())

    def subject(self) -> tuple[Icon, ...]:
        return (Icon("next"),)

    def icons(self) -> list[Icon]:
        return [icon for clause in self._clauses() for icon in clause.icons]

    def picture(self) -> Picture:
        return next((clause.picture for clause in self._clauses()), "clean-slate")


def _clause(term: str, value: int) -> Clause:
    match term:
        case "multiplier":
            words = say("betrayal pays {times}× the payout", times=value)
            picture: Picture = "open-season" if value > 2 else "marked-bills"
            return Clause(words, [Icon("betray", value, "×")], picture)
        case "honor_stake":
            words = say("betrayal moves honor by {amount}", amount=value)
            picture = "all-eyes-on-you" if value else "blackout"
            return Clause(words, [Icon("honor", value, "×")], picture)
        case "loyalty_bonus":
            words = say("a wholly honorable team adds {amount} to its payout", amount=value)
            return Clause(words, [Icon("share"), _signed("payout", value)], "thieves-pact")
        case "extra_members":
            words = say_n(
                "the team takes {count} extra player",
                "the team takes {count} extra players",
                count=value,
            )
            return Clause(words, [_signed("team", value)], "big-job")
        case "bribes":
            return Clause(say("no ISK may change hands"), [Icon("bribe", 0)], "frozen-accounts")
        case "heistmaster_home":
            words = say("the Heistmaster must stay at home")
            return Clause(words, [Icon("heistmaster"), Icon("home")], "known-face")
        case _:
            raise ValueError(f"The term '{term}' has no rules text.")
