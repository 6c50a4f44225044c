"""Each roused guard's leads, which a catch retells as a chain."""

from itertools import takewhile

from app.engine import Happening
from app.games.black_keep.events.captures import (
    Caught,
    Lead,
    LeadKind,
    Link,
    Manner,
    catch_sentence,
)
from app.games.black_keep.events.facts import Cause, GuardFacts
from app.games.black_keep.events.guards import (
    Alerted,
    FoundMarker,
    GaveUp,
    GuardSent,
    PressedOn,
    Resumed,
    Spotted,
    StatusSet,
    TurnedToLight,
    TurnedToNoise,
    VaultGuardAppeared,
)
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.guards import REACH, UNAWARE
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.state import Match

MOST_LEADS = 6


def note_lead(game: Match, happening: Happening) -> None:
    """Leads are made of public events alone, so a chain can give nothing away."""
    match happening:
        case Alerted(guard=guard, causes=causes) | TurnedToNoise(guard=guard, causes=causes):
            add_lead(game, guard.number, "noise", causes)
        case TurnedToLight(guard=guard, causes=causes):
            add_lead(game, guard.number, "light", causes)
        case StatusSet(guard=guard, cause=cause):
            add_lead(game, guard.number, "card", [cause])
        case GuardSent(guard=guard, cause=cause):
            add_lead(game, guard.number, "sent", [cause])
        case PressedOn(guard=guard, cause=blamed):
            add_lead(game, guard.number, "pressed_on", [blamed] if blamed else [])
        case VaultGuardAppeared(guard=guard, seat=seat):
            add_lead(game, guard.number, "posted", [Cause(seat, None)])
        case Spotted(guard=guard, seat=seat, hex=place):
            add_lead(game, guard.number, "sighting", [Cause(seat, None, place)])
        case GaveUp(guard=guard) | FoundMarker(guard=guard):
            add_lead(game, guard.number, "gave_up", [])
        case Resumed(guard=guard):
            game.state.leads.pop(guard.number, None)


def add_lead(game: Match, number: int, kind: LeadKind, causes: list[Cause]) -> None:
    state, guard = game.state, game.state.watch.guards[number]
    seats = sorted({cause.seat for cause in causes})
    card, place = (causes[0].card, causes[0].hex) if len(causes) == 1 else (None, None)
    leads = state.leads.setdefault(number, [])
    # Of leads that repeat, as sightings do in a long chase, the first and the latest tell the tale.
    repeats = [n for n, lead in enumerate(leads) if (lead.kind, lead.seats) == (kind, seats)]
    if len(repeats) > 1:
        dropped = leads.pop(repeats[-1])
        leads[repeats[-1] - 1].walk += dropped.walk[1:]
    when = state.turn, state.phase
    leads.append(Lead(kind, *when, guard.facing, guard.status, [guard.hex], seats, card, place))
    del leads[:-MOST_LEADS]


def forget_leads(game: Match) -> None:
    """Before the guards move. One who has calmed down starts afresh, unless newly posted."""
    state = game.state
    for number, guard in enumerate(state.watch.guards):
        if guard.status not in UNAWARE or not (leads := state.leads.get(number)):
            continue
        if leads[-1].kind != "posted" or len(leads[-1].walk) > 1:
            del state.leads[number]


def chain_of(game: Match, keep: Keep, guard: GuardFacts, seat: int, how: Manner) -> list[Link]:
    """The guard's leads, and then the catch of a seat's thief."""
    state, chain = game.state, []
    leads = state.leads.get(guard.number, [])
    paths = [leads[0].walk[:1], *(lead.walk for lead in leads)] if leads else [[*guard.walked]]
    for lead, path in zip(leads, paths, strict=False):
        place = None if lead.hex is None else keep.references[lead.hex]
        link = Link(
            kind=lead.kind,
            text=lead.sentence(game.pack, place),
            turn=lead.turn,
            phase=lead.phase,
            guard_hex=lead.walk[0],
            facing=lead.facing,
            status=lead.status,
            sees=keep.sight(lead.walk[0], lead.facing, REACH[lead.status]),
            path=path[:],
            seats=lead.seats[:],
            card=lead.card,
            hex=lead.hex,
            place=place,
        )
        chain.append(link)
    place = keep.references[guard.hex]
    catch = Link(
        kind="catch",
        text=catch_sentence(how, seat, place),
        turn=state.turn,
        phase=state.phase,
        guard_hex=guard.hex,
        facing=state.watch.guards[guard.number].facing,
        status=guard.status,
        sees=(),
        path=paths[-1][:],
        seats=[seat],
        card=None,
        hex=guard.hex,
        place=place,
    )
    return [*chain, catch]


def informers(pack: KeepPack, caught: Caught) -> set[int]:
    """The rivals whose Guard cards set off the very hunt that ended in a catch."""
    if caught.how == "blundered":
        return set()
    hunt = takewhile(lambda link: link.kind != "gave_up", reversed(caught.chain))
    seats = {seat for link in hunt if link.card in pack.card for seat in link.seats}
    return seats - {caught.seat}


def note_step(game: Match, number: int, place: Hex) -> None:
    if leads := game.state.leads.get(number):
        leads[-1].walk.append(place)
