"""Bots withdraw no offer or price, and seldom break the promise of a place."""

from tests.games.among_thieves.table import Table


def events():
    table = Table(4)
    table.act(1, "offer", amount=1)
    table.act(1, "no_offer")
    table.act(0, "ask_price", amount=1)
    table.act(0, "no_price")
    table.act(0, "promise_place", to="1")
    table.send([0, 2])
    return [told.event for told in table.told]
