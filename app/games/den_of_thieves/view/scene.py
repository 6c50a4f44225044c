"""The scene that is being played: its trouble, the ways to meet it, and the latest draws."""

from typing import Literal

from msgspec import Struct

from app.engine import CardKey, Seat, Worded, Wording, Words, one_of, printed, say, sentences
from app.games.den_of_thieves.cards import INVOLVES, SUIT, maybes
from app.games.den_of_thieves.events.scenes import TroublePosed
from app.games.den_of_thieves.moves import MOVES, VIRTUES, WOUNDS
from app.games.den_of_thieves.pack.troubles import SCORE_PARTS
from app.games.den_of_thieves.play.calls import Request
from app.games.den_of_thieves.play.house import stakes
from app.games.den_of_thieves.play.odds.approaches import Approach, approaches
from app.games.den_of_thieves.play.odds.chances import unseen_cards
from app.games.den_of_thieves.play.protagonists.tokens import FirstFind
from app.games.den_of_thieves.state import Bar, Draw, Scene, Story, standing
from app.games.den_of_thieves.view.prospects import Prospect, prospects


class AskView(Worded):
    text: Wording
    settled: bool | None


class MaybeView(Worded):
    card: CardKey
    state: Literal["open", "counted", "barred", "unused"]
    why: Wording
    """Why it is barred, or went unused."""


class DrawView(Struct):
    thief: int
    move: str
    size: int
    asks: list[AskView]
    cards: list[CardKey]
    counted: list[CardKey]
    answers: int
    ally: str
    used: list[CardKey]
    mark: int | None
    resisting: int | None
    maybes: list[MaybeView]
    against: int
    """The answers that the trouble and the house take away."""
    against_cards: list[CardKey]


class ObstacleView(Worded):
    number: int
    card: CardKey
    text: Wording
    moves: list[str]
    involves: list[str]
    needs: int
    """The answers that it takes to overcome it, before the house hinders."""
    hinders: int
    """The cards that the house draws against each move at it."""
    wins: Wording
    costs: Wording


class ApproachView(Worded):
    thief: int
    move: str
    deed: Wording
    cards: int
    odds: int
    """Per cent, from the cards that are not face up, before any help, bonus or held card."""
    fits: bool
    """It can overcome the trouble."""
    offered: bool
    """It is among the two or three that have a `deed` prompt."""
    best: int | None
    """For one that is offered, its odds with every bonus, held card and helper at hand."""


class FindView(Struct):
    """A token's first find, which may be refused."""

    thief: int
    card: CardKey
    token: str


class WishView(Struct):
    """What the dealer is being asked to allow."""

    topic: str
    thief: int
    card: CardKey | None
    earned: bool
    """The house would allow it."""


class SceneView(Worded):
    lead: int
    at: int
    dealer: Seat | None
    antagonist: Seat | None
    cast: list[int]
    out: list[int]
    brief: list[Wording]
    framed: bool
    guided: bool
    heist: bool
    obstacle: ObstacleView | None
    overcome: int
    setbacks: int
    lost: bool
    successes: list[str]
    swayed: bool
    draws: list[DrawView]
    claims: list[str]
    insight: list[int]
    helped: list[tuple[int, str]]
    done: list[str]
    passing: list[tuple[CardKey, int]]
    beats: int
    over: bool
    part: int | None
    """Which part of the heist is in the way, from 0."""
    approaches: list[ApproachView]
    prospects: list[Prospect]
    find: FindView | None
    wish: WishView | None


def scene_view(game: Story, scene: Scene) -> SceneView:
    return SceneView(
        lead=scene.lead,
        at=scene.at,
        dealer=scene.dealer,
        antagonist=scene.antagonist,
        cast=list(scene.cast),
        out=list(scene.out),
        brief=[sentences(map(game.words, lines)) for lines in scene.brief],
        framed=scene.framed,
        guided=scene.guided,
        heist=scene.heist,
        obstacle=_obstacle(game, scene, scene.obstacle) if scene.obstacle else None,
        overcome=scene.overcome,
        setbacks=scene.setbacks,
        lost=scene.lost,
        successes=list(scene.successes),
        swayed=scene.swayed,
        draws=[_draw(game, draw) for draw in scene.draws],
        claims=list(scene.claims),
        insight=list(scene.insight),
        helped=list(scene.helped),
        done=list(scene.done),
        passing=list(scene.passing),
        beats=scene.beats,
        over=scene.over,
        part=min(scene.overcome, len(SCORE_PARTS) - 1) if scene.heist else None,
        approaches=_approaches(game, scene),
        prospects=prospects(game),
        find=_find(game),
        wish=_wish(game),
    )


def _approaches(game: Story, scene: Scene) -> list[ApproachView]:
    views, unseen = [], unseen_cards(game)
    for thief in standing(game) if scene.framed and not scene.over else ():
        offered, rest = approaches(game, thief, unseen)
        views += [_approach(thief.id, one, one.best_odds(game, thief, unseen)) for one in offered]
        views += [_approach(thief.id, one, None) for one in rest]
    return views


def _approach(thief: int, one: Approach, best: int | None) -> ApproachView:
    facts = one.move, one.deed, one.wager.cards, one.odds, one.fits
    return ApproachView(thief, *facts, offered=best is not None, best=best)


def _find(game: Story) -> FindView | None:
    step = game.step
    return FindView(step.thief, step.card, step.token) if isinstance(step, FirstFind) else None


def _wish(game: Story) -> WishView | None:
    if not isinstance(step := game.step, Request):
        return None
    wish = step.wish(game)
    return WishView(wish.topic, wish.actor.id, wish.card, step.is_earned(game))


def _obstacle(game: Story, scene: Scene, posed: TroublePosed) -> ObstacleView:
    trouble = game.pack.troubles[posed.trouble]
    return ObstacleView(
        number=posed.trouble,
        card=posed.card,
        text=game.words(posed),
        moves=[*trouble.moves],
        involves=[*trouble.involves],
        needs=1 + stakes.taken(game),
        hinders=stakes.hindrance(game),
        wins=_wins(game, scene, posed),
        costs=_costs(scene, trouble.costs),
    )


def _wins(game: Story, scene: Scene, posed: TroublePosed) -> Words:
    if scene.heist:
        last = scene.overcome == len(SCORE_PARTS) - 1
        return say("Win, and the Big Score is yours.") if last else say("Win, and you get further.")
    entry, card = game.pack.entry[posed.card], game.pack.mention(posed.card)
    if entry.taking.weapons:
        return say("Beat it with magic, a legendary weapon or study, and it is yours.")
    if entry.roles and set(entry.taking.by) != set(VIRTUES):
        moves = one_of(MOVES[move].name for move in entry.taking.by)
        return say("Win by {moves}, and {card} is within reach.", moves=moves, card=card)
    if entry.roles:
        return say("Win, and {card} is within reach.", card=card)
    if edge := game.pack.troubles[posed.trouble].edge:
        return say("Win an edge for the heist: {edge}.", edge=printed(edge.name))
    return say("Win, and the way is clear.")


def _costs(scene: Scene, cost: str) -> Words:
    if not scene.setbacks:
        return say("A failure may hurt, and its alarm makes the heist harder.")
    if scene.heist:
        return say("One more failure ends the heist.")
    return {
        "harm": say("Fail again, and it is lost and you are hurt."),
        "curse": say("Fail again, and it is lost and you are cursed."),
        "lose_item": say("Fail again, and it is lost, with an item of yours."),
        "nothing": say("Fail again, and it is lost."),
    }[cost]


def _maybe(game: Story, draw: Draw, card: str) -> MaybeView:
    if card in draw.counted:
        return MaybeView(card, "counted", say(""))
    if bar := draw.barred.get(card):
        return MaybeView(card, "barred", _why_barred(bar, card))
    if not draw.sorted:
        return MaybeView(card, "open", say(""))
    if draw.left >= len(draw.asks):
        return MaybeView(card, "unused", say("There were answers enough without it."))
    return MaybeView(card, "unused", say("It was not claimed, or not allowed."))


def _why_barred(bar: Bar, card: str) -> Words:
    match bar:
        case "no_sweetheart":
            return say("There is nobody here to fall in love with.")
        case "wrong_suit":
            return say("This trouble does not involve {theme}.", theme=INVOLVES[SUIT[card]])
        case "struck":
            return say("The table has struck this claim out.")


def _draw(game: Story, draw: Draw) -> DrawView:
    return DrawView(
        thief=draw.thief,
        move=draw.move,
        size=draw.size,
        asks=[AskView(ask.question.words(game.pack), ask.settled) for ask in draw.asks],
        cards=list(draw.cards),
        counted=list(draw.counted),
        answers=draw.answers,
        ally=draw.ally,
        used=list(draw.used),
        mark=draw.mark,
        resisting=draw.resisting,
        maybes=[_maybe(game, draw, card) for card in maybes(draw.cards) if draw.move not in WOUNDS],
        against=draw.against,
        against_cards=list(draw.against_cards),
    )
