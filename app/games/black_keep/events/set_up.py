"""The events of set-up."""

from app.engine import CardKey, Happening, Seat, Words, say
from app.games.black_keep.geometry.keep import Kind
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.terms import COMPASS


class SetUpBegan(Happening, tag="round.set_up"):
    first: Seat
    says = "Set-up"


class VaultLaid(Happening, tag="laid.vault"):
    seat: Seat
    side: CardKey
    says = "The vault is in the {side}."


class TileLaid(Happening, tag="laid.tile"):
    seat: Seat
    side: CardKey
    tile: int
    """Its place in the view's `layout`."""
    slot: int
    turns: int
    guards: list[Kind]

    def words(self, pack: KeepPack) -> Words:
        return say("To the {way}: the {side}.", self.facts(pack), way=COMPASS[self.slot])


class WaysChosen(Happening, tag="ways"):
    seat: Seat
    entry: int
    entry_side: CardKey
    exit: int
    exit_side: CardKey
    says = "{seat} will enter by the {entry_side} and leave by the {exit_side}."


class SlippedIn(Happening, tag="inside"):
    says = "The thieves are in the keep."
