"""The house ending: the heist at the centre, or a vote, and then the epilogues."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Line, Pick, Prompt, Result, Score, named, plural
from app.engine.events import listed
from app.games.den_of_thieves.calls import numbered
from app.games.den_of_thieves.state import Story, Thief, living
from app.games.den_of_thieves.telling import capital, fill, mention, narrate


def conclude(game: Story, reason: str) -> None:
    game.state.turn = None
    game.new_round("Epilogues")
    game.push(Epilogues(reason, [thief.id for thief in living(game)]))


class Poll(Decision[Story]):
    """The story ends early if nobody wants it to go on."""

    seats: list[int]

    pace = 0.4

    def waiting(self, game: Story) -> list[int]:
        return list(self.seats)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = "End the story here, without the Big Score?"
        yield Prompt("play_on", "Play on", heading=heading, instant=True)
        yield Prompt("agree", "End it")

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "play_on":
            game.announce("play_on", "The story goes on.")
        else:
            self.seats.remove(choice.seat)
            game.push(self)

    def run(self, game: Story) -> None:
        conclude(game, "vote")


class Epilogues(Decision[Story]):
    reason: str
    untold: list[int]

    def waiting(self, game: Story) -> list[int]:
        return sorted({game.state.thieves[one].seat for one in self.untold})

    def _next(self, game: Story, seat: int) -> tuple[Thief, list[str]]:
        thief = next(t for t in game.state.thieves if t.id in self.untold and t.seat == seat)
        table = game.pack.epilogues
        lines = table.rich if thief.id in game.state.crew else table.poor
        # Each thief is offered a different stretch of the table, so that endings seldom repeat.
        lines = [lines[(2 * thief.id + n) % len(lines)] for n in range(min(2, len(lines)))]
        return thief, [fill(line, thief=thief.name) for line in lines]

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        thief, lines = self._next(game, seat)
        heading = f"Tell what becomes of {thief.name}"
        yield Prompt("epilogue", "Pick an ending", [Pick("pick", numbered(lines))], heading=heading)
        yield Prompt("told", "Tell my own", hint="Say it aloud, or write it into the story first.")

    def resolve(self, game: Story, choice: Choice) -> None:
        thief, lines = self._next(game, choice.seat)
        self.untold.remove(thief.id)
        if choice.kind == "epilogue":
            narrate(game, "epilogue", lines[int(choice.one("pick"))])
        game.push(self)

    def run(self, game: Story) -> None:
        state = game.state
        crew = [state.thieves[one] for one in state.crew]
        prize = mention(game, state.targets[-1])
        names = listed(thief.name for thief in crew)
        text = {
            "big_score": f"The Big Score is pulled off. {capital(prize)} went to {names}.",
            "all_retired": f"No thief is left standing. {capital(prize)} stays where it was.",
            "vote": f"The thieves call it a night. {capital(prize)} will keep.",
            "round_limit": f"Winter comes first. {capital(prize)} is shipped out of reach.",
        }[self.reason]
        scores = [_score(game, seat) for seat in game.seats]
        winners = sorted(thief.seat for thief in crew)
        game.finish(
            Result(
                winners,
                self.reason,
                text,
                scores,
                list(state.betrayals),
                self.reason == "round_limit",
            )
        )


def _score(game: Story, seat: int) -> Score:
    lines = []
    for thief in (one for one in game.state.thieves if one.seat == seat):
        fate = (
            "in on it"
            if thief.id in game.state.crew
            else "retired"
            if thief.retired
            else "at large"
        )
        lines += [
            Line(thief.name, fate),
            Line("Scenes", str(thief.scenes)),
            Line("Harm, curse", f"{thief.harm}, {thief.curse}"),
            Line("Holds", plural(len(thief.held), "card")),
        ]
    return Score(seat, lines or [Line(named(seat), "kept the story")])
