"""How Treasures slow the thieves who carry them."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine import Icon, Words, one_of, say
from app.games.black_keep.events.thieves import Exposed
from app.games.black_keep.geometry.hexes import towards
from app.games.black_keep.guards import HUNTING, Marker
from app.games.black_keep.pack.effects import Penalty
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.play.lookout import Burdened
from app.games.black_keep.state import Match


class Rattle(Penalty):
    """Each movement card makes the guards on the thief's tile Alert."""

    trigger = "movement card"
    noisy = True
    picture = "armour"
    verb: Literal["rattle"]

    def icons(self) -> list[Icon]:
        return [Icon("step"), Icon("noise", sign="→")]

    def describe(self) -> Words:
        return say("Each movement card that you play is a noise to every guard on your tile.")

    def apply(self, game: Match, use: Burdened, /) -> None:
        lookout, tile_of = use.lookout, use.lookout.keep.tile_of
        for guard in use.guards:
            if tile_of[guard.hex] == tile_of[use.thief.hex]:
                lookout.hear(guard, lookout.noises)


_FORBIDDEN = {card.action: card.name for card in THIEF_CARDS.values()}


class Forbid(Penalty):
    """Some cards do nothing. Direction cards and Rest always work, so there is a way out."""

    picture = "hammer"
    verb: Literal["forbid"]
    cards: Annotated[
        list[Literal["run", "hide", "pick_pocket", "arrow"]], Field(min_length=1, max_length=4)
    ]
    """`arrow` is the Rope Arrow and every Guard card that is marked as an arrow."""

    def icons(self) -> list[Icon]:
        return [Icon(card.removeprefix("pick_"), sign="×") for card in self.cards]

    def describe(self) -> Words:
        names = (say("any Arrow") if card == "arrow" else _FORBIDDEN[card] for card in self.cards)
        return say("You cannot use {cards}.", cards=one_of(names))

    def forbids(self, card: str) -> bool:
        return card in self.cards


class Shine(Penalty):
    """Guards on the thief's tile turn towards the thief after they move."""

    trigger = "guard's move"
    picture = "lantern"
    verb: Literal["shine"]

    def icons(self) -> list[Icon]:
        return [Icon("light"), Icon("guard", sign="→")]

    def describe(self) -> Words:
        return say(
            "After they move, Bored, Interested and Alert guards on your tile turn towards you."
        )

    def apply(self, game: Match, use: Burdened, /) -> None:
        tile_of, light = use.lookout.keep.tile_of, use.thief.hex
        for guard in use.guards:
            heeds = guard.status != "distracted" and guard.status not in HUNTING
            if heeds and tile_of[guard.hex] == tile_of[light]:
                guard.facing = towards(guard.hex, light, guard.facing)


class Expose(Penalty):
    """The thief's marker follows the thief."""

    trigger = "cards resolved"
    picture = "sword"
    verb: Literal["expose"]

    def icons(self) -> list[Icon]:
        return [Icon("marker")]

    def describe(self) -> Words:
        return say("Your marker always shows where you really are.")

    def apply(self, game: Match, use: Burdened, /) -> None:
        markers, here = game.state.watch.markers, use.thief.hex
        marker, markers[use.seat] = markers[use.seat], Marker(here, "exposed")
        came_from = marker.hex if marker else None
        if came_from != here:
            place = use.lookout.keep.references[here]
            exposed = Exposed(use.seat, here, place, use.thief.treasure, came_from)
            use.lookout.announce(exposed, moment=False)
