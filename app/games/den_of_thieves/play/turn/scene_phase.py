"""The Scene Phase: the thieves make moves, and the dealer answers, until somebody ends it."""

from collections.abc import Iterable, Iterator

from app.engine import Choice, Option, Pick, Prompt, Question, say
from app.games.den_of_thieves.events.rulings import Wish
from app.games.den_of_thieves.events.scenes import WalkedAway
from app.games.den_of_thieves.moves import HORSEMEN, MOVES, RATING_NAMES, VIRTUES, WOUNDS
from app.games.den_of_thieves.play import troubles
from app.games.den_of_thieves.play.calls import Request
from app.games.den_of_thieves.play.moves.attempt import attempt
from app.games.den_of_thieves.play.moves.wounds import Suffer
from app.games.den_of_thieves.play.options import thief_options
from app.games.den_of_thieves.play.protagonists.prizes import prize_options, reach_for
from app.games.den_of_thieves.play.telling import narrate
from app.games.den_of_thieves.play.turn import free_actions
from app.games.den_of_thieves.play.turn.free_actions import free_action
from app.games.den_of_thieves.state import Story, Thief, scene_of, standing
from app.games.den_of_thieves.wording import capitalised

MOST_BEATS = 60
"""No scene needs more actions than this, and without a limit one might never end."""

MOVE_FIELD = Pick(
    "move",
    [
        Option(key, MOVES[key].name, f"move:{key}", MOVES[key].trigger)
        for key in (*VIRTUES, *HORSEMEN, *WOUNDS)
    ],
)
WOUND_FIELD = Pick("wound", [Option(wound, capitalised(RATING_NAMES[wound])) for wound in WOUNDS])


class ScenePhase(Question[Story], tag="Play"):
    """It waits for the scene's lead, while the others may act as the story moves them."""

    pace = 1.5

    def open(self, game: Story) -> None:
        troubles.press_on(game)

    def whom(self, game: Story) -> int | None:
        scene = scene_of(game)
        if scene.over or scene.beats >= MOST_BEATS:
            return None
        return next((thief.seat for thief in standing(game)), None)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        yield from _deeds(game, standing(game)[0])
        if scene_of(game).obstacle:
            label, heading = say("Walk away"), say("Tap a move to face the trouble")
        else:
            label, heading = say("End the scene"), say("Tell what you do, or end the scene")
        hint = say("Anything that you have not taken stays on the map.")
        yield Prompt("wrap_up", label, heading=heading, hint=hint)

    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        scene = scene_of(game)
        for place, thief in enumerate(standing(game)):
            if thief.seat == seat:
                yield from _deeds(game, thief) if place else ()
                yield from free_actions.prompts(game, thief)
        if seat in (scene.dealer, scene.antagonist):
            who = Pick("thief", thief_options(standing(game)))
            yield free_action("inflict", say("Deal harm or a curse"), who, WOUND_FIELD)
        if seat == scene.dealer:
            if not scene.obstacle and not scene.heist:
                yield free_action("pose", say("Deal a trouble from the tables"))
            if scene.heist:
                label = say("Declare the Big Score pulled off")
                yield Prompt("pulled_off", label, hint=say("This ends the story."))
            yield Prompt("cut", say("End the scene"))

    def take(self, game: Story, choice: Choice) -> None:
        # A fresh step, so that free actions too get new prompt ids and restart the wait.
        game.replace_step(ScenePhase())
        scene_of(game).beats += 1
        # Whoever deals or opposes has no thief in the scene.
        if thief := next((one for one in standing(game) if one.seat == choice.seat), None):
            _act(game, thief, choice)
        else:
            _rule(game, choice)


def _deeds(game: Story, thief: Thief) -> Iterator[Prompt]:
    hint = say("Say what you do, and tap its move.")
    yield Prompt("move", say("Make a move"), [MOVE_FIELD], hint=hint)
    if prizes := prize_options(game, thief):
        yield Prompt("take", say("Take a prize"), [Pick("prize", prizes)])


def _act(game: Story, thief: Thief, choice: Choice) -> None:
    if choice.kind == "wrap_up":
        game.push(WrapUp(thief.id))
    elif choice.kind == "take":
        reach_for(game, thief, choice.one("prize"))
    elif choice.kind != "move":
        free_actions.resolve(game, thief, choice)
    elif (move := choice.one("move")) in WOUNDS:
        _wound(game, thief.id, move)
    else:
        attempt(game, thief, move)


def _rule(game: Story, choice: Choice) -> None:
    match choice.kind:
        case "cut":
            scene_of(game).over = True
        case "pulled_off":
            troubles.pull_off(game)
        case "pose":
            troubles.pose(game)
        case "inflict":
            _wound(game, int(choice.one("thief")), choice.one("wound"))
        case _:
            choice.unexpected()


def _wound(game: Story, thief: int, wound: str) -> None:
    scene_of(game).draws = []
    game.push(Suffer(thief, wound))


class WrapUp(Request):
    pace = 0.4

    def wish(self, game: Story) -> Wish:
        return Wish("wrap_up", self.actor(game).character)

    def grant(self, game: Story) -> None:
        scene = scene_of(game)
        scene.over = True
        if scene.obstacle:
            narrate(game, WalkedAway(self.actor(game).character, scene.obstacle.trouble))
