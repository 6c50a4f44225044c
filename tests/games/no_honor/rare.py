"""Bots give no gifts, and never think again or promise more than there is."""

from tests.games.no_honor.table import Table


def events():
    table = Table("bruiser", "bruiser", "shyster").job("ceremonial-guards", "ceremonial-guards")
    table.act(1, "give", to="2", coins=3)
    table.plan("2 bruiser bruiser.b", "0 shyster")
    table.act(0, "invite", share1=9, share2=9)
    table.act(0, "invite", share1=3, share2=3)
    table.act(1, "join")
    table.act(1, "take_back")
    table.act(0, "withdraw")
    kinds = ("gift", "bad_invite", "take_back", "withdraw")
    return [event for kind in kinds for event in table.events(kind, 0)]
