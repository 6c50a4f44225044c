"""What all of an event card's effects have in common. `verbs.py` has what each of them does."""

from app.engine import Pack, Verb, Words
from app.engine.game import AnyGame
from app.games.among_thieves.outcomes import Outcome


class Effect(Verb):
    def apply(self, game: AnyGame, card: str, /) -> Outcome:
        """Act for the event card that has this key."""
        raise NotImplementedError

    def account(self, outcome: Outcome, pack: Pack) -> Words | None:
        """A sentence on what came of it, if the rules text leaves that open."""
        return None
