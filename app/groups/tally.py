"""What one finished game adds to a group's totals, read from its stored events. No rules run."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from app.engine import Deed
from app.history.moves import events_by_move, read_input
from app.history.undone import lasting
from app.store.standings import BOT, Count
from app.tables import holders
from app.tables.record import Holder, Seat, Table

GAMES_PLAYED = Count("", "games")
"""The group's own count of games, which is no player's."""

_FIGURES = {
    "promise_kept": "promises_kept",
    "promise_broken": "promises_broken",
    "bribe": "bribes_paid",
    "betrayal": "betrayals",
}

Rows = Sequence[Mapping[Any, Any]]
"""A game's moves from the deal on, each with its `events` and `input`."""


def counts(table: Table) -> bool:
    """A game that was abandoned, or whose deal could be known, counts for nothing."""
    return table.status == "finished" and not table.seed_is_preset


def player_in(place: Seat | Holder) -> str:
    return place.guest or BOT + place.name


def of_result(table: Table) -> Counter[Count]:
    """The game, and the win, belong to whoever had the seat at the end."""
    assert table.result
    players = [player_in(seat) for seat in table.seats]
    played = [GAMES_PLAYED, *(Count(player, "games") for player in players)]
    return Counter([*played, *(Count(players[seat], "wins") for seat in table.result["winners"])])


def of_deeds(table: Table, moves: Rows) -> Counter[Count]:
    """A deed belongs to whoever chose it in person. What a stand-in does is nobody's."""
    assert table.result
    totals: Counter[Count] = Counter()
    untold = Counter(dict(enumerate(table.result.get("betrayals", []))))
    for deed, chosen_at, told_at in _deeds(table, moves):
        untold[deed.seat] -= deed.kind == "betrayal"
        if doer := _in_person(table, deed.seat, moves[chosen_at]):
            reached = (holders.at(table, seat, told_at) for seat in deed.to)
            _add(totals, deed, doer, [player_in(holder) for holder in reached if holder])
    # Some events of the first release do not say who betrayed whom. Its results have the sums.
    for seat, betrayals in (+untold).items():
        if first := holders.at(table, seat, 0):
            totals[Count(player_in(first), "betrayals")] += betrayals
    return +totals


def _deeds(table: Table, moves: Rows) -> Iterator[tuple[Deed, int, int]]:
    """Each deed that was not taken back, with the move that chose it and the one that told it."""
    for seq, told in lasting(events_by_move(moves)) if table.installed else ():
        for deed in table.ruleset.deeds(told.event):
            yield deed, told.event.get("chosen_at", {}).get(str(deed.seat), seq), seq


def _in_person(table: Table, seat: int, move: Mapping[Any, Any]) -> str | None:
    holder, given = holders.at(table, seat, move["seq"]), read_input(move["input"])
    if not holder or holder.stand_in or (given.seat == seat and given.stand_in):
        return None
    return player_in(holder)


def _add(totals: Counter[Count], deed: Deed, doer: str, others: list[str]) -> None:
    totals[Count(doer, _FIGURES[deed.kind])] += 1
    totals[Count(doer, "bribe_money")] += deed.amount
    for other in others:
        if other != doer:
            totals[Count(doer, _FIGURES[deed.kind], other)] += 1
            if figure := {"bribe": "bribes_taken", "betrayal": "betrayed"}.get(deed.kind):
                totals[Count(other, figure)] += 1
