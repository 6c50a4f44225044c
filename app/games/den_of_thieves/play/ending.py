"""The house ending: the heist at the centre, or a vote, and then the epilogues."""

from collections.abc import Callable, Iterable

from app.engine import (
    Award,
    Choice,
    Decision,
    Line,
    Pick,
    Prompt,
    Result,
    Score,
    Words,
    all_of,
    award,
    named,
    say,
    say_n,
)
from app.games.den_of_thieves.events.chapters import (
    Ending,
    EpiloguesBegan,
    EpilogueTold,
    PlayedOn,
    StoryEnded,
)
from app.games.den_of_thieves.events.moves import READING_MS
from app.games.den_of_thieves.play import checkpoints
from app.games.den_of_thieves.play.options import numbered
from app.games.den_of_thieves.play.telling import announce, begin_chapter, narrate
from app.games.den_of_thieves.state import Story, Thief, living

EPILOGUES_OFFERED = 2
SHIFTS = 5040
"""Most lengths of list divide it, so each epilogue is as likely as another."""
MOST_AWARDS = 2


def conclude(game: Story, reason: Ending) -> None:
    state = game.state
    crew = [state.thieves[one].character for one in state.crew]
    state.turn, state.ending = None, StoryEnded(reason, crew, state.targets[-1])
    narrate(game, state.ending, moment=True, dwell=READING_MS)
    begin_chapter(game, EpiloguesBegan(reason))
    game.push(Epilogues(reason, [thief.id for thief in living(game)], game.rng.below(SHIFTS)))


class Poll(Decision[Story]):
    """The story ends early if nobody wants it to go on."""

    seats: list[int]

    pace = 0.4

    def waiting(self, game: Story) -> list[int]:
        return list(self.seats)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = say("End the story here, without the Big Score?")
        yield Prompt("play_on", say("Play on"), heading=heading, instant=True)
        yield Prompt("agree", say("End it"))

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "play_on":
            announce(game, PlayedOn())
        else:
            self.seats.remove(choice.seat)
            game.push(self)

    def run(self, game: Story) -> None:
        conclude(game, "vote")


class Epilogues(Decision[Story]):
    """Each player tells what becomes of their thieves, and then the game is over."""

    reason: Ending
    untold: list[int]
    shift: int = 0
    """Where in the pack's lists this story's offers start."""

    def waiting(self, game: Story) -> list[int]:
        return sorted({game.state.thieves[one].seat for one in self.untold})

    def _next(self, game: Story, seat: int) -> Thief:
        return next(t for t in game.state.thieves if t.id in self.untold and t.seat == seat)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        thief = self._next(game, seat)
        offered = _offered(game, thief, self.shift)
        endings = Pick("pick", numbered(one.words(game.pack) for one in offered))
        heading = say("Tell what becomes of {thief}", thief=thief.called)
        yield Prompt("epilogue", say("Pick an ending"), [endings], heading=heading)
        hint = say("Say it aloud, or write it in the box.")
        yield Prompt("told", say("Tell my own"), hint=hint)

    def resolve(self, game: Story, choice: Choice) -> None:
        thief = self._next(game, choice.seat)
        self.untold.remove(thief.id)
        checkpoints.drop(game)
        if choice.kind == "epilogue":
            narrate(game, _offered(game, thief, self.shift)[int(choice.one("pick"))])
        game.push(self)

    def run(self, game: Story) -> None:
        crew = [game.state.thieves[one] for one in game.state.crew]
        game.finish(
            Result.of(
                sorted(thief.seat for thief in crew),
                self.reason,
                *self._last_words(game, crew),
                scores=[_score(game, seat) for seat in game.seats],
                betrayals=list(game.state.betrayals),
                awards=_awards(game),
                capped=self.reason == "round_limit",
            )
        )

    def _last_words(self, game: Story, crew: list[Thief]) -> tuple[Words, Words]:
        prize = game.pack.mention(game.state.targets[-1])
        facts = {"prize": prize, "crew": all_of(thief.called for thief in crew)}
        match self.reason:
            case "big_score":
                return say("The Big Score is pulled off."), say("{prize} went to {crew}.", facts)
            case "foiled":
                return say("The Big Score gets away."), say("{prize} was too well kept.", facts)
            case "all_retired":
                return say("No thief is left standing."), say("{prize} stays where it was.", facts)
            case "vote":
                return say("The thieves call it a night."), say("{prize} will keep.", facts)
            case "round_limit":
                return say("Winter comes first."), say("{prize} is shipped out of reach.", facts)


def _offered(game: Story, thief: Thief, shift: int) -> list[EpilogueTold]:
    """One of the thief's own, if any, and a stretch of the rest that no other thief is offered."""
    rich = thief.id in game.state.crew
    size, first = len(game.pack.epilogues.table(rich)), shift + EPILOGUES_OFFERED * thief.id
    own = len(game.pack.epilogues_for(thief.card, rich=rich)) - size
    lines = [size + (shift + thief.id) % own] if own else []
    lines += [line % size for line in range(first, first + min(EPILOGUES_OFFERED, size))]
    return [EpilogueTold(thief.character, rich, line) for line in lines]


def _score(game: Story, seat: int) -> Score:
    rows = []
    for thief in (one for one in game.state.thieves if one.seat == seat):
        rows.append(Line(thief.title, _fate(game, thief)))
        if thief.held:
            cards = all_of(game.pack.mention(held.card) for held in thief.held)
            rows.append(Line(say("Still has"), cards))
        if marks := _marks(thief):
            rows.append(Line(say("Bears"), all_of(marks)))
    return Score(seat, rows or [Line(named(seat), say("kept the story"))])


def _marks(thief: Thief) -> list[Words]:
    scars = say_n("{count} scar", "{count} scars", count=thief.harm)
    curses = say_n("{count} curse", "{count} curses", count=thief.curse)
    return [words for words, count in ((scars, thief.harm), (curses, thief.curse)) if count]


def _awards(game: Story) -> list[Award]:
    state = game.state

    def by_seat(count: Callable[[Thief], int]) -> list[int]:
        return [sum(map(count, living(game, seat))) for seat in game.seats]

    awards = [
        *award(
            say("Snake in the Grass"),
            state.betrayals,
            lambda n: say_n(
                "Hindered a friend {count} time.", "Hindered friends {count} times.", count=n
            ),
        ),
        *award(
            say("Mastermind"),
            by_seat(lambda thief: sum(edge.thief == thief.id for edge in state.edges)),
            lambda n: say_n(
                "Won {count} edge for the heist.", "Won {count} edges for the heist.", count=n
            ),
        ),
        *award(
            say("Nine Lives"),
            by_seat(lambda thief: thief.harm + thief.curse),
            lambda n: say("Still standing, with {total} in harm and curses.", total=n),
        ),
        *award(
            say("Magpie"),
            by_seat(lambda thief: len(thief.held)),
            lambda n: say_n(
                "Came away with {count} card.", "Came away with {count} cards.", count=n
            ),
        ),
    ]
    return awards[:MOST_AWARDS]


def _fate(game: Story, thief: Thief) -> Words:
    if thief.id in game.state.crew:
        return say("in on it")
    return say("retired") if thief.retired else say("at large")
