"""The end of a scene: trust and bonds move, and the table is tidied."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Option, Pick, Prompt, Step
from app.engine.prompts import Field
from app.games.den_of_thieves.holdings import bond_with, shift_bond
from app.games.den_of_thieves.state import MOST_RATING, Story, Thief, scene_of
from app.games.den_of_thieves.telling import narrate


class Reflect(Decision[Story]):
    done: list[int] = []

    pace = 0.4

    def _cast(self, game: Story) -> list[Thief]:
        cast = (game.state.thieves[one] for one in scene_of(game).cast)
        return [thief for thief in cast if not thief.retired]

    def _allies(self, game: Story, thief: Thief) -> list[str]:
        return [ally for one, ally in scene_of(game).helped if one == thief.id]

    def waiting(self, game: Story) -> list[int]:
        cast = [] if game.state.crew else self._cast(game)
        return sorted(
            t.seat for t in cast if t.seat not in self.done and (cast[1:] or self._allies(game, t))
        )

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        cast = self._cast(game)
        thief = next(one for one in cast if one.seat == seat)
        fields: list[Field] = []
        for other in cast:
            if other is not thief:
                trust = thief.trust[other.id]
                ways = [Option("-1", "Less")] * (trust > 1) + [Option("1", "More")] * (
                    trust < MOST_RATING
                )
                fields.append(
                    Pick(f"trust{other.id}", ways, 0, 1, f"Trust {other.name} (now {trust})")
                )
        if allies := [Option(ally, ally) for ally in self._allies(game, thief)]:
            label = "Who was rewarded for helping? Their bond rises, and the others' falls."
            fields.append(Pick("rewarded", allies, 0, len(allies), label))
        yield Prompt(
            "reflect",
            "Look back on the scene",
            fields,
            hint="Trust that you leave alone stays as it is.",
        )

    def resolve(self, game: Story, choice: Choice) -> None:
        cast = self._cast(game)
        thief = next(one for one in cast if one.seat == choice.seat)
        for other in cast:
            for change in map(int, choice.answer.get(f"trust{other.id}", [])):
                thief.trust[other.id] += change
                way = "more" if change > 0 else "less"
                narrate(game, "trust", f"{thief.name} trusts {other.name} a little {way}.")
        for ally in self._allies(game, thief):
            shift_bond(thief, ally, 1 if ally in choice.many("rewarded") else -1)
            game.announce(
                "bond", f"{thief.name}'s bond with {ally} is now {bond_with(thief, ally)}."
            )
        self.done.append(choice.seat)
        game.push(self)


class Tidy(Step[Story]):
    def run(self, game: Story) -> None:
        state, scene = game.state, scene_of(game)
        for card in state.cells[scene.at] if scene.framed and not scene.swayed else ():
            if game.pack.entry[card].resents:
                state.marks.setdefault(card, {})["met"] = "unswayed"
        for card, space in scene.passing:
            if card in state.cells[space]:
                state.cells[space].remove(card)
                state.discards.append(card)
        for thief in state.thieves:
            for held in thief.held:
                held.flipped = False
        state.scene = None
