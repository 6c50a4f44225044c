"""The shape of a Black Keep pack."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from app.engine import AnyVerb, CardFace, Pack, PackPart, Words, printed, say
from app.engine.packs import Name, Prose, key_of, require_distinct
from app.games.black_keep.geometry.floor_plans import CRESCENT, CROWN, TILE, Plan, read_plan
from app.games.black_keep.geometry.hexes import name_of
from app.games.black_keep.geometry.keep import GridReference
from app.games.black_keep.pack.effects import Effect, Penalty
from app.games.black_keep.pack.glossary import GLOSSARY
from app.games.black_keep.pack.pictures import ROOMS, VAULTS, picture_of, room_of
from app.games.black_keep.pack.thief_cards import EXIT_CARD, THIEF_CARDS, thief_faces

MOST_PLAYERS = 3

Route = Annotated[str, Field(max_length=200)]


class GuardCard(PackPart):
    """A card that is bought or pickpocketed, and played once in place of a Thief card."""

    name: Name
    copies: Annotated[int, Field(ge=1, le=12)]
    cost: Annotated[int, Field(ge=1, le=3)]
    """In Gold Coins, when it lies face up."""
    effect: Annotated[Effect, AnyVerb()]
    arrow: bool = False
    """Whether a Treasure that forbids arrows forbids this card."""
    flavour: Prose = ""

    @cached_property
    def text(self) -> Words:
        return self.effect.describe()


class Treasure(PackPart):
    """What a thief has come for. It slows them once they carry it off the Vault Hex."""

    name: Name
    penalty: Annotated[Penalty, AnyVerb()]
    instead_of: Name | None = None
    """The Treasure that it stands in for when Treasures are evened. It is dealt only then."""
    flavour: Prose = ""


class VaultSide(PackPart):
    """One side of the vault tile."""

    name: Name
    drawing: Annotated[str, Field(max_length=1000)]
    """The 43 hexes on 13 lines: `.` floor, `#` wall, `+` Special Hex, and `V` at the centre."""
    loop: Route
    """The Wandering guard's hexes in the order walked, such as "E3 F3 F4 E5 D4 D3"."""
    flavour: Prose = ""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        try:
            self.plan()
        except ValueError as fault:
            raise ValueError(f"the map '{self.name}': {fault}") from None
        return self

    def plan(self) -> Plan:
        return read_plan(self.name, self.drawing, CROWN, self.loop, None)


class MapSide(VaultSide):
    """One side of a map tile."""

    drawing: Annotated[str, Field(max_length=1000)]
    """The 43 hexes on 13 lines: `.` floor, `#` wall, `+` Special Hex, `C` the Stationary guard."""
    patrol: Route
    """The Patrolling guard's hexes, from the star to the shield."""

    def plan(self) -> Plan:
        return read_plan(self.name, self.drawing, CRESCENT, self.loop, self.patrol)


class MapTile(PackPart):
    """A tile that is dealt to a player, who lays it either side up."""

    sides: Annotated[list[MapSide], Field(min_length=1, max_length=2)]


class KeepPack(Pack):
    glossary = GLOSSARY

    vault: Annotated[list[VaultSide], Field(min_length=1, max_length=2)]
    """The sides of the vault tile."""
    tiles: Annotated[list[MapTile], Field(max_length=12)]
    treasures: Annotated[list[Treasure], Field(max_length=20)]
    cards: Annotated[list[GuardCard], Field(min_length=1, max_length=40)]
    """The Guard cards."""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        usual = self.treasure_set(even=False)
        replaced = [prize.instead_of for prize in self.treasures if prize.instead_of]
        for name in replaced:
            if key_of(name) not in usual or list(map(key_of, replaced)).count(key_of(name)) > 1:
                raise ValueError(
                    f"`instead_of` cannot be '{name}': name one of the other Treasures, once"
                )
        for field, count in ("tiles", len(self.tiles)), ("treasures", len(usual)):
            if count < MOST_PLAYERS:
                raise ValueError(f"each of {MOST_PLAYERS} players needs one: add more `{field}`")
        names: list[str] = [EXIT_CARD, *(card.name for card in THIEF_CARDS.values())]
        names += [card.name for card in self.cards] + [prize.name for prize in self.treasures]
        require_distinct(names + [side.name for side in self.sides], "card or map")
        return self

    @property
    def sides(self) -> list[VaultSide]:
        return [*self.vault, *(side for tile in self.tiles for side in tile.sides)]

    @cached_property
    def card(self) -> dict[str, GuardCard]:
        return {key_of(card.name): card for card in self.cards}

    @cached_property
    def treasure(self) -> dict[str, Treasure]:
        return {key_of(treasure.name): treasure for treasure in self.treasures}

    @cached_property
    def plan(self) -> dict[str, Plan]:
        return {key_of(side.name): side.plan() for side in self.sides}

    def treasure_set(self, *, even: bool) -> list[str]:
        """The Treasures that a game deals from."""
        prizes = self.treasure.items()
        stand_ins = {key_of(prize.instead_of): key for key, prize in prizes if prize.instead_of}
        usual = [key for key, prize in prizes if not prize.instead_of]
        return [stand_ins.get(key, key) for key in usual] if even else usual

    def deck(self) -> list[str]:
        return [key for key, card in self.card.items() for _ in range(card.copies)]

    @cached_property
    def title(self) -> dict[str, Words]:
        """The name of every card, Treasure and side of a tile, by its key."""
        parts: list[GuardCard | Treasure | VaultSide] = [*self.cards, *self.treasures, *self.sides]
        titles = {key_of(part.name): printed(part.name) for part in parts}
        return titles | {key: card.name for key, card in THIEF_CARDS.items()}

    def name_of(self, key: str) -> str:
        return str(self.title[key])

    def composed_texts(self) -> Iterator[str]:
        """The hexes' names. A tile can be laid any way round, so any square may be floor."""
        for side in self.sides:
            yield from (str(GridReference(side.name, name_of(at), at)) for at in TILE)

    def catalog(self) -> list[CardFace]:
        cards = [
            CardFace(
                key,
                self.title[key],
                say("Guard cards"),
                card.text,
                card.copies,
                printed(card.flavour),
                {"icon": card.effect.verb, "cost": card.cost}
                | card.effect.model_dump(include={"range"}),
                picture_of(card.name, card.effect.picture),
                card.effect.icons(),
            )
            for key, card in self.card.items()
        ]
        treasures = [
            CardFace(
                key,
                self.title[key],
                say("Evened Treasures, house-made") if prize.instead_of else say("Treasures"),
                prize.penalty.describe(),
                flavour=printed(prize.flavour),
                picture=picture_of(prize.name, prize.penalty.picture),
                icons=prize.penalty.icons(),
            )
            for key, prize in self.treasure.items()
        ]
        return [*thief_faces(), *cards, *treasures, *map(self._map_face, self.sides)]

    def _map_face(self, side: VaultSide) -> CardFace:
        plan = self.plan[key := key_of(side.name)]
        walls = [place for place in TILE if place not in plan.floor + plan.special]
        facts = {"floor": plan.floor, "special": plan.special, "walls": walls}
        facts |= {"stationary": plan.post, "patrolling": plan.patrol, "wandering": plan.loop}
        counts = {"walls": len(walls), "special": len(plan.special)}
        text = say("Walls: {walls}. Special Hexes: {special}.", counts)
        looks = ROOMS if isinstance(side, MapSide) else VAULTS
        picture, flavour = room_of(side.name, self.sides.index(side), looks), printed(side.flavour)
        return CardFace(key, self.title[key], say("Map tiles"), text, 1, flavour, facts, picture)
