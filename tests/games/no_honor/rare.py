"""No recorded game has a gift."""

from tests.games.no_honor.table import Table


def events():
    table = Table()
    table.act(1, "give", to="2", coins=3)
    return table.events("gift")
