"""How long a player waits for a move."""

from time import perf_counter

from rig.party import Party


def time_move(party: Party) -> float:
    """Make a person's next move, and return the milliseconds from its send to its ack."""
    found = party.next_action()
    assert found
    socket, action = found
    start = perf_counter()
    seq = socket.ask(action)["seq"]
    elapsed = perf_counter() - start
    party.reach(seq)
    return elapsed * 1000
