"""What a player asks or claims, the dealer's no, and the table's mending."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from app.engine import (
    CardKey,
    Change,
    CountChanged,
    Happening,
    Seat,
    Words,
    all_of,
    place_of,
    printed,
    say,
    sentences,
)
from app.games.den_of_thieves.cards import CODES, INVOLVES, SUIT, spoken
from app.games.den_of_thieves.events.base import Character
from app.games.den_of_thieves.moves import BONUSES
from app.games.den_of_thieves.pack.model import DenPack

ALLY = "ally/"
"""Begins the claim that an ally is at hand."""


def claim_words(pack: DenPack, claim: str) -> Words:
    """A claim is a bonus's key, "ally/" and a name, a face card, or a power as "card/number"."""
    if claim in BONUSES:
        return say("{bonus}: +1 card", bonus=BONUSES[claim].name)
    if claim.startswith(ALLY):
        return say("help from {ally}", ally=pack.ally(claim.removeprefix(ALLY)))
    if claim in CODES:
        return say("{card}: it involves {theme}", card=spoken(claim), theme=INVOLVES[SUIT[claim]])
    card, _, power = pack.power(claim)
    return say("{card}: {power}", card=printed(pack.entry[card].name), power=power.summary)


class Objected(Happening, tag="objection"):
    seat: Seat
    """The dealer."""
    actor: Character
    claims: list[str]
    """Those that were struck out, as the prompt's options had them."""

    def words(self, pack: DenPack) -> Words:
        claims = all_of(claim_words(pack, claim) for claim in self.claims)
        return say("The dealer does not allow {claims}.", claims=claims)


class Wish(Struct, frozen=True):
    """Something that a thief, or the antagonist, needs the dealer's word for."""

    topic: Literal["take", "gift", "bribe", "rest", "wrap_up", "harm", "curse"]
    actor: Character
    card: CardKey | None = None
    """What they would win."""
    payment: CardKey | None = None

    def words(self, pack: DenPack) -> Words:
        facts = {"actor": self.actor.words()}
        if self.card:
            facts["card"] = pack.mention(self.card)
        if self.payment:
            facts["payment"] = pack.mention(self.payment)
        match self.topic:
            case "take":
                assert self.card
                terms = printed(pack.entry[self.card].taking.terms)
                return sentences([say("Has {actor} won {card}?", facts), terms])
            case "gift":
                return say("Is {payment} rare enough for {card}?", facts)
            case "bribe":
                return say("Is {payment} worth {actor}'s freedom?", facts)
            case "rest":
                return say("Can {actor} rest and heal here?", facts)
            case "wrap_up":
                return say("{actor:cap} would end the scene here. Is it over?", facts)
            case "harm":
                return say("The antagonist would have {actor} suffer harm. Is it so?", facts)
            case "curse":
                return say("The antagonist would have {actor} cursed. Is it so?", facts)


class Refused(Happening, tag="refused"):
    seat: Seat
    """The dealer."""
    wish: Wish
    says = "{wish} The dealer says: not yet."


class Amended(Happening, tag="amended"):
    """The dealer has corrected a thief's harm or curse."""

    seat: Seat
    actor: Character
    wound: str
    rating: int
    by: int

    def words(self, pack: DenPack) -> Words:
        if self.wound == "harm":
            return say("The dealer corrects {actor}'s harm to {rating}.", self.facts(pack))
        return say("The dealer corrects {actor}'s curse to {rating}.", self.facts(pack))

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return [CountChanged(place_of(self.actor.seat), self.wound, self.by)] if self.by else []


class QueryEvent(Happening):
    actor: Character
    """Whose claim it is."""
    claim: str

    def words(self, pack: DenPack) -> Words:
        return say(self.says, self.facts(pack), claim=claim_words(pack, self.claim))


class Queried(QueryEvent, tag="queried.asked"):
    seat: Seat
    says = "{seat} asks whether the story bears out {actor}'s claim. {claim:cap}."


class ClaimStood(QueryEvent, tag="queried.stands"):
    says = "{actor:cap}'s claim stands."


class Rewound(Happening, tag="rewound"):
    """The story is as it was before the move `since`. The events from there on no longer count."""

    seat: Seat
    since: int
    what: Literal["travel", "harm", "curse", "claim"]

    def words(self, pack: DenPack) -> Words:
        facts = self.facts(pack)
        match self.what:
            case "travel":
                return say("{seat} goes back to choose another way.", facts)
            case "harm":
                return say("{seat} takes back the harm, which was a slip.", facts)
            case "curse":
                return say("{seat} takes back the curse, which was a slip.", facts)
            case "claim":
                return say("{seat}'s claim is struck out, and the move is taken back.", facts)
