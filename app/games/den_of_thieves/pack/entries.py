"""One card's entry in a scenario deck."""

import re
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.engine import CardFace, PackPart, Words, commas, lines, printed, say, verbatim
from app.engine.packs import Name, Prose
from app.games.den_of_thieves.cards import BAND, KIND_NAMES, SUIT, SUIT_NAMES, Kind, spoken
from app.games.den_of_thieves.moves import (
    BONUSES,
    STATS,
    TOKEN_FOR,
    VIRTUES,
    Stat,
    Token,
    Virtue,
    bonuses_for,
)
from app.games.den_of_thieves.pack.effects import (
    Code,
    Codes,
    Conditional,
    Effect,
    Line,
    Mark,
    OptionalLine,
    Script,
)
from app.games.den_of_thieves.pack.powers import FacePower, NumberPower, Power
from app.games.den_of_thieves.wording import capitalised, in_a_sentence

Rating = Annotated[int, Field(ge=1, le=4)]
GaolOutcome = Literal["bribe", "beating", "another_leaves", "stay"]

OCCASIONS = {
    "identity": say("When first met"),
    "scene": say("In a scene"),
    "each_turn": say("Every dealer phase"),
    "gained": say("When gained"),
    "contested": say("When first reached for"),
    "sacrificed": say("When sacrificed"),
    "reunion": say("When the one it names turns up"),
    "played": say("When put into play"),
    "meeting": say("While in play, for each person met"),
    "covered": say("When another ace covers it"),
}


class Offer(Conditional):
    """Something that a thief may choose to do with the card."""

    label: Name
    script: Script
    repeats: bool = False
    """It can be done more than once a scene."""
    here: bool = False
    """It can be done only where the card lies on the map, and not by a holder."""
    held: bool = False
    """It can be done only by a holder."""
    once: bool = False
    """It can be done once in a story."""


class Taking(PackPart):
    """What it takes to make an item or a person your own."""

    only: Annotated[list[Literal["item", "companion"]], Field(max_length=2)] | None = None
    """What it may be taken as, where its kinds do not say. Empty: it cannot be taken."""
    terms: OptionalLine = ""
    """What the dealer is asked to confirm."""
    by: Annotated[list[Virtue], Field(min_length=1, max_length=4)] = list(VIRTUES)
    """When the house deals, one of these moves must have come off in the scene."""
    weapons: Codes = []
    """With any, that move counts only for a thief who holds one, who casts a spell that they
    know, or who has studied the card in the scene and so found its weakness."""
    gift: bool = False
    """Giving up an item will do instead."""
    by_token: bool = True
    """Whether a token's search stops at this card."""


class Gaol(PackPart):
    """A thief who starts a turn here draws a suit instead of moving."""

    rows: Annotated[list[Line], Field(min_length=4, max_length=4)]
    outcomes: Annotated[list[GaolOutcome], Field(min_length=4, max_length=4)]
    """For gold, hearts, leaves and tongues."""
    freed_by: Codes = []
    """Companions who can get a thief out."""


class ReadyMade(PackPart):
    """The card as a protagonist."""

    name: Name | None = None
    """The card's own, if left out."""
    short: Name | None = None
    """For under a small picture, and for the story to go on with: ten letters or so."""
    ratings: tuple[Rating, Rating, Rating, Rating]
    """Danger, Magic, Persuasion and Stealth."""
    bonus_for: Annotated[
        list[Annotated[list[Stat], Field(min_length=1, max_length=4)]], Field(max_length=4)
    ] = []
    """For each special bonus, the characteristics that it may be for. Empty: the lowest."""
    bonuses: Annotated[list[Name], Field(min_length=1, max_length=4)]
    """The bonuses that it starts with, which its player may change before the first turn."""
    tokens: Annotated[list[Token], Field(max_length=4)] = []
    """Empty: two for the highest characteristic."""
    motive: OptionalLine = ""
    """Why this one is after the Big Score. It is told in place of the card's flavour."""
    rich: Annotated[list[Line], Field(max_length=8)] = []
    """Epilogues of its own, for having pulled off the Big Score."""
    poor: Annotated[list[Line], Field(max_length=8)] = []
    """The same for having missed it."""

    @property
    def slots(self) -> list[list[str]]:
        lowest = STATS[self.ratings.index(min(self.ratings))]
        return [list(stats) for stats in self.bonus_for] or [[lowest]]

    @property
    def purse(self) -> list[str]:
        return list(self.tokens or [TOKEN_FOR[STATS[self.ratings.index(max(self.ratings))]]] * 2)


class Entry(PackPart):
    """A card of the scenario deck."""

    card: Code
    """Its rank, then D (gold), H (hearts), C (leaves) or S (tongues)."""
    name: Name
    called: Name | None = None
    """How a sentence names it, if the name will not do: sentences take it as one thing."""
    place: Name | None = None
    """How a sentence names it as somewhere that a thief has a way into, if that differs."""
    kinds: Annotated[list[Kind], Field(min_length=1, max_length=3)]
    flavour: Prose = ""
    described: OptionalLine = ""
    """Follows the sentence that first names it in the story. Empty: its flavour does."""
    arrival: OptionalLine = ""
    """How a thief first comes to it, where the pack's `arrivals` will not do."""
    found: OptionalLine = ""
    """How a thief has it from a location token. It is told in place of the description."""
    obtained: OptionalLine = ""
    """How a thief has it from an item token, if it is no thing to buy or pawn."""
    stronghold: Name | None = None
    """Where the prize is kept when this is the Big Score's location, if the name will not do."""
    notes: Prose = ""
    """Permissions that live in the story alone."""
    at_heist: OptionalLine = ""
    """How the story tells that its holder uses it in the heist."""
    bulky: bool = False
    """As the Big Score's prize, it is too large for a trouble that is marked `small`."""
    talks: bool = True
    """A person who does not is never gossiped with, found in a crowd, or the Score's owner."""
    keeps: bool = True
    """A person who does not is never the Score's owner."""
    identity: Script = []
    """Runs once, when the card is first in a scene or gained. Its results are kept."""
    scene: Script = []
    """Runs for every scene on the card."""
    each_turn: Script = []
    """Runs in every dealer phase while the card is face up on the map, or is the ace in play."""
    order: Annotated[int, Field(ge=0, le=99)] = 50
    """Lower goes first in the dealer phase."""
    gained: Script = []
    """Runs when a thief takes the card."""
    contested: Script = []
    """Runs when a thief first tries to take it. A card that this puts here must be thwarted."""
    sacrificed: Script = []
    """Runs when the card is given up for one of its powers."""
    reunion: Script = []
    """Runs, once a scene, when the card that this one remembers turns up. {who} is that card."""
    played: Script = []
    """Runs when this ace is put into play."""
    meeting: Script = []
    """Runs for each person in a scene while this ace is in play. {who} is the person."""
    covered: Script = []
    """Runs when another ace is played over this one."""
    offers: Annotated[list[Offer], Field(max_length=4)] = []
    powers: Annotated[list[Power], Field(max_length=6)] = []
    """They replace a number card's usual sacrifice or flip. A face card keeps its suit's answer."""
    one_power: bool = False
    """Its powers are alternatives: a move may use only one."""
    taking: Taking = Taking()
    at_peace: Annotated[list[Mark], Field(max_length=4)] = []
    """While the card has one of these marks, the house makes no trouble out of it."""
    romance: bool = True
    """Whether the card can be in a romance, as a thief or as one of the supporting cast."""
    gaol: Gaol | None = None
    resents: bool = False
    """A scene with it and no successful Manipulate marks it "met:unswayed"."""
    thief: ReadyMade | None = None

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        verbs = [verb for script in self.scripts.values() for verb in script]
        marks = {f"{verb.tag}:{result}" for verb in verbs for result in verb.results()}
        conditions = [part.when for part in (*verbs, *self.offers, *self.powers)]
        for when in (*conditions, self.at_peace):
            for mark in set(when) - marks - {"met:unswayed"}:
                raise ValueError(
                    f"'{self.name}' waits for the mark '{mark}', which none of its steps gives: "
                    "add that `tag` to a step, or correct the `when`"
                )
        if self.thief:
            allowed = [bonuses_for(stats) for stats in self.thief.slots]
            chosen = self.thief.bonuses
            if len(chosen) != len(allowed) or any(
                b not in a for b, a in zip(chosen, allowed, strict=True)
            ):
                raise ValueError(f"'{self.name}' needs one bonus from each of {allowed}")
        return self

    @cached_property
    def scripts(self) -> dict[str, list[Effect]]:
        offers = {f"offer{number}": offer.script for number, offer in enumerate(self.offers)}
        return {occasion: getattr(self, occasion) for occasion in OCCASIONS} | offers

    @cached_property
    def mention(self) -> str:
        """The name as it stands in the middle of a sentence."""
        return self.called or in_a_sentence(self.name)

    @cached_property
    def short_name(self) -> str:
        """The name as it stands on a small card."""
        return re.sub(r"^(A|An|The) ", "", self.name)

    @cached_property
    def who(self) -> str:
        """The same for the card as a person."""
        return self.mention if self.person_name == self.name else in_a_sentence(self.person_name)

    @cached_property
    def familiar(self) -> str:
        """The same once the story has introduced them: Sala, say, or the Painter."""
        if not (self.thief and self.thief.short):
            return self.who
        return f"the {self.thief.short}" if self.who.startswith("the ") else self.thief.short

    @cached_property
    def may_keep(self) -> bool:
        return self.talks and self.keeps

    @cached_property
    def met_as(self) -> Kind:
        """The kind whose arrivals and troubles suit it best."""
        if self.kinds[0] != "event":
            return self.kinds[0]
        return next((kind for kind in ("location", "item") if kind in self.kinds), "event")

    @cached_property
    def person_name(self) -> str:
        """What a bond with the card is called: Villemina, say, and not her shop."""
        return (self.thief and self.thief.name) or self.name

    @cached_property
    def roles(self) -> list[str]:
        """What a thief may take it as."""
        if self.taking.only is not None:
            return list(self.taking.only)
        return [
            role for role, kind in (("item", "item"), ("companion", "person")) if kind in self.kinds
        ]

    @cached_property
    def all_powers(self) -> list[Power]:
        band = BAND[self.card]
        if band == "face":
            return [*self.powers, FacePower(gives="answer", suits=[SUIT[self.card]])]
        if band == "ace" or any(not power.here for power in self.powers):
            return self.powers
        cost: Literal["flip", "sacrifice"] = "flip" if band == "high" else "sacrifice"
        return [*self.powers, NumberPower(gives="answer", cost=cost)]

    @cached_property
    def powers_by_gain(self) -> dict[tuple[str, bool], list[tuple[int, Power]]]:
        """Each with its number, by what it gives and whether it works `here`."""
        powers: dict[tuple[str, bool], list[tuple[int, Power]]] = {}
        for number, power in enumerate(self.all_powers):
            powers.setdefault((power.gives, power.here), []).append((number, power))
        return powers

    @cached_property
    def power_texts(self) -> list[Words]:
        return [
            say("Here: {power}.", power=power.summary)
            if power.here
            else say("Held: {power}.", power=power.summary)
            for power in (self.all_powers if self.roles or "location" in self.kinds else [])
        ]

    @cached_property
    def text(self) -> Words:
        """The rules text."""
        kinds = commas(KIND_NAMES[kind] for kind in self.kinds)
        text = [say("{card} · {kinds}", card=spoken(self.card), kinds=kinds)]
        for occasion, title in OCCASIONS.items():
            described = (verb.describe() for verb in self.scripts[occasion])
            if steps := commas(dict.fromkeys(filter(None, described))):
                text.append(say("{occasion}: {steps}.", occasion=title, steps=steps))
        text += [say("You may: {offer}.", offer=printed(offer.label)) for offer in self.offers]
        if self.gaol:
            text.append(say("A thief who starts a turn here must draw to get out."))
        text += self.power_texts
        if self.one_power:
            text.append(say("Only one of these in a move."))
        return lines([*text, printed(self.taking.terms), printed(self.notes)])

    def face(self) -> CardFace:
        facts: dict[str, object] = {
            "suit": SUIT[self.card],
            "band": verbatim(BAND[self.card]),
            "kinds": self.kinds,
            "short": printed(self.short_name),
            "powers": self.power_texts,
        }
        if self.thief:
            facts["thief"] = {
                "name": printed(self.person_name),
                "short": printed(self.thief.short or self.person_name),
                "ratings": self.thief.ratings,
                "bonuses": [BONUSES[bonus].name for bonus in self.thief.bonuses],
                "tokens": [*map(verbatim, self.thief.purse)],
            }
        name, group = printed(self.name), capitalised(SUIT_NAMES[SUIT[self.card]])
        flavour = printed(self.flavour)
        return CardFace(self.card, name, group, self.text, 1, flavour, facts, picture=self.name)
