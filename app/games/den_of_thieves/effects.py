"""The verbs of a card's scripts. A script is a flat list that runs once, so none can loop."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine import PackPart
from app.games.den_of_thieves.cards import BANDS, SUITS, Kind, Suit, spoken

Code = Annotated[str, Field(pattern=r"^(A|[2-9]|10|J|Q|K)[DHCS]$")]
Codes = Annotated[list[Code], Field(max_length=12)]
Line = Annotated[str, Field(min_length=1, max_length=300)]
Aside = Annotated[str, Field(max_length=300)]
Mark = Annotated[str, Field(pattern=r"^[a-z]{1,20}:[a-z0-9]{1,20}$")]


class Conditional(PackPart):
    """Anything on a card that may depend on what the card has drawn before."""

    when: Annotated[list[Mark], Field(max_length=4)] = []
    """Applies only if the card has one of these marks, such as "look:gold". Empty: always."""


class Verb(Conditional):
    """One step of a script. Its texts may hold {thief}, and {card} for the card last drawn."""

    tag: Annotated[str, Field(pattern=r"^[a-z]{0,20}$")] = ""
    """Marks the card with this step's result, as "tag:result"."""

    def results(self) -> list[str]:
        return []

    def describe(self) -> str:
        raise NotImplementedError


class BySuit(Verb):
    """Draw a card and read its suit's row. Results: gold, hearts, leaves, tongues."""

    verb: Literal["suit"]
    lead: Aside = ""
    """The words that every row continues."""
    rows: Annotated[list[Line], Field(min_length=4, max_length=4)]

    def results(self) -> list[str]:
        return list(SUITS.values())

    def describe(self) -> str:
        return "a draw by suit"


class ByNumber(Verb):
    """Draw a card and read a row. Results: low (2-6), high (7-10), face, ace."""

    verb: Literal["number"]
    lead: Aside = ""
    rows: Annotated[list[Line], Field(min_length=3, max_length=4)]
    """With three rows, an ace reads as a face."""

    def results(self) -> list[str]:
        return list(BANDS[: len(self.rows)])

    def describe(self) -> str:
        return "a draw by number"


class Choose(Verb):
    """Somebody picks a row. The house picks at random. Results: 1, 2 and so on."""

    verb: Literal["choose"]
    by: Literal["dealer", "antagonist", "protagonist"]
    question: Line
    lead: Aside = ""
    rows: Annotated[list[Line], Field(min_length=2, max_length=8)]
    open_ended: bool = False
    """The rows are suggestions, and a person may tell something else."""

    def results(self) -> list[str]:
        return [str(number + 1) for number in range(len(self.rows))]

    def describe(self) -> str:
        return f"a choice for the {self.by}"


class Seek(Verb):
    """Draw until a card matches, once through the deck at most. Results: found, missed."""

    verb: Literal["seek"]
    kinds: Annotated[list[Kind], Field(max_length=5)] = []
    suit: Suit | None = None
    cards: Codes = []
    """Only these match. With no kinds, suit or cards, any card does."""
    but: Codes = []
    """These never match."""
    another: bool = False
    """Nor does the card last drawn."""
    limit: Annotated[int, Field(ge=1, le=52)] = 52
    put: Literal["discard", "here", "beside", "wasteland", "anywhere", "for_the_scene"] = "discard"
    """`beside` prefers adjacent Wasteland and `anywhere` any; `wasteland` needs some adjacent."""
    remember: bool = False
    """The card's `reunion` script runs whenever the card found turns up again."""
    text: Line
    miss: Aside = ""

    def results(self) -> list[str]:
        return ["found", "missed"]

    def describe(self) -> str:
        wanted = [*self.kinds, *map(spoken, self.cards), *([self.suit] if self.suit else [])]
        most = f" of up to {self.limit} cards" if self.limit < 52 else ""
        return f"a search{most} ({' or '.join(wanted) or 'any card'})"


class Find(Verb):
    """The card last drawn is placed here, unless it is a person."""

    verb: Literal["find"]
    text: Line
    miss: Line

    def describe(self) -> str:
        return "the card drawn may be found here"


class Say(Verb):
    """Add a sentence to the brief."""

    verb: Literal["say"]
    text: Line

    def describe(self) -> str:
        return ""


class Accompanied(Verb):
    """Look for a companion of the thieves in the scene. Results: yes, no."""

    verb: Literal["accompanied"]
    cards: Codes

    def results(self) -> list[str]:
        return ["yes", "no"]

    def describe(self) -> str:
        return ""


class Lift(Verb):
    """Every thief in the scene loses 1 curse, once a scene."""

    verb: Literal["lift_curse"]

    def describe(self) -> str:
        return "−1 curse"


class Curse(Verb):
    """The thief is cursed."""

    verb: Literal["curse"]

    def describe(self) -> str:
        return "you are cursed"


class Teach(Verb):
    """The holder can cast spells while they have this card."""

    verb: Literal["spells"]
    school: Aside = ""
    """Empty: draw a suit, and choose one of its schools."""

    def describe(self) -> str:
        return f"spells ({self.school or 'draw for their suit'})"


class Romance(Verb):
    """The thief falls for somebody in the scene: +2 bond, or trust 4 in another thief."""

    verb: Literal["romance"]

    def describe(self) -> str:
        return "a romance with somebody in the scene (+2 bond, or your trust becomes 4)"


class Transport(Verb):
    """The thief leaves the scene, for any space but the centre."""

    verb: Literal["transport"]

    def describe(self) -> str:
        return "move your marker to any space but the centre"


class Approach(Verb):
    """A card on the map moves one space towards another."""

    verb: Literal["approach"]
    mover: Code | None = None
    """This card, if left out."""
    toward: Codes = []
    """The highest of these on the map. Empty: the Big Score."""
    carrying: bool = False
    """Items and persons on its space go with it."""

    def describe(self) -> str:
        goal = " or ".join(map(spoken, self.toward)) or "Big Score"
        return f"{'the ' + spoken(self.mover) if self.mover else 'it'} steps towards the {goal}"


class Hunt(Verb):
    """Draw: on 7-10 this card stalks the nearest thief; on a face or ace it draws thieves in."""

    verb: Literal["hunt"]

    def describe(self) -> str:
        return "it may stalk the nearest thief, or draw thieves to it"


class Cull(Verb):
    """If several persons share this space, the lowest that is not a face card is discarded."""

    verb: Literal["cull"]

    def describe(self) -> str:
        return "of several persons here, the lowest number is discarded"


class Lure(Verb):
    """The antagonist moves persons one space towards this card."""

    verb: Literal["lure"]
    persons: Annotated[int, Field(ge=1, le=4)]

    def describe(self) -> str:
        return f"{self.persons} persons step towards it"


Effect = Annotated[
    BySuit
    | ByNumber
    | Choose
    | Seek
    | Find
    | Say
    | Accompanied
    | Lift
    | Curse
    | Teach
    | Romance
    | Transport
    | Approach
    | Hunt
    | Cull
    | Lure,
    Field(discriminator="verb"),
]
Script = Annotated[list[Effect], Field(max_length=10)]
