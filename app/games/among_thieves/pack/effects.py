"""What all of an event card's effects have in common. `verbs.py` has what each of them does."""

from app.engine import Icon, Pack, Verb, Words
from app.engine.game import AnyGame
from app.games.among_thieves.outcomes import Outcome
from app.games.among_thieves.pack.pictures import Picture


class Effect(Verb):
    def apply(self, game: AnyGame, card: str, /) -> Outcome:
        """Act for the event card that has this key."""
        raise NotImplementedError

    def account(self, outcome: Outcome, pack: Pack) -> Words | None:
        """A sentence on what came of it, if the rules text leaves that open."""
        return None

    def subject(self) -> tuple[Icon, ...]:
        """Whom or what it touches, which a card's line of icons shows before `icons`."""
        return ()

    def icons(self) -> list[Icon]:
        raise NotImplementedError

    def picture(self) -> Picture:
        """For a card that has this effect first, and no picture of its own."""
        raise NotImplementedError
