"""What bots whisper in the keep, about things that everybody has seen."""

from collections.abc import Iterable

from app.engine import Banter, Happening, Lines, Remark, Setup, Words, named, say
from app.engine.events.common import GameOver
from app.games.black_keep.bot.weapons import is_weapon
from app.games.black_keep.events.captures import Caught
from app.games.black_keep.events.guards import GuardSent, Spotted
from app.games.black_keep.events.resources import Bought
from app.games.black_keep.events.thieves import TookTreasure
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.play.leads import informers
from app.games.black_keep.state import KeepOptions


class Whispers(Banter):
    hears = (Bought, GuardSent, Spotted, TookTreasure, Caught)
    pack: KeepPack

    def __init__(self, setup: Setup[KeepPack, KeepOptions]) -> None:
        super().__init__(setup)
        self._inside = list(self.seats)

    def remarks(self, happening: Happening) -> Iterable[Remark]:
        match happening:
            case Bought(seat=seat, card=card) if is_weapon(self.pack.card[card].effect):
                if len(self._inside) > 1:
                    yield _of_a_weapon(seat)
            case GuardSent(cause=cause):
                yield _of_a_tip_off(cause.seat)
            case Spotted(seat=seat, before=before) if before != "pursuing":
                yield _of_being_spotted(seat)
            case TookTreasure(seat=seat, treasure=treasure):
                yield _of_a_prize(seat, self.pack.title[treasure])
                yield from (_of_a_rivals_prize(n, seat) for n in self._inside if n != seat)
            case Caught(seat=seat):
                self._inside.remove(seat)
                if culprits := sorted(informers(self.pack, happening)):
                    yield from _of_an_ambush(seat, culprits[0])
                else:
                    yield _of_being_caught(seat)

    def last_words(self, over: GameOver) -> Iterable[Remark]:
        if over.winners:
            return super().last_words(over)
        lines: Lines = {
            "loyal": [say("At least we will have neighbouring cells.")],
            "greedy": [say("All that gold, and nobody gets any.")],
            "vengeful": [say("If I cannot have it, I am glad that you cannot.")],
        }
        return [Remark(seat, lines) for seat in self.seats]


def _of_a_weapon(buyer: int) -> Remark:
    lines: Lines = {
        "loyal": [say("Only for emergencies, I promise.")],
        "greedy": [say("Call it an investment.")],
        "vengeful": [say("This one has somebody's name on it.")],
    }
    return Remark(buyer, lines, 0.15)


def _of_a_tip_off(informer: int) -> Remark:
    lines: Lines = {
        "loyal": [say("I would move, if I were you.")],
        "greedy": [say("Is there a reward for this sort of thing?")],
        "vengeful": [say("Guard! Over there!")],
    }
    return Remark(informer, lines, 0.4)


def _of_being_spotted(seat: int) -> Remark:
    lines: Lines = {
        "loyal": [say("I will draw the guard off. You go on."), say("Good evening, officer.")],
        "greedy": [say("Surely we can come to some arrangement."), say("I am only browsing.")],
        "vengeful": [say("Come on, then."), say("You saw nothing, if you are wise.")],
    }
    return Remark(seat, lines, 0.4)


def _of_a_prize(seat: int, treasure: Words) -> Remark:
    lines: Lines = {
        "loyal": [say("I have the {treasure}. There is plenty left for you.", treasure=treasure)],
        "greedy": [say("The {treasure}! If only I had more hands.", treasure=treasure)],
        "vengeful": [say("The {treasure} is mine. Stay out of my way.", treasure=treasure)],
    }
    return Remark(seat, lines, 0.5)


def _of_a_rivals_prize(seat: int, rival: int) -> Remark:
    lines: Lines = {
        "loyal": [say("Nicely done, {rival}. Mind the guards.", rival=named(rival))],
        "greedy": [say("I had my eye on that, {rival}.", rival=named(rival))],
        "vengeful": [say("It is a long way to the door, {rival}.", rival=named(rival))],
    }
    return Remark(seat, lines, 0.25)


def _of_an_ambush(victim: int, informer: int) -> Iterable[Remark]:
    grudges: Lines = {
        "loyal": [
            say("I would never have done that to you, {informer}.", informer=named(informer))
        ],
        "greedy": [say("You owe me a fortune, {informer}.", informer=named(informer))],
        "vengeful": [say("No cell will hold me for long, {informer}.", informer=named(informer))],
    }
    gloats: Lines = {
        "loyal": [say("Sorry, {victim}. I will bring you a cake.", victim=named(victim))],
        "greedy": [say("More for me, {victim}.", victim=named(victim))],
        "vengeful": [say("Enjoy the dungeon, {victim}.", victim=named(victim))],
    }
    return Remark(victim, grudges, 0.6), Remark(informer, gloats, 0.8)


def _of_being_caught(seat: int) -> Remark:
    lines: Lines = {
        "loyal": [say("They will get no names out of me.")],
        "greedy": [say("How much is the bail?")],
        "vengeful": [say("I never forget a face, guard.")],
    }
    return Remark(seat, lines, 0.7)
