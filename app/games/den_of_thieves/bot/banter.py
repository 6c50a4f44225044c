"""What bots say across the table. None of it is part of the story."""

from collections.abc import Iterable

from app.engine import Banter, Happening, Lines, Remark, named, say
from app.games.den_of_thieves.events.chapters import ScoreOpened, StoryEnded
from app.games.den_of_thieves.events.holdings import Gained
from app.games.den_of_thieves.events.moves import WillHelp, WillHinder
from app.games.den_of_thieves.events.scenes import HeistFailed, Thwarted


class Asides(Banter):
    hears = (WillHelp, WillHinder, Gained, Thwarted, ScoreOpened, HeistFailed, StoryEnded)

    def remarks(self, happening: Happening) -> Iterable[Remark]:
        lines: Lines
        match happening:
            case WillHinder(actor=actor, mover=mover) if actor.seat != mover.seat:
                rival = named(actor.seat)
                lines = {
                    "loyal": [say("We are on the same side, {rival}.", rival=rival)],
                    "greedy": [say("That comes out of your share, {rival}.", rival=rival)],
                    "vengeful": [say("Your turn will come, {rival}.", rival=rival)],
                }
                yield Remark(mover.seat, lines, 0.7)
            case WillHelp(actor=actor, mover=mover) if actor.seat != mover.seat:
                friend = named(actor.seat)
                lines = {
                    "loyal": [say("I knew I could count on you, {friend}.", friend=friend)],
                    "greedy": [say("Thank you, {friend}. It is still mine.", friend=friend)],
                    "vengeful": [say("I remember favours too, {friend}.", friend=friend)],
                }
                yield Remark(mover.seat, lines, 0.1)
            case Gained(actor=actor, role="item"):
                lines = {
                    "loyal": [say("That is for all of us, on the night.")],
                    "greedy": [say("Finders keepers."), say("I have just the pocket for that.")],
                }
                yield Remark(actor.seat, lines, 0.2)
            case Thwarted(actor=actor):
                lines = {
                    "loyal": [say("Sorry, everybody. I will make it up to you.")],
                    "greedy": [say("I never wanted it anyway.")],
                    "vengeful": [say("I know where they live.")],
                }
                yield Remark(actor.seat, lines, 0.3)
            case ScoreOpened():
                lines = {
                    "loyal": [say("Nobody goes in alone.")],
                    "greedy": [say("I have already spent my share.")],
                    "vengeful": [say("Whoever ruins this answers to me.")],
                }
                yield from self._anybody(lines)
            case HeistFailed():
                lines = {
                    "loyal": [say("It was nobody's fault.")],
                    "greedy": [say("I could almost feel the weight of it.")],
                    "vengeful": [say("Now it is personal.")],
                }
                yield from self._anybody(lines)
            case StoryEnded(crew=crew):
                lines = {
                    "loyal": [say("I would not have done it with any other crew.")],
                    "greedy": [say("Now, about the shares.")],
                    "vengeful": [say("I only wish I could see the keeper's face.")],
                }
                yield from (Remark(thief.seat, lines) for thief in crew)

    def _anybody(self, lines: Lines) -> Iterable[Remark]:
        return (Remark(seat, lines, 0.3) for seat in self.seats)
