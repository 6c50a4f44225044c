"""What a player claims for a move, and the dealer's chance to object."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, all_of, say
from app.games.den_of_thieves.cards import CODES
from app.games.den_of_thieves.events.rulings import ALLY, Objected, claim_words
from app.games.den_of_thieves.play import checkpoints
from app.games.den_of_thieves.play.calls import ThiefQuestion
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import Story, scene_of


def claim_option(game: Story, claim: str) -> Option:
    words = claim_words(game.pack, claim)
    is_phrase = claim in CODES or claim.startswith(ALLY)
    return Option(claim, words if is_phrase else say("{claim}.", claim=words))


def lodge(game: Story, thief: int, claims: list[str], open_to_doubt: Iterable[str]) -> None:
    """The claims stand, but for those that the dealer goes on to strike out."""
    scene_of(game).claims = claims
    doubtful = [claim for claim in open_to_doubt if claim in claims]
    if checkpoint := checkpoints.of_move(game):
        checkpoint.claims += [(thief, claim) for claim in doubtful]
    game.push(Objection(thief, doubtful))


def struck_mark(thief: int, claim: str) -> str:
    return f"struck/{thief}/{claim}"


def not_struck(game: Story, thief: int, claims: Iterable[str]) -> list[str]:
    """A claim that the table has struck out cannot be made again in that scene."""
    return [claim for claim in claims if struck_mark(thief, claim) not in game.state.this_turn]


class Objection(ThiefQuestion):
    """The house cannot judge a story, so it takes the player's word until somebody queries it."""

    doubtful: list[str]

    pace = 0.5

    def whom(self, game: Story) -> int | None:
        return scene_of(game).dealer if self.doubtful else None

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = say(
            "Rule on it. {thief:cap} claims {claims}",
            thief=self.actor(game).called,
            claims=all_of(claim_words(game.pack, claim) for claim in self.doubtful),
        )
        yield Prompt("allow", say("Allow it"), heading=heading, instant=True)
        options = [claim_option(game, claim) for claim in self.doubtful]
        hint = say("Choose what the story does not bear out.")
        yield Prompt("object", say("Object"), [Pick("claims", options, 1, len(options))], hint=hint)

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "object":
            scene = scene_of(game)
            struck = [claim for claim in self.doubtful if claim in choice.many("claims")]
            scene.claims = [claim for claim in scene.claims if claim not in struck]
            announce(game, Objected(choice.seat, self.actor(game).character, struck))
