"""The Scene Phase: the thieves make moves, and the dealer answers, until somebody ends it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from app.engine import Choice, Number, Option, Pick, Prompt, Question, say, say_n
from app.games.den_of_thieves.events.rulings import Amended, Wish
from app.games.den_of_thieves.events.scenes import WalkedAway
from app.games.den_of_thieves.moves import HORSEMEN, MOVES, RATING_NAMES, VIRTUES, WOUNDS
from app.games.den_of_thieves.play import checkpoints
from app.games.den_of_thieves.play.calls import Request
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.moves.attempt import attempt
from app.games.den_of_thieves.play.moves.wounds import Inflict, wound
from app.games.den_of_thieves.play.odds.approaches import approaches
from app.games.den_of_thieves.play.odds.chances import unseen_cards
from app.games.den_of_thieves.play.options import thief_options
from app.games.den_of_thieves.play.protagonists.prizes import prize_options, reach_for
from app.games.den_of_thieves.play.telling import announce, narrate
from app.games.den_of_thieves.play.turn import free_actions
from app.games.den_of_thieves.play.turn.free_actions import free_action
from app.games.den_of_thieves.state import Story, Thief, living, scene_of, standing
from app.games.den_of_thieves.wording import capitalised

LEADS_ACTIONS = 60
"""No scene needs more actions than this from its lead, and without a limit one might never end."""
OTHERS_ACTIONS = 20
"""Anybody else who has taken this many can only answer, so that they cannot hold the scene up."""
MOST_AMENDED = 6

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
        lead = next((thief.seat for thief in standing(game)), None)
        if scene.over or lead is None or scene.actions.get(lead, 0) >= LEADS_ACTIONS:
            return None
        return lead

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        yield from _deeds(game, standing(game)[0], is_lead=True)
        if scene_of(game).obstacle:
            label, heading = say("Walk away"), say("Choose how to face the trouble")
        else:
            label, heading = say("End the scene"), say("Tell what you do, or end the scene")
        hint = say("Anything that you have not taken stays on the map.")
        yield Prompt("wrap_up", label, heading=heading, hint=hint)

    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        scene = scene_of(game)
        if seat == scene.dealer:
            if scene.heist:
                label = say("Declare the Big Score pulled off")
                yield Prompt("pulled_off", label, hint=say("This ends the story."))
            yield Prompt("cut", say("End the scene"))
        most = LEADS_ACTIONS if seat in (self.whom(game), scene.dealer) else OTHERS_ACTIONS
        if scene.actions.get(seat, 0) >= most:
            return
        for place, thief in enumerate(standing(game)):
            if thief.seat == seat:
                yield from _deeds(game, thief, is_lead=False) if place else ()
                yield from free_actions.prompts(game, thief)
        if seat in (scene.dealer, scene.antagonist):
            yield from _rulings(game, seat)

    def take(self, game: Story, choice: Choice) -> None:
        # A fresh step, so that free actions too get new prompt ids.
        game.replace_step(ScenePhase())
        scene = scene_of(game)
        _keep_checkpoint(game, choice)
        scene.beats += 1
        scene.actions[choice.seat] = scene.actions.get(choice.seat, 0) + 1
        # Whoever deals or opposes has no thief in the scene.
        if thief := next((one for one in standing(game) if one.seat == choice.seat), None):
            _act(game, thief, choice)
        else:
            _rule(game, choice)


def _deeds(game: Story, thief: Thief, *, is_lead: bool) -> Iterator[Prompt]:
    offered, _ = approaches(game, thief, unseen_cards(game))
    for one in offered:
        hint = say_n(
            "{move}: {count} card, about {odds}% alone, before help.",
            "{move}: {count} cards, about {odds}% alone, before help.",
            move=MOVES[one.move].name,
            count=one.wager.cards,
            odds=one.odds,
        )
        yield Prompt("deed", one.deed, subject=one.move, hint=hint, ref=f"deed:{one.move}")
    hint, ref = say("Say what you do, and tap its move."), None if is_lead else "do:move:"
    yield Prompt("move", say("Make a move"), [MOVE_FIELD], hint=hint, ref=ref)
    if prizes := prize_options(game, thief):
        yield Prompt("take", say("Take a prize"), [Pick("prize", prizes)])


def _rulings(game: Story, seat: int) -> Iterator[Prompt]:
    scene, who = scene_of(game), Pick("thief", thief_options(standing(game)))
    if seat != scene.dealer:
        label, hint = say("Propose harm or a curse"), say("The dealer says whether it is so.")
        yield free_action("inflict", label, who, WOUND_FIELD, hint=hint)
        return
    yield free_action("inflict", say("Deal harm or a curse"), who, WOUND_FIELD)
    anybody = Pick("thief", thief_options(living(game)))
    most = max(MOST_AMENDED, *(max(thief.harm, thief.curse) for thief in living(game)))
    rating = Number("rating", 0, most, say("It should be"))
    label, hint = say("Correct harm or a curse"), say("It sets the rating. Nothing is drawn.")
    yield free_action("amend", label, anybody, WOUND_FIELD, rating, hint=hint)
    if not scene.obstacle and not scene.heist:
        yield free_action("pose", say("Deal a trouble from the tables"))


def _move_of(choice: Choice) -> str | None:
    if choice.kind == "deed":
        return choice.subject
    return choice.one("move") if choice.kind == "move" else None


def _keep_checkpoint(game: Story, choice: Choice) -> None:
    """A wound can be taken back by whoever asked for it, and a move under the house queried."""
    dealer = scene_of(game).dealer
    dealt = choice.kind == "inflict" and choice.seat == dealer
    what = choice.one("wound") if dealt else _move_of(choice)
    if what in WOUNDS:
        checkpoints.keep(game, choice.seat, _wound_kind(what))
    elif what and dealer is None:
        checkpoints.keep(game, choice.seat, "claim")
    elif not (choice.kind in ("take", "wrap_up") and checkpoints.of_move(game)):
        checkpoints.drop(game)


def _wound_kind(name: str) -> Literal["harm", "curse"]:
    return "harm" if name == "harm" else "curse"


def _act(game: Story, thief: Thief, choice: Choice) -> None:
    if choice.kind == "wrap_up":
        game.push(WrapUp(thief.id))
    elif choice.kind == "take":
        reach_for(game, thief, choice.one("prize"))
    elif not (move := _move_of(choice)):
        free_actions.resolve(game, thief, choice)
    elif move in WOUNDS:
        wound(game, thief.id, move)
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
        case "inflict" if choice.seat == scene_of(game).dealer:
            wound(game, int(choice.one("thief")), choice.one("wound"))
        case "inflict":
            game.push(Inflict(int(choice.one("thief")), _wound_kind(choice.one("wound"))))
        case "amend":
            thief, kind = game.state.thieves[int(choice.one("thief"))], choice.one("wound")
            rating, before = choice.number("rating"), getattr(thief, kind)
            setattr(thief, kind, rating)
            announce(game, Amended(choice.seat, thief.character, kind, rating, rating - before))
        case _:
            choice.unexpected()


class WrapUp(Request):
    pace = 0.4

    def wish(self, game: Story) -> Wish:
        return Wish("wrap_up", self.actor(game).character)

    def grant(self, game: Story) -> None:
        scene = scene_of(game)
        scene.over = True
        if scene.obstacle:
            narrate(game, WalkedAway(self.actor(game).character, scene.obstacle.trouble))
