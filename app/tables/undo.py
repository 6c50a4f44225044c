"""The vote on taking a move back. It stays open until it is settled, or somebody moves."""

from app.engine import named, say
from app.tables import pace
from app.tables.record import Table, Vote


def open_vote(table: Table) -> Vote | None:
    return next((vote for vote in table.votes if vote.motion == "undo"), None)


def bots_wait_until(table: Table) -> int:
    """Any move would end the vote, so bots and stand-ins give the people time to answer."""
    vote = open_vote(table)
    return vote.opened_at + pace.spans(table).undo_vote if vote else 0


def agreed(table: Table) -> Vote | None:
    """The vote, if it has passed. The room then makes the undo, which closes it."""
    vote = open_vote(table)
    return vote if vote and vote.carries_at is not None else None


def close_vote(table: Table) -> None:
    """A move is being made: the undo itself, or one that comes in its way."""
    if vote := open_vote(table):
        table.votes.remove(vote)
        if vote.carries_at is None and (seat := table.seat_of(vote.mover.id)) is not None:
            table.notify(
                say("Play has moved on, so the move of {player} stands.", player=named(seat))
            )
