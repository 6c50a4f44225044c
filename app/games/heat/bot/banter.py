"""What bots say about a Stage, once everybody has seen it."""

from collections.abc import Iterable

from app.engine import Banter, Happening, Lines, Remark, named, say
from app.games.heat.events import CardActed, HeistBegan, Shortage
from app.games.heat.pack.model import HeatPack

BIG_SCORE = 9
"""A take that is worth crowing about, in dollars."""
WORTH_A_GRUDGE = 3


class Patter(Banter):
    hears = (HeistBegan, CardActed, Shortage)
    pack: HeatPack

    def remarks(self, happening: Happening) -> Iterable[Remark]:
        match happening:
            case HeistBegan(heist, heists) if heist == heists:
                lines: Lines = {
                    "loyal": [say("Last Heist. May the best thief win.")],
                    "greedy": [say("Last Heist, and I am not going home light.")],
                    "vengeful": [say("Last Heist. Time to settle up.")],
                }
                yield from (Remark(seat, lines, 0.2) for seat in self.seats)
            case Shortage(holders=holders):
                lines = {
                    "loyal": [say("Easy, everybody. The police are all over us.")],
                    "greedy": [say("A fine? Call it the cost of doing business.")],
                    "vengeful": [say("Somebody got careless, and I am paying for it.")],
                }
                yield from (Remark(seat, lines, 0.3) for seat in holders)
            case CardActed():
                yield from self._of_a_card(happening)

    def _of_a_card(self, acted: CardActed) -> Iterable[Remark]:
        effects = self.pack.card[acted.card].effects
        for deed in acted.deeds:
            if deed.verb == "steal" and deed.amount >= WORTH_A_GRUDGE:
                yield from _of_a_theft(
                    acted.seat, deed.on, 0.5 if deed.amount >= BIG_SCORE else 0.15
                )
            elif deed.verb == "frame":
                yield _of_being_framed(deed.on, acted.seat)
            elif effects[deed.effect].when == "shared":
                yield _of_a_collision(acted.seat)
            elif deed.verb == "gain" and deed.amount >= BIG_SCORE:
                yield _of_a_big_score(acted.seat, deed.amount)
        if not acted.deeds and any(e.foretells and e.phase == acted.phase for e in effects):
            yield Remark(acted.seat, [say("I was so sure."), say("Well, that was a waste.")], 0.15)


def _of_a_theft(thief: int, victim: int, chance: float) -> Iterable[Remark]:
    grudges: Lines = {
        "loyal": [say("And I thought we were friends, {thief}.", thief=named(thief))],
        "greedy": [say("That was mine, {thief}. I stole it first.", thief=named(thief))],
        "vengeful": [
            say("You are next, {thief}.", thief=named(thief)),
            say("Enjoy it while you have it, {thief}.", thief=named(thief)),
        ],
    }
    gloats: Lines = {
        "loyal": [say("Nothing personal, {victim}.", victim=named(victim))],
        "greedy": [say("Thanks for carrying it for me, {victim}.", victim=named(victim))],
        "vengeful": [say("Stay out of my way, {victim}.", victim=named(victim))],
    }
    return Remark(victim, grudges, chance), Remark(thief, gloats, chance)


def _of_being_framed(victim: int, informer: int) -> Remark:
    lines: Lines = {
        "loyal": [say("We do not talk to the police, {informer}.", informer=named(informer))],
        "greedy": [say("That call will cost me money, {informer}.", informer=named(informer))],
        "vengeful": [say("I know who made that call, {informer}.", informer=named(informer))],
    }
    return Remark(victim, lines, 0.4)


def _of_a_collision(seat: int) -> Remark:
    lines: Lines = {
        "loyal": [say("We really should talk before we do these things.")],
        "greedy": [say("I saw it first.")],
        "vengeful": [say("Get your own plan.")],
    }
    return Remark(seat, lines, 0.3)


def _of_a_big_score(seat: int, money: int) -> Remark:
    lines: Lines = {
        "loyal": [say("Drinks are on me.")],
        "greedy": [say("${money}, and I am only warming up.", money=money)],
        "vengeful": [say("Touch this one and see what happens.")],
    }
    return Remark(seat, lines, 0.2)
