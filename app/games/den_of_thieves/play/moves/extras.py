"""Extra cards and an ally before a draw, and extra answers after it."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, Step, Words, say, say_n
from app.engine.prompts import Field
from app.games.den_of_thieves.events.rulings import ALLY
from app.games.den_of_thieves.moves import BONUSES
from app.games.den_of_thieves.play.moves.claims import claim_option, lodge, not_struck
from app.games.den_of_thieves.play.moves.draws import DrawQuestion, new_draw, open_asks
from app.games.den_of_thieves.play.moves.powers import usable_powers, use_powers
from app.games.den_of_thieves.state import Bond, Draw, Story, scene_of


def _open_to_doubt(game: Story, claims: list[str]) -> list[str]:
    return [claim for claim in claims if claim in BONUSES or game.pack.power(claim)[-1].condition]


class Prepare(DrawQuestion):
    """Extra cards and an ally are named before the draw."""

    def extras(self, game: Story) -> list[str]:
        thief, move = self.actor(game), self.draw(game).move
        bonuses = [key for key in dict.fromkeys(thief.bonuses) if BONUSES[key].move == move]
        return not_struck(game, thief.id, bonuses + usable_powers(game, thief, "card", move))

    def allies(self, game: Story) -> list[Bond]:
        bonds = self.actor(game).bonds if self.index == 0 else []
        return [bond for bond in bonds if not_struck(game, self.thief, [ALLY + bond.name])]

    def whom(self, game: Story) -> int | None:
        return super().whom(game) if self.allies(game) or self.extras(game) else None

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        fields: list[Field] = []
        if extras := [claim_option(game, claim) for claim in self.extras(game)]:
            fields.append(Pick("extras", extras, 0, len(extras)))
        if allies := [_ally_option(game, bond) for bond in self.allies(game)]:
            fields.append(Pick("ally", allies, 0, 1, say("Get help from")))
        hint = say("Pick what is true of your story, or nothing.")
        yield Prompt("prepare", say("Name what helps, then draw"), fields, hint=hint)

    def resolve(self, game: Story, choice: Choice) -> None:
        allies = [ALLY + name for name in choice.answer.get("ally", [])]
        claims = [*choice.answer.get("extras", []), *allies]
        lodge(game, self.thief, claims, _open_to_doubt(game, self.extras(game)) + allies)


def _ally_option(game: Story, bond: Bond) -> Option:
    label = say("{ally:cap} (bond {rating})", ally=game.pack.ally(bond.name), rating=bond.rating)
    hint = say("You draw your bond for one more answer, and they may pay for it.")
    return Option(bond.name, label, hint=hint)


class AddCards(Step[Story]):
    """The claims that stand become cards to draw, and an ally gets a draw of their own."""

    index: int

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        draw = scene.draws[self.index]
        thief = game.state.thieves[draw.thief]
        claims, scene.claims = scene.claims, []
        powers = []
        for claim in claims:
            if claim in BONUSES:
                draw.size += 1
                game.count_use(claim, thief.seat)
            elif claim.startswith(ALLY):
                ally = claim.removeprefix(ALLY)
                scene.draws.append(new_draw(thief.id, "get_help", thief.bond_with(ally), ally))
            else:
                powers.append(claim)
        draw.size += use_powers(game, thief, powers, draw.used)


class Boost(DrawQuestion):
    """Extra answers are bought once the cards are seen."""

    def _powers(self, game: Story) -> list[str]:
        draw = self.draw(game)
        powers = usable_powers(game, self.actor(game), "answer", draw.move, draw.used)
        return not_struck(game, self.thief, powers)

    def whom(self, game: Story) -> int | None:
        short = self.draw(game).left < len(open_asks(self.draw(game)))
        return super().whom(game) if short and self._powers(game) else None

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        options, draw = [claim_option(game, one) for one in self._powers(game)], self.draw(game)
        hint = _shortfall(draw)
        field = Pick("powers", options, 0, len(options))
        yield Prompt("boost", say("Use what you hold?"), [field], hint=hint)

    def resolve(self, game: Story, choice: Choice) -> None:
        lodge(game, self.thief, choice.many("powers"), _open_to_doubt(game, self._powers(game)))


def _shortfall(draw: Draw) -> Words:
    if not draw.faces:
        needed = len(open_asks(draw))
        return say(
            "You have {answers} of {needed} answers. Pick any, or none.",
            answers=draw.answers,
            needed=needed,
        )
    if draw.left:
        return say("You have enough to win already. One more answer settles the other question.")
    short = 1 + draw.against - draw.answers
    return say_n(
        "You need {count} more answer to win.", "You need {count} more answers to win.", count=short
    )


class AddAnswers(Step[Story]):
    """The claims that stand become answers."""

    index: int

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        draw = scene.draws[self.index]
        claims, scene.claims = scene.claims, []
        draw.answers += use_powers(game, game.state.thieves[draw.thief], claims, draw.used)
