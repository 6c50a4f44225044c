"""The last heist, with every Coin that it brought or cost."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from app.engine import CardKey, Seat, Worded, Wording, named, say
from app.games.no_honor.events.crews import Arrested, Exhausted, Killed
from app.games.no_honor.events.resolution import (
    Betrayed,
    Failed,
    Fined,
    HedgePaid,
    Robbed,
    Take,
    TreasureWon,
    Verdict,
)
from app.games.no_honor.events.supply import IncomePaid
from app.games.no_honor.state import Match, Outcome, Settlement, UntypedNote, UntypedSettlement

Fate = Literal["exhausted", "arrested", "killed"]
FATES: dict[type, Fate] = {Exhausted: "exhausted", Arrested: "arrested", Killed: "killed"}


class TakeView(Struct):
    seat: Seat
    coins: int
    card: CardKey | None


class AttemptView(Struct):
    defense: CardKey
    bypassed: bool
    have: list[int]
    need: list[int]


class Entry(Worded):
    why: Literal[
        "share", "betrayal", "leftovers", "consolation", "hedge", "damages", "fine", "income"
    ]
    label: Wording
    coins: int
    """Below 0 for a payment."""
    card: CardKey | None = None
    other: Seat | None = None
    """Who pays or is paid, unless that is the bank."""


class Account(Struct):
    seat: Seat
    promised: int | None
    """Their agreed share, if a betrayal made it void."""
    lines: list[Entry]
    total: int
    stash: int | None
    """Their Coins afterwards."""
    treasure: CardKey | None


class HarmView(Struct):
    seat: Seat
    character: CardKey
    fate: Fate


class OutcomeView(Worded):
    number: int
    title: Wording
    verdict: Verdict
    takes: list[TakeView]
    notes: list[Wording]
    leader: Seat | None = None
    """This and all below are empty for a heist that was settled under the first rules."""
    objective: CardKey | None = None
    haul: int = 0
    """What was divided, which is nothing after a failure."""
    posts: list[AttemptView] = []
    ledger: list[Account] = []
    """The party, and then anybody else whom the heist paid."""
    harms: list[HarmView] = []


def outcome_view(game: Match, outcome: Outcome) -> OutcomeView:
    settled = outcome.settlement
    shown = OutcomeView(
        number=outcome.number,
        title=settled.text if isinstance(settled, UntypedSettlement) else settled.title(game.pack),
        verdict=settled.verdict,
        takes=[TakeView(take.seat, take.coins, take.card) for take in settled.takes],
        notes=[n.text if isinstance(n, UntypedNote) else game.words(n) for n in outcome.notes],
    )
    if not isinstance(settled, UntypedSettlement):
        shown.leader, shown.objective = settled.leader, settled.objective
        shown.haul = settled.haul if isinstance(settled, Robbed | Betrayed) else 0
        shown.posts = [
            AttemptView(one.defense, one.bypassed, list(one.have), list(one.need))
            for one in outcome.attempts
        ]
        shown.ledger = _ledger(game, outcome, settled)
        shown.harms = [
            HarmView(note.seat, note.character, FATES[type(note)])
            for note in outcome.notes
            if isinstance(note, Exhausted | Arrested | Killed)
        ]
    return shown


def _ledger(game: Match, outcome: Outcome, settled: Settlement) -> list[Account]:
    lines = {take.seat: list(_taken(settled, take)) for take in settled.takes}
    for note in outcome.notes:
        for seat, entry in _entries(game, note):
            lines.setdefault(seat, []).append(entry)
    paid = {note.seat for note in outcome.notes if isinstance(note, HedgePaid)}
    for take in settled.takes:
        card = game.pack.scheme[take.card] if take.card else None
        if card and card.type == "truth" and not card.effect.betrayal() and take.seat not in paid:
            lines[take.seat].append(_lost_bet(game, settled, take))
    promised = settled.promised if isinstance(settled, Betrayed) else {}
    treasures = {note.seat: note.card for note in outcome.notes if isinstance(note, TreasureWon)}

    def account(seat: int) -> Account:
        total = sum(entry.coins for entry in lines[seat])
        stash = outcome.stashes[seat] + total if outcome.stashes else None
        return Account(seat, promised.get(seat), lines[seat], total, stash, treasures.get(seat))

    return [account(seat) for seat in lines]


def _taken(settled: Settlement, take: Take) -> Iterator[Entry]:
    match settled:
        case Robbed():
            yield Entry("share", say("Share"), take.coins)
        case Betrayed() if take.seat in settled.traitors:
            yield Entry("betrayal", say("Betrayal"), take.coins, take.card)
        case Betrayed():
            yield Entry("leftovers", say("What was left"), take.coins)
        case Failed() if take.coins:
            yield Entry("consolation", say("Consolation"), take.coins)


def _lost_bet(game: Match, settled: Settlement, take: Take) -> Entry:
    assert take.card
    facts = {"card": game.pack.names[take.card]}
    if isinstance(settled, Betrayed):
        return Entry("hedge", say("{card}: somebody betrayed", facts), 0, take.card)
    return Entry("hedge", say("{card}: nobody betrayed", facts), 0, take.card)


def _entries(game: Match, note: object) -> Iterator[tuple[int, Entry]]:
    names = game.pack.names
    match note:
        case HedgePaid(seat=seat, card=card, reward="damages"):
            for payer, amount in note.damages.items():
                label = say("{card} from {seat}", card=names[card], seat=named(payer))
                yield seat, Entry("damages", label, amount, card, payer)
                label = say("{card} to {seat}", card=names[card], seat=named(seat))
                yield payer, Entry("damages", label, -amount, card, seat)
        case HedgePaid(reward="coins"):
            yield note.seat, Entry("hedge", names[note.card], note.amount, note.card)
        case IncomePaid(reward="coins"):
            yield note.seat, Entry("income", names[note.card], note.amount, note.card)
        case Fined():
            yield note.seat, Entry("fine", say("Watch fine"), -note.amount, note.defense)
