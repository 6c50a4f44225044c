"""The state of a story. All of it is open, but for the deck's order and the face-down cards."""

from typing import Literal

from msgspec import Struct
from pydantic import Field

from app.engine import Game, Options, Words
from app.games.den_of_thieves.events.base import Character
from app.games.den_of_thieves.events.briefs import Briefed, BriefLine
from app.games.den_of_thieves.events.chapters import StoryEnded
from app.games.den_of_thieves.events.consequences import Befell, Faltered, LaidLow, Retired
from app.games.den_of_thieves.events.moves import Asked, MoveTold, Replied
from app.games.den_of_thieves.events.scenes import TroublePosed
from app.games.den_of_thieves.pack.model import DenPack

MOST_RATING = 4
GM = 0
"""The seat that deals every scene at a table with a fixed GM."""


class DenOptions(Options):
    dealer: Literal["house", "rotating", "first seat"] = Field(
        "house",
        title="Who deals",
        description="The house follows tables, so everybody can be a thief. Rotating: players "
        "outside each scene are its dealer and antagonist. First seat: a fixed GM with no thief.",
    )
    rounds_before_score: int = Field(
        4,
        ge=0,
        le=8,
        title="Rounds before the Big Score opens",
        description="A house rule, so that the story has a middle. 0 opens it from the start.",
    )
    rounds_for_score: int = Field(
        5,
        ge=0,
        le=20,
        title="Rounds to pull it off",
        description="A house limit: this many rounds after it opens, the Big Score is gone. "
        "0 sets no limit, as in the book.",
    )
    thieves_each: int = Field(
        1,
        ge=1,
        le=3,
        title="Thieves for each player",
        description="A player with several still has one turn, and chooses whose scene it is.",
    )


class Held(Struct):
    card: str
    role: str
    """An item, a companion, or a location that the thief has access to."""
    flipped: bool = False
    owed: bool = False


class Spell(Struct):
    school: str
    """As the pack words it."""
    suit: str = ""
    source: str = ""
    """The card that grants it, if a token did not."""


class Bond(Struct):
    name: str
    rating: int


class Thief(Struct):
    id: int
    seat: int
    name: str
    look: str
    """As it was typed. A ready-made thief looks as their card says."""
    ratings: dict[str, int]
    slots: list[list[str]]
    """For each special bonus, the characteristics that it may be for."""
    bonuses: list[str]
    tokens: list[str]
    card: str | None = None
    trust: dict[int, int] = {}
    bonds: list[Bond] = []
    bond_points: int = 4
    declared: list[str] = []
    """Those on whom bond points have been spent, which is done once."""
    held: list[Held] = []
    spells: list[Spell] = []
    harm: int = 0
    curse: int = 0
    at: int | None = None
    scenes: int = 0
    retired: bool = False
    familiar: str = ""

    @property
    def character(self) -> Character:
        return Character(self.id, self.seat, self.name, self.card, self.familiar)

    @property
    def called(self) -> Words:
        return self.character.words()

    @property
    def title(self) -> Words:
        return self.character.title()

    @property
    def items(self) -> list[str]:
        return [held.card for held in self.held if held.role == "item"]

    def holding(self, card: str) -> Held | None:
        return next((held for held in self.held if held.card == card), None)

    def bond_with(self, name: str) -> int:
        return next((bond.rating for bond in self.bonds if bond.name == name), 0)


class Ask(Struct):
    """One question of a move."""

    question: Asked
    settled: bool | None = None
    """True in the drawer's favour, False against them."""


Bar = Literal["no_sweetheart", "wrong_suit", "struck"]


class Draw(Struct):
    thief: int
    move: str
    size: int = 0
    asks: list[Ask] = []
    cards: list[str] = []
    counted: list[str] = []
    """The maybes that became answers."""
    answers: int = 0
    ally: str = ""
    used: list[str] = []
    """The cards whose powers have gone into it."""
    mark: int | None = None
    """The thief who is being manipulated, where it is a thief."""
    resisting: int | None = None
    """The thief whose manipulation this resists, and who picks its consequences."""
    faces: bool = False
    """It can overcome the trouble, so it can also fail against it."""
    against: int = 0
    """The answers that the trouble and the house take away."""
    against_cards: list[str] = []
    helped: bool = False
    barred: dict[str, Bar] = {}
    """The maybes that cannot be claimed, and why."""
    sorted: bool = False
    """Its maybes have been claimed or let go."""

    @property
    def left(self) -> int:
        """The answers that there are to give to its questions."""
        return max(0, self.answers - self.against)


class Scene(Struct):
    lead: int
    at: int
    dealer: int | None
    antagonist: int | None
    """None, here and for the dealer, is the house."""
    cast: list[int]
    out: list[int] = []
    brief: list[list[BriefLine]] = []
    """The paragraphs that were told before the scene was framed."""
    framed: bool = False
    guided: bool = False
    """The house's tables supply the troubles and the replies."""
    heist: bool = False
    obstacle: TroublePosed | None = None
    """The trouble that stands in the way."""
    overcome: int = 0
    setbacks: int = 0
    lost: bool = False
    """The latest trouble got the better of the thieves."""
    successes: list[str] = []
    swayed: bool = False
    draws: list[Draw] = []
    """The latest move's draws, the main one first."""
    claims: list[str] = []
    """What a player has claimed, and the dealer has not struck out."""
    insight: list[int] = []
    helped: list[tuple[int, str]] = []
    """Each thief and ally where the ally came to help."""
    done: list[str] = []
    """What may happen only once a scene."""
    passing: list[tuple[str, int]] = []
    """Cards that were placed for this scene alone, and where."""
    beats: int = 0
    over: bool = False
    actions: dict[int, int] = {}
    """How many of the beats each seat has taken."""
    earned: list[str] = []
    """The cards that a success has put within reach."""
    forfeit: list[str] = []
    """The cards that a lost trouble has put out of it."""
    aces_to_tell: list[tuple[str, str, int]] = []
    """Each ace, script and thief that waits for a pause, so as not to break into the action."""
    bonds_moved: dict[str, int] = {}
    """How far each bond has moved, by "thief/name"."""


class Edge(Struct):
    """What overcoming a trouble has won for the heist."""

    trouble: int
    thief: int
    spent: bool = False


FromAList = Befell | Faltered | LaidLow | Retired | MoveTold | Replied
Redrawable = Briefed | FromAList


class Checkpoint(Struct):
    """The story as it was before a slip that can still be taken back, or a move open to query."""

    what: Literal["travel", "harm", "curse", "claim"]
    seat: int
    since: int
    before: "State"
    said: int
    """How long the state's `said` was. It only grows, so `before` need not hold it."""
    claims: list[tuple[int, str]] = []
    """Each thief, and what they claimed on their own word."""
    open: bool = True


class State(Struct):
    deck: list[str]
    cells: list[list[str]]
    """The face-up cards on each of the 25 spaces, row by row."""
    face_down: dict[int, str] = {}
    discards: list[str] = []
    aside: list[str] = []
    """Cards that are drawn and not yet settled."""
    aces: list[str] = []
    score: list[str] = []
    targets: list[str] = []
    """The Big Score's location, person and item."""
    thieves: list[Thief] = []
    marks: dict[str, dict[str, str]] = {}
    lore: dict[str, list[BriefLine]] = {}
    """What this story has settled about each card's identity."""
    paragraph: Briefed | None = None
    """The paragraph of the brief that is being written. It is told before the move ends."""
    remembered: dict[str, str] = {}
    rivals: dict[str, str] = {}
    """For a contested card, the person who has yet to be thwarted."""
    troubles_seen: list[int] = []
    round: int = 0
    scenes: int = 0
    turn: int | None = None
    scene: Scene | None = None
    polled: int = 0
    """The last round in which somebody proposed to end the story."""
    crew: list[int] = []
    """The thieves who pulled off the Big Score."""
    betrayals: list[int] = []
    alarm: int = 0
    edges: list[Edge] = []
    heists_begun: int = 0
    heists_failed: int = 0
    ending: StoryEnded | None = None
    said: list[int] = []
    """A checksum of each sentence that the story has had."""
    wordings: dict[str, int] = {}
    """For each kind of event whose sentences take turns, how often it has come."""
    slots: int = 0
    recent: list[Redrawable] = []
    """The latest lines that can be drawn again."""
    checkpoint: Checkpoint | None = None
    this_turn: list[str] = []
    """What a seat may do only once a turn. Going back to a checkpoint does not forget it."""


Story = Game[State, DenPack, DenOptions]


def scene_of(game: Story) -> Scene:
    assert game.state.scene
    return game.state.scene


def living(game: Story, seat: int | None = None) -> list[Thief]:
    return [t for t in game.state.thieves if not t.retired and seat in (None, t.seat)]


def standing(game: Story) -> list[Thief]:
    """The thieves who can still act in the scene, its lead first."""
    scene = scene_of(game)
    return [game.state.thieves[one] for one in scene.cast if one not in scene.out]


def first_time(game: Story, what: str) -> bool:
    """Note something that may happen once a scene, and say whether it still could."""
    done = scene_of(game).done
    if fresh := what not in done:
        done.append(what)
    return fresh


def score_is_open(game: Story) -> bool:
    return game.state.round > game.options.rounds_before_score


def last_round(game: Story) -> int:
    """0 where there is no limit."""
    options = game.options
    return options.rounds_for_score and options.rounds_before_score + options.rounds_for_score


def applies(game: Story, card: str, when: list[str]) -> bool:
    marks = game.state.marks.get(card, {})
    return not when or any(f"{tag}:{result}" in when for tag, result in marks.items())
