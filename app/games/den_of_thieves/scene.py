"""The Establishing Phase and the Scene Phase."""

from collections.abc import Iterable, Iterator

from app.engine import Choice, Decision, Option, Pick, Prompt, Step
from app.engine.events import listed
from app.games.den_of_thieves import asides, city, gains, troubles
from app.games.den_of_thieves.asides import aside
from app.games.den_of_thieves.attempt import attempt
from app.games.den_of_thieves.calls import Request
from app.games.den_of_thieves.entrances import Entrances
from app.games.den_of_thieves.moves import HORSEMEN, MOVES, VIRTUES, WOUNDS
from app.games.den_of_thieves.state import Story, Thief, scene_of, standing
from app.games.den_of_thieves.telling import narrate
from app.games.den_of_thieves.wounds import Suffer

MOST_BEATS = 60
"""No scene needs more actions than this, and without a limit one might never end."""

MOVE_FIELD = Pick(
    "move",
    [
        Option(key, MOVES[key].name, f"move:{key}", MOVES[key].trigger)
        for key in (*VIRTUES, *HORSEMEN, *WOUNDS)
    ],
)


class Join(Decision[Story]):
    """Whoever is at hand, and holds no other role, may bring one thief into the scene."""

    declined: list[int] = []

    pace = 0.4

    def open(self, game: Story) -> None:
        scene = scene_of(game)
        at = game.state.thieves[scene.lead].at
        scene.at = scene.at if at is None else at

    def _here(self, game: Story) -> list[Thief]:
        scene = scene_of(game)
        busy = {scene.dealer, scene.antagonist, *self.declined}
        busy.update(game.state.thieves[one].seat for one in scene.cast)
        return [thief for thief in city.at_hand(game, scene.at) if thief.seat not in busy]

    def waiting(self, game: Story) -> list[int]:
        return sorted({thief.seat for thief in self._here(game)}) if standing(game) else []

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = f"Join {game.state.thieves[scene_of(game).lead].name}'s scene?"
        for thief in self._here(game):
            if thief.seat == seat:
                yield Prompt("join", f"Join as {thief.name}", subject=str(thief.id), instant=True)
        yield Prompt("sit_out", "Watch this one", heading=heading, instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "join":
            scene, thief = scene_of(game), game.state.thieves[int(choice.subject)]
            scene.cast.append(thief.id)
            thief.at = scene.at
        else:
            self.declined.append(choice.seat)
        game.push(self)


class Establish(Step[Story]):
    """Every look-up that the scene's cards call for, as a brief for the dealer."""

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        if not (cast := standing(game)):
            return
        scene.heist = scene.at == city.CENTRE
        who = listed(thief.name for thief in cast)
        if scene.heist:
            narrate(game, "heist", f"Tonight is the night for {who}: the Big Score.", moment=True)
        elif cast[1:]:
            narrate(game, "together", f"{who} are in this together.")
        steps: list[Step[Story]] = []
        for thief in cast:
            thief.scenes += 1
            steps += [gains.Wage(thief.id, held.card) for held in thief.held if held.owed]
            for held in thief.held:
                held.owed = False
        game.push(*steps, Entrances(scene.lead), Frame(), Play())


class Frame(Decision[Story]):
    def waiting(self, game: Story) -> list[int]:
        dealer = scene_of(game).dealer
        return [] if dealer is None else [dealer]

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = "Frame the scene from the brief, aloud or in writing"
        yield Prompt("frame", "I have set the scene", heading=heading, instant=True)
        yield Prompt("frame_by_table", "Deal a trouble from the tables", instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        scene_of(game).framed = True
        if choice.kind == "frame_by_table":
            self.run(game)

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        scene.framed = scene.guided = True
        troubles.pose(game)


class Play(Decision[Story]):
    """The scene itself. It waits for its lead, while the others may act as the story moves them."""

    pace = 1.5

    def open(self, game: Story) -> None:
        troubles.press_on(game)

    def waiting(self, game: Story) -> list[int]:
        scene = scene_of(game)
        if scene.over or scene.beats >= MOST_BEATS:
            return []
        return [thief.seat for thief in standing(game)[:1]]

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        scene = scene_of(game)
        yield from self._deeds(game, standing(game)[0])
        heading = (
            "Tap a move to face the trouble"
            if scene.obstacle
            else "Tell what you do, or end the scene"
        )
        hint = "Anything that you have not taken stays on the map."
        label = "Walk away" if scene.obstacle else "End the scene"
        yield Prompt("wrap_up", label, heading=heading, hint=hint)

    def _deeds(self, game: Story, thief: Thief) -> Iterator[Prompt]:
        yield Prompt("move", "Make a move", [MOVE_FIELD], hint="Say what you do, and tap its move.")
        if prizes := gains.takeable(game, thief):
            yield Prompt("take", "Take a prize", [Pick("prize", prizes)])

    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        scene = scene_of(game)
        for place, thief in enumerate(standing(game)):
            if thief.seat == seat:
                yield from self._deeds(game, thief) if place else ()
                yield from asides.prompts(game, thief)
        if seat in (scene.dealer, scene.antagonist):
            who = Pick("thief", [Option(str(thief.id), thief.name) for thief in standing(game)])
            what = Pick("wound", [Option(wound, wound.capitalize()) for wound in WOUNDS])
            yield aside("inflict", "Deal harm or a curse", who, what)
        if seat == scene.dealer:
            if not scene.obstacle and not scene.heist:
                yield aside("pose", "Deal a trouble from the tables")
            if scene.heist:
                yield Prompt(
                    "pulled_off", "Declare the Big Score pulled off", hint="This ends the story."
                )
            yield Prompt("cut", "End the scene")

    def take(self, game: Story, choice: Choice) -> None:
        # A fresh step, so that free actions too get new prompt ids and restart the wait.
        game.steps[-1] = Play()
        scene = scene_of(game)
        scene.beats += 1
        match choice.kind:
            case "cut":
                scene.over = True
            case "pulled_off":
                troubles.pull_off(game)
            case "pose":
                troubles.pose(game)
            case "inflict":
                scene.draws = []
                game.push(Suffer(int(choice.one("thief")), choice.one("wound")))
            case _:
                self._act(game, next(t for t in standing(game) if t.seat == choice.seat), choice)

    def _act(self, game: Story, thief: Thief, choice: Choice) -> None:
        match choice.kind:
            case "wrap_up":
                game.push(WrapUp(thief.id))
            case "take":
                gains.reach_for(game, thief, choice.one("prize"))
            case "move" if choice.one("move") in WOUNDS:
                scene_of(game).draws = []
                game.push(Suffer(thief.id, choice.one("move")))
            case "move":
                attempt(game, thief, choice.one("move"))
            case _:
                asides.resolve(game, thief, choice)


class WrapUp(Request):
    pace = 0.4

    def wish(self, game: Story) -> str:
        return f"{self.actor(game).name} would end the scene here. Is it over?"

    def grant(self, game: Story) -> None:
        scene = scene_of(game)
        scene.over = True
        if scene.obstacle:
            narrate(
                game, "walked_away", f"{self.actor(game).name} thinks better of it, and slips away."
            )
