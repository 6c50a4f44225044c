"""A thief's first ratings of trust in the others."""

from collections.abc import Iterable, Iterator

from app.engine import Choice, Decision, Option, Pick, Prompt, say
from app.games.den_of_thieves.events.protagonists import TrustRated
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import MOST_RATING, Story, Thief, living

USUAL_TRUST = 2
TRUST_OPTIONS = [Option(str(rating), str(rating)) for rating in range(1, MOST_RATING + 1)]


class RateTrust(Decision[Story]):
    """Every thief rates every other whom they have not rated yet."""

    pace = 0.4

    def _unrated(self, game: Story) -> Iterator[tuple[Thief, list[Thief]]]:
        thieves = living(game)
        for thief in thieves:
            if others := [o for o in thieves if o is not thief and o.id not in thief.trust]:
                yield thief, others

    def _first(self, game: Story, seat: int) -> tuple[Thief, list[Thief]]:
        return next(pair for pair in self._unrated(game) if pair[0].seat == seat)

    def waiting(self, game: Story) -> list[int]:
        return sorted({thief.seat for thief, _ in self._unrated(game)})

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        thief, others = self._first(game, seat)
        usual = [str(USUAL_TRUST)]
        yield Prompt(
            "trust",
            say("Rate each, 1 to 4"),
            [
                Pick(str(other.id), TRUST_OPTIONS, label=other.title, start=usual)
                for other in others
            ],
            heading=say("How far does {thief} trust the others?", thief=thief.called),
            hint=say(
                "1 is not at all, 4 is blindly. They draw this many to help you, or to betray you."
            ),
        )
        yield Prompt("usual_trust", say("Warily: {trust} for all", trust=USUAL_TRUST), instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        thief, others = self._first(game, choice.seat)
        trust = {
            other.id: int(choice.one(str(other.id))) if choice.kind == "trust" else USUAL_TRUST
            for other in others
        }
        thief.trust |= trust
        announce(game, TrustRated(thief.character, trust))
        game.push(self)
