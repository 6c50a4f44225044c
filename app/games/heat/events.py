"""Everything that can happen in Heat."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from app.engine import (
    BANK,
    CardKey,
    CardsMoved,
    Change,
    CountChanged,
    Happening,
    MoneyMoved,
    Revealed,
    Seat,
    Words,
    all_of,
    named,
    place_of,
    printed,
    say,
)
from app.games.heat.pack.effects import BOARD, DECK, DISCARDS, Claim, Phase
from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import KINDS, Kind


class HeistBegan(Happening, tag="round"):
    heist: int
    heists: int
    way: Literal["left", "right"]

    def words(self, pack: HeatPack) -> Words:
        if self.way == "left":
            return say("Heist {heist} of {heists}: the draft goes left", self.facts(pack))
        return say("Heist {heist} of {heists}: the draft goes right", self.facts(pack))


class CardsPassed(Happening, tag="pass"):
    number: int
    passes: int
    takers: list[Seat]
    """Whom each seat passed to."""
    says = "Everybody passes a card and draws one ({number} of {passes})."

    def changes(self, pack: HeatPack) -> Iterable[Change]:
        for seat, taker in enumerate(self.takers):
            yield CardsMoved(place_of(seat), place_of(taker), 1)
        for seat in range(len(self.takers)):
            yield CardsMoved(DECK, place_of(seat), 1)


class Exchanged(Happening, tag="exchange"):
    """One seat's part in a pass."""

    seat: Seat
    card: CardKey
    to: Seat
    received: CardKey
    giver: Seat
    drawn: CardKey
    says = "You pass {card} to {to}, get {received} from {giver} and draw {drawn}."


class StageRevealed(Happening, tag="reveal"):
    """Each list has an entry for each seat."""

    stage: int
    cards: list[CardKey]
    targets: list[Seat | None]
    guesses: list[Kind | None]

    def words(self, pack: HeatPack) -> Words:
        plays = all_of(self._play(pack, seat) for seat in range(len(self.cards)))
        return say("Stage {stage}: {plays}.", stage=self.stage, plays=plays)

    def _play(self, pack: HeatPack, seat: int) -> Words:
        play = {"seat": named(seat), "card": printed(pack.name_of(self.cards[seat]))}
        if (target := self.targets[seat]) is None:
            return say("{seat} plays {card}", play)
        play["mark"] = named(target)
        if guess := self.guesses[seat]:
            return say("{seat} plays {card} on {mark} (naming {kind})", play, kind=KINDS[guess])
        return say("{seat} plays {card} on {mark}", play)

    def changes(self, pack: HeatPack) -> Iterable[Change]:
        return [Revealed(place_of(seat), card) for seat, card in enumerate(self.cards)]


class Deed(Struct):
    """What one effect of a card came to."""

    effect: int
    """Its place among the card's effects."""
    verb: str
    amount: int
    """0 if there was nothing left to take or give."""
    on: Seat
    what: Literal["money", "heat", "cards"] | None = None
    """What moved from `source` to `to`. Cancelling a card moves nothing."""
    source: str | None = None
    to: str | None = None

    def changes(self) -> Iterable[Change]:
        if not (self.amount and self.source and self.to):
            return
        if self.what == "heat":
            yield from _heat_moved(self.source, self.to, self.amount)
        else:
            moved = MoneyMoved if self.what == "money" else CardsMoved
            yield moved(self.source, self.to, self.amount)


def _heat_moved(source: str, to: str, amount: int) -> Iterable[Change]:
    return CountChanged(source, "heat", -amount), CountChanged(to, "heat", amount)


class CardActed(Happening, tag="phase"):
    """All that one seat's card did in one phase. With no deeds, its condition failed."""

    phase: Phase
    seat: Seat
    card: CardKey
    deeds: list[Deed]
    price: int
    """The price of Heat once these deeds, and all that were told before them, are done."""

    def words(self, pack: HeatPack) -> Words:
        if done := self._done(pack):
            return say("{card}: {seat} {deeds}.", self.facts(pack), deeds=all_of(map(_told, done)))
        return say("{card}: {seat} gets nothing ({why}).", self.facts(pack), why=self._why(pack))

    def changes(self, pack: HeatPack) -> Iterable[Change]:
        return [change for deed in self.deeds for change in deed.changes()]

    def victims(self, pack: HeatPack) -> list[int]:
        """The rivals to whom it did harm."""
        return [claim.on for claim in self._done(pack) if claim.effect.hostile]

    def _done(self, pack: HeatPack) -> list[Claim]:
        effects = pack.card[self.card].effects
        return [Claim(self.seat, effects[d.effect], d.amount, d.on) for d in self.deeds if d.amount]

    def _why(self, pack: HeatPack) -> Words:
        effects = pack.card[self.card].effects
        if self.deeds:
            return effects[self.deeds[0].effect].lack()
        return next(effect for effect in effects if effect.phase == self.phase).miss()


def _told(claim: Claim) -> Words:
    deed, reason = claim.effect.deed(claim), claim.effect.reason()
    return say("{deed} ({reason})", deed=deed, reason=reason) if reason else deed


class Drew(Happening, tag="draw"):
    seat: Seat
    cards: list[CardKey]
    says = "You draw {cards}."


class Discarded(Happening, tag="discard"):
    """Follows the account of the card that caused it, and shows what was lost."""

    seat: Seat
    cards: list[CardKey]
    by: Seat
    says = "{seat} discards {cards}."

    def changes(self, pack: HeatPack) -> Iterable[Change]:
        return [Revealed(DISCARDS, card) for card in self.cards]


class Shortage(Happening, tag="shortage"):
    """The board has too little Heat, so all who hold any return one and pay a fine."""

    due: int
    left: int
    holders: list[Seat]
    fine: int
    price: int
    """The price of Heat once these tokens are back."""
    phase: Phase = "B"
    seat: None = None
    says = (
        "{due} Heat is due and the board has {left}. "
        "Returning 1 Heat and paying ${fine}: {holders}."
    )

    def changes(self, pack: HeatPack) -> Iterable[Change]:
        for seat in self.holders:
            yield from _heat_moved(place_of(seat), BOARD, 1)
            yield MoneyMoved(place_of(seat), BANK, self.fine)
