"""A whole move: what helps, who joins in, and the draws in their order."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Option, Pick, Prompt, Step, Text
from app.engine.prompts import Field
from app.games.den_of_thieves.aftermath import Aftermath
from app.games.den_of_thieves.claims import lodge, power_of, powers, use_powers
from app.games.den_of_thieves.drawing import Allot, Deal, DrawStep, hindered, new_draw, open_asks
from app.games.den_of_thieves.holdings import bond_with
from app.games.den_of_thieves.moves import BONUSES, MOVES
from app.games.den_of_thieves.state import Ask, Draw, Story, Thief, scene_of, standing
from app.games.den_of_thieves.telling import tidy

ALLY = "ally/"
"""Begins the claim that an ally is at hand."""


def attempt(
    game: Story, thief: Thief, move: str, mark: int | None = None, resisting: int | None = None
) -> None:
    draw = new_draw(thief.id, move, thief.ratings[MOVES[move].draws])
    draw.mark, draw.resisting = mark, resisting
    scene_of(game).draws = [draw]
    others = [other.id for other in standing(game) if other is not thief]
    game.push(Prepare(thief.id, 0), AddCards(0), TakeSides(others), DealAll())


def _main(game: Story) -> Draw:
    return scene_of(game).draws[0]


def _doubtful(game: Story, options: list[Option]) -> list[Option]:
    return [one for one in options if one.value in BONUSES or power_of(game, one.value)[1].needs]


class Prepare(DrawStep):
    """Extra cards and an ally are named before the draw."""

    def _extras(self, game: Story) -> list[Option]:
        thief, move = self.actor(game), self.draw(game).move
        bonuses = [
            Option(key, f"{BONUSES[key][1]}: +1 card.")
            for key in dict.fromkeys(thief.bonuses)
            if BONUSES[key][0] == move
        ]
        return bonuses + powers(game, thief, "card", move)

    def _allies(self, game: Story) -> list[Option]:
        hint = "You draw your bond for one more answer, and they may pay for it."
        bonds = self.actor(game).bonds if self.index == 0 else []
        return [Option(bond.name, f"{bond.name} (bond {bond.rating})", hint=hint) for bond in bonds]

    def waiting(self, game: Story) -> list[int]:
        return super().waiting(game) if self._allies(game) or self._extras(game) else []

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        fields: list[Field] = []
        if extras := self._extras(game):
            fields.append(Pick("extras", extras, 0, len(extras)))
        if allies := self._allies(game):
            fields.append(Pick("ally", allies, 0, 1, "Get help from"))
        yield Prompt(
            "prepare",
            "Name what helps, then draw",
            fields,
            hint="Pick what is true of your story, or nothing.",
        )

    def resolve(self, game: Story, choice: Choice) -> None:
        allies = [
            Option(ALLY + name, f"help from {name}") for name in choice.answer.get("ally", [])
        ]
        claims = [*choice.answer.get("extras", []), *(ally.value for ally in allies)]
        game.push(lodge(game, self.thief, claims, _doubtful(game, self._extras(game)) + allies))


class AddCards(Step[Story]):
    index: int

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        draw, thief = scene.draws[self.index], game.state.thieves[scene.draws[self.index].thief]
        claims, scene.claims = scene.claims, []
        held = []
        for claim in claims:
            if claim in BONUSES:
                draw.size += 1
                game.count_use(claim, thief.seat)
            elif claim.startswith(ALLY):
                ally = claim.removeprefix(ALLY)
                scene.draws.append(new_draw(thief.id, "get_help", bond_with(thief, ally), ally))
            else:
                held.append(claim)
        draw.size += use_powers(game, thief, held, draw.used)


class TakeSides(Decision[Story]):
    undecided: list[int]

    pace = 0.5

    def waiting(self, game: Story) -> list[int]:
        return sorted(game.state.thieves[one].seat for one in self.undecided)

    def _own(self, game: Story, seat: int) -> int:
        return next(one for one in self.undecided if game.state.thieves[one].seat == seat)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        main = _main(game)
        mover = game.state.thieves[main.thief]
        hint = (
            f"You draw {mover.trust[self._own(game, seat)]}, which is {mover.name}'s trust in you."
        )
        heading = f"Help or hinder? {mover.name} tries {MOVES[main.move].name}"
        yield Prompt("help", "Help", heading=heading, hint=hint)
        yield Prompt("hinder", "Hinder", hint=hint)
        yield Prompt("stand_by", "Stay out of it", instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        own = self._own(game, choice.seat)
        self.undecided.remove(own)
        if choice.kind != "stand_by":
            trust = game.state.thieves[_main(game).thief].trust[own]
            scene_of(game).draws.append(new_draw(own, choice.kind, trust))
            game.state.betrayals[choice.seat] += choice.kind == "hinder"
            game.announce(choice.kind, f"{game.state.thieves[own].name} will {choice.kind}.")
        game.push(self)


class DealAll(Step[Story]):
    """The main draw, then help, then hindrance, and only then the main draw's answers."""

    def run(self, game: Story) -> None:
        draws = scene_of(game).draws
        draws[1:] = sorted(draws[1:], key=lambda draw: (draw.move, draw.thief))
        steps: list[Step[Story]] = [Deal(0)]
        for index, draw in enumerate(draws[1:], 1):
            thief = draw.thief
            if draw.ally:
                # The mover's own cards count once, on the move that the ally is helping.
                steps.append(Deal(index))
            else:
                steps += [Prepare(thief, index), AddCards(index), Deal(index)]
                steps += [Boost(thief, index), AddAnswers(index)]
            steps += [Allot(thief, index), Meddle(thief, index)]
        mover = draws[0].thief
        game.push(*steps, Boost(mover, 0), AddAnswers(0), Allot(mover, 0), Aftermath())


class Meddle(DrawStep):
    """What a successful helper or hinderer does to the main draw."""

    def waiting(self, game: Story) -> list[int]:
        draw, main = self.draw(game), _main(game)
        # A question that a helper has settled is safe from a hinderer, which a spare answer is not.
        enough = main.answers + 1 >= len(open_asks(main)) and not hindered(game)
        needless = draw.move == "help" and (enough or not open_asks(main))
        if not draw.asks[0].settled or draw.move == "get_help" or needless:
            return []
        return super().waiting(game)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        main = _main(game)
        name = game.state.thieves[main.thief].name
        asks = [Option(str(number), main.asks[number].text) for number in open_asks(main)]
        if self.draw(game).move == "help":
            yield Prompt(
                "give_answer",
                "Give an extra answer",
                heading=f"Say how you help {name}",
                instant=True,
            )
            yield Prompt("settle", "Settle a question for them", [Pick("question", asks)])
            return
        if asks:
            yield Prompt("turn", "Turn a question against them", [Pick("question", asks)])
        words = Text("words", 0, 80, "Your question, if you want to write it")
        hint = "They need one more answer, or they pay for it."
        yield Prompt(
            "add_question",
            "Add a question",
            [words],
            heading=f"Say how you hinder {name}",
            hint=hint,
        )

    def resolve(self, game: Story, choice: Choice) -> None:
        main, name = _main(game), self.actor(game).name
        if choice.kind == "give_answer":
            main.answers += 1
        elif choice.kind == "add_question":
            main.asks.append(
                Ask(tidy(choice.text("words"), f"Do you slip the snare that {name} laid?"))
            )
            game.announce("meddled", f"{name} adds a question: {main.asks[-1].text}")
        else:
            ask = main.asks[int(choice.one("question"))]
            ask.settled = choice.kind == "settle"
            game.announce(
                "meddled",
                f"{name} answers “{ask.text}” {'for' if ask.settled else 'against'} them.",
            )

    def run(self, game: Story) -> None:
        draw, helped = self.draw(game), scene_of(game).helped
        if draw.asks[0].settled:
            _main(game).answers += 1
            if draw.ally and (self.thief, draw.ally) not in helped:
                helped.append((self.thief, draw.ally))


class Boost(DrawStep):
    """Extra answers are bought once the cards are seen."""

    def _options(self, game: Story) -> list[Option]:
        draw = self.draw(game)
        return powers(game, self.actor(game), "answer", draw.move, draw.used)

    def waiting(self, game: Story) -> list[int]:
        short = self.draw(game).answers < len(open_asks(self.draw(game)))
        return super().waiting(game) if short and self._options(game) else []

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        options, draw = self._options(game), self.draw(game)
        hint = f"You have {draw.answers} of {len(open_asks(draw))} answers. Pick any, or none."
        yield Prompt(
            "boost", "Use what you hold?", [Pick("powers", options, 0, len(options))], hint=hint
        )

    def resolve(self, game: Story, choice: Choice) -> None:
        game.push(
            lodge(game, self.thief, choice.many("powers"), _doubtful(game, self._options(game)))
        )


class AddAnswers(Step[Story]):
    index: int

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        draw = scene.draws[self.index]
        claims, scene.claims = scene.claims, []
        draw.answers += use_powers(game, game.state.thieves[draw.thief], claims, draw.used)
