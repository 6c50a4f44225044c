"""The whole table, and the part that a seat has at it."""

from typing import Literal

from app.engine import CardKey, Correctable, Seat, View, Worded, Wording, printed, say
from app.games.den_of_thieves.play.house.stakes import HEIST_TRIES, watch
from app.games.den_of_thieves.play.house.troubles import SETBACKS
from app.games.den_of_thieves.state import GM, Story, last_round, living
from app.games.den_of_thieves.view.scene import SceneView, scene_view
from app.games.den_of_thieves.view.thieves import ThiefView, thief_view, typed_words
from app.games.den_of_thieves.wording import capitalised


class EdgeView(Worded):
    name: Wording
    part: str
    """The part of the heist at which it is worth an answer."""
    spent: bool
    thief: int
    """Who won it, and must be in the heist for it to count."""


class EndingView(Worded):
    reason: str
    text: Wording
    crew: list[int]


class Public(Worded):
    round: int
    opens: int
    """The round from which the Big Score can be entered."""
    last_round: int
    """0 where there is no limit."""
    most_setbacks: int
    turn: Seat | None
    cells: list[list[CardKey]]
    face_down: list[int]
    targets: list[CardKey]
    aces: list[CardKey]
    deck: int
    discards: int
    lore: dict[str, list[Wording]]
    thieves: list[ThiefView]
    scene: SceneView | None
    dealing: Literal["house", "rotating", "first seat"]
    alarm: int
    watch: int
    """The cards that the house draws against each move of the heist."""
    tries_left: int
    edges: list[EdgeView]
    ending: EndingView | None
    correctable: list[Correctable]


class Private(Worded):
    """No seat knows anything that the others do not."""

    role: Literal["thief", "dealer", "antagonist", "gm", "audience"]
    duty: Wording


SeatView = View[Public, Private]


def public(game: Story) -> Public:
    state, pack, end = game.state, game.pack, game.state.ending
    return Public(
        round=state.round,
        opens=game.options.rounds_before_score + 1,
        last_round=last_round(game),
        most_setbacks=SETBACKS,
        turn=state.turn,
        cells=[list(cards) for cards in state.cells],
        face_down=sorted(state.face_down),
        targets=list(state.targets),
        aces=list(state.aces),
        deck=len(state.deck),
        discards=len(state.discards),
        lore={card: [*map(game.words, lines)] for card, lines in state.lore.items()},
        thieves=[thief_view(pack, thief) for thief in state.thieves],
        scene=scene_view(game, state.scene) if state.scene else None,
        dealing=game.options.dealer,
        alarm=state.alarm,
        watch=watch(game),
        tries_left=HEIST_TRIES - state.heists_failed,
        edges=_edges(game),
        ending=EndingView(end.reason, game.words(end), [*state.crew]) if end else None,
        correctable=[words for thief in state.thieves for words in typed_words(thief)],
    )


def _edges(game: Story) -> list[EdgeView]:
    return [
        EdgeView(capitalised(printed(edge.name)), edge.part, won.spent, won.thief)
        for won in game.state.edges
        if (edge := game.pack.troubles[won.trouble].edge)
    ]


def private(game: Story, seat: int) -> Private:
    scene, dealing = game.state.scene, game.options.dealer
    if dealing == "first seat" and seat == GM:
        duty = say("You deal this story: you set each scene, judge claims and play the enemies.")
        return Private("gm", duty)
    if scene and seat == scene.dealer:
        return Private("dealer", say("You deal this scene: set it, judge claims and end it."))
    if scene and seat == scene.antagonist:
        return Private("antagonist", say("You play the enemies, and say what harm and curses do."))
    role: Literal["thief", "audience"] = "thief"
    if game.state.round and not living(game, seat):
        role = "audience"
    if dealing == "rotating":
        return Private(role, say("You will deal or oppose some scenes that you are not in."))
    return Private(role, say(""))
