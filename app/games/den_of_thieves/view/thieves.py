"""A thief's sheet."""

from msgspec import Struct

from app.engine import CardKey, Correctable, Seat, Worded, Wording, printed, say
from app.games.den_of_thieves.events.protagonists import looks
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.play.protagonists.making import LONGEST_LOOK, LONGEST_NAME
from app.games.den_of_thieves.state import Thief
from app.games.den_of_thieves.wording import capitalised


class HeldView(Struct):
    card: CardKey
    role: str
    flipped: bool
    owed: bool


class SpellView(Worded):
    school: Wording
    suit: str
    source: str


class BondView(Worded):
    name: str
    rating: int
    label: Wording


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


def thief_view(pack: DenPack, thief: Thief) -> ThiefView:
    return ThiefView(
        id=thief.id,
        seat=thief.seat,
        name=thief.title,
        look=looks(pack, thief.character, thief.look),
        ratings=dict(thief.ratings),
        slots=[list(stats) for stats in thief.slots],
        bonuses=list(thief.bonuses),
        tokens=list(thief.tokens),
        card=thief.card,
        trust=dict(thief.trust),
        bonds=[
            BondView(one.name, one.rating, capitalised(pack.ally(one.name))) for one in thief.bonds
        ],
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


def typed_words(thief: Thief) -> list[Correctable]:
    if thief.card:
        return []
    return [
        Correctable(f"thieves/{thief.id}/name", thief.seat, say("Name"), 1, LONGEST_NAME),
        Correctable(f"thieves/{thief.id}/look", thief.seat, say("Looks"), 0, LONGEST_LOOK),
    ]
