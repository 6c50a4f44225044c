"""No recorded game has the promise of a place."""

from tests.games.among_thieves.table import Table


def events():
    table = Table(4)
    table.act(0, "promise_place", to="1")
    table.act(0, "promise_place", to="2")
    table.send([0, 1])
    return [told.event for told in table.told]
