"""Everybody sees the same table. Nobody, the dealer included, sees the deck or a face-down card."""

from msgspec import Struct

from app.engine import CardKey, Seat, View, Worded, Wording, printed, sentences
from app.games.den_of_thieves.events.protagonists import looks
from app.games.den_of_thieves.events.scenes import TroublePosed
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.play.troubles import SETBACKS
from app.games.den_of_thieves.state import Draw, Scene, Story, Thief, last_round


class HeldView(Struct):
    card: CardKey
    role: str
    flipped: bool
    owed: bool


class SpellView(Worded):
    school: Wording
    suit: str
    source: str


class BondView(Struct):
    name: str
    rating: int


class ThiefView(Worded):
    id: int
    seat: Seat
    name: Wording
    look: Wording
    ratings: dict[str, int]
    slots: list[list[str]]
    bonuses: list[str]
    tokens: list[str]
    card: CardKey | None
    trust: dict[int, int]
    bonds: list[BondView]
    bond_points: int
    declared: list[str]
    held: list[HeldView]
    spells: list[SpellView]
    harm: int
    curse: int
    at: int | None
    scenes: int
    retired: bool


class AskView(Worded):
    text: Wording
    settled: bool | None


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


class ObstacleView(Worded):
    number: int
    card: CardKey
    text: Wording
    moves: list[str]
    involves: list[str]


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


class Public(Worded):
    round: int
    opens: int
    """The round from which the Big Score can be entered."""
    last_round: int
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


class Private(Struct):
    """No seat knows anything that the others do not."""


SeatView = View[Public, Private]


def public(game: Story) -> Public:
    state, pack = game.state, game.pack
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
        thieves=[_thief(pack, thief) for thief in state.thieves],
        scene=_scene(game, state.scene) if state.scene else None,
    )


def _thief(pack: DenPack, thief: Thief) -> ThiefView:
    return ThiefView(
        id=thief.id,
        seat=thief.seat,
        name=thief.called,
        look=looks(pack, thief.card, thief.look),
        ratings=dict(thief.ratings),
        slots=[list(stats) for stats in thief.slots],
        bonuses=list(thief.bonuses),
        tokens=list(thief.tokens),
        card=thief.card,
        trust=dict(thief.trust),
        bonds=[BondView(bond.name, bond.rating) for bond in thief.bonds],
        bond_points=thief.bond_points,
        declared=list(thief.declared),
        held=[HeldView(one.card, one.role, one.flipped, one.owed) for one in thief.held],
        spells=[SpellView(printed(one.school), one.suit, one.source) for one in thief.spells],
        harm=thief.harm,
        curse=thief.curse,
        at=thief.at,
        scenes=thief.scenes,
        retired=thief.retired,
    )


def _scene(game: Story, scene: Scene) -> SceneView:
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
        obstacle=_obstacle(game, scene.obstacle) if scene.obstacle else None,
        overcome=scene.overcome,
        setbacks=scene.setbacks,
        lost=scene.lost,
        successes=list(scene.successes),
        swayed=scene.swayed,
        draws=[_draw(game.pack, draw) for draw in scene.draws],
        claims=list(scene.claims),
        insight=list(scene.insight),
        helped=list(scene.helped),
        done=list(scene.done),
        passing=list(scene.passing),
        beats=scene.beats,
        over=scene.over,
    )


def _obstacle(game: Story, posed: TroublePosed) -> ObstacleView:
    trouble, text = game.pack.troubles[posed.trouble], game.words(posed)
    return ObstacleView(posed.trouble, posed.card, text, [*trouble.moves], [*trouble.involves])


def _draw(pack: DenPack, draw: Draw) -> DrawView:
    return DrawView(
        thief=draw.thief,
        move=draw.move,
        size=draw.size,
        asks=[AskView(ask.question.words(pack), ask.settled) for ask in draw.asks],
        cards=list(draw.cards),
        counted=list(draw.counted),
        answers=draw.answers,
        ally=draw.ally,
        used=list(draw.used),
        mark=draw.mark,
        resisting=draw.resisting,
    )
