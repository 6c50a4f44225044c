"""What the bots say: pitches, prices, grudges and gloats. A pitch is made whatever is to come."""

from collections.abc import Iterable, Iterator
from typing import Any

from app.engine import Banter, Happening, Lines, Remark, Setup, named, say
from app.games.among_thieves.bot.ledger import Ledger
from app.games.among_thieves.events import (
    DiscsRevealed,
    OfferMade,
    PriceAsked,
    PromiseBroken,
    TeamChosen,
)


class ShopTalk(Banter):
    hears = (OfferMade, PriceAsked, TeamChosen, PromiseBroken, DiscsRevealed)

    def __init__(self, setup: Setup[Any, Any]) -> None:
        super().__init__(setup)
        self._ledger = Ledger(setup.players)

    def remarks(self, happening: Happening) -> Iterable[Remark]:
        remarks: Iterable[Remark] = ()
        match happening:
            case OfferMade(seat, to, amount):
                remarks = [Remark(seat, self._pitch(seat, to, amount), 0.3)]
            case PriceAsked(seat, amount):
                remarks = [Remark(seat, _sales_talk(amount), 0.6)]
            case TeamChosen(heistmaster, team):
                remarks = list(self._on_the_team(heistmaster, team))
            case PromiseBroken(seat, "place", int(to)):
                remarks = [Remark(to, _cheated(seat), 0.9)]
            case DiscsRevealed(honorable, dishonorable):
                remarks = list(self._on_the_discs(honorable, dishonorable))
        self._ledger.hear(happening)
        return remarks

    def _pitch(self, seat: int, to: int, amount: int) -> Lines:
        facts = {"heistmaster": named(to)}
        if self._ledger.betrayed[seat]:
            return [
                say("I have changed, {heistmaster}. Truly.", facts),
                say("That was one time, more or less. Here is {amount}.", amount=amount),
            ]
        clean = [say("Look at my record, {heistmaster}. Not one betrayal.", facts)]
        return {
            "loyal": [
                say("Take me, {heistmaster}. I share.", facts),
                say("{amount} ISK, and my word with it.", amount=amount),
                *(clean if self._ledger.shared[seat] > 1 else ()),
            ],
            "greedy": [
                say("{amount} ISK. It hurts me just to say it.", amount=amount),
                say("We could both be rich, {heistmaster}.", facts),
            ],
            "vengeful": [
                say("Take my {amount}. I remember who leaves me out.", amount=amount),
                say("You want me as a friend, {heistmaster}.", facts),
            ],
        }

    def _on_the_team(self, heistmaster: int, team: list[int]) -> Iterator[Remark]:
        wrongs = self._ledger.wrongs
        for seat, foe in ((a, b) for a in team for b in team if wrongs[b, a]):
            facts = {"foe": named(foe)}
            reunion: Lines = {
                "loyal": [say("A fresh start, {foe}?", facts)],
                "greedy": [say("Hands where I can see them, {foe}.", facts)],
                "vengeful": [say("Well, well. {foe}. Together again.", facts)],
            }
            yield Remark(seat, reunion, 0.25)
        for foe in (seat for seat in self.seats if seat not in team and wrongs[seat, heistmaster]):
            snub = [say("Not you, {foe}. You know why.", foe=named(foe))]
            yield Remark(heistmaster, {"vengeful": snub}, 0.6)

    def _on_the_discs(self, honorable: list[int], traitors: list[int]) -> Iterator[Remark]:
        if not traitors:
            yield from (Remark(seat, _HARMONY, 0.12) for seat in honorable)
        elif not honorable:
            yield from (Remark(seat, _STALEMATE, 0.5) for seat in traitors)
        else:
            for seat in traitors:
                if foes := [mate for mate in honorable if self._ledger.wrongs[mate, seat]]:
                    yield Remark(seat, [say("That was for last time, {foe}.", foe=named(foes[0]))])
            yield from (Remark(seat, _GLOAT, 0.35) for seat in traitors)
            yield from (Remark(seat, self._grudge(seat, traitors[0]), 0.7) for seat in honorable)

    def _grudge(self, seat: int, traitor: int) -> Lines:
        facts = {"traitor": named(traitor)}
        if self._ledger.wrongs[traitor, seat]:
            return [say("Again, {traitor}?", facts), say("Fool me twice, {traitor}.", facts)]
        return {
            "loyal": [
                say("I trusted you, {traitor}.", facts),
                say("There was enough for everybody, {traitor}.", facts),
            ],
            "greedy": [
                say("That was my money, {traitor}!", facts),
                say("I had already spent that, {traitor}.", facts),
            ],
            "vengeful": [
                say("You are on my list, {traitor}.", facts),
                say("Enjoy it while you can, {traitor}.", facts),
            ],
        }


def _sales_talk(amount: int) -> Lines:
    return {
        "loyal": [say("{amount} is a fair price, and I keep my word.", amount=amount)],
        "greedy": [
            say("{amount} ISK a place. No refunds.", amount=amount),
            say("Only {amount}. I am robbing myself.", amount=amount),
        ],
        "vengeful": [say("It is {amount}. Do not make me regret it.", amount=amount)],
    }


def _cheated(heistmaster: int) -> Lines:
    facts = {"heistmaster": named(heistmaster)}
    return {
        "loyal": [say("You gave me your word, {heistmaster}.", facts)],
        "greedy": [say("I want that place or my money, {heistmaster}.", facts)],
        "vengeful": [say("That will cost you, {heistmaster}.", facts)],
    }


_HARMONY: Lines = {
    "loyal": [say("See? It works when we all share."), say("A pleasure, partners.")],
    "greedy": [say("I could have had more. Remember that.")],
    "vengeful": [say("Good. Keep it that way.")],
}
_STALEMATE: Lines = [say("Well, this is awkward."), say("I only did it because I knew you would.")]
_GLOAT: Lines = {
    "loyal": [say("I am sorry. I had no choice."), say("I am not proud of that.")],
    "greedy": [
        say("Nothing personal. It was just lying there."),
        say("Thank you for your custom."),
    ],
    "vengeful": [say("I thought I would get in first.")],
}
