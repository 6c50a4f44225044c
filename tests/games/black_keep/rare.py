"""No recorded game has a torch relit, or a card that a Treasure forbids."""

from tests.games.black_keep.table import S, Table


def events():
    doused = Table("2:G1").give("water-arrow")
    doused.guard("E3", S, kind="patrolling")
    tables = doused.play("water-arrow", "E4"), Table().carry("hammer").play("run")
    return [told.event for table in tables for told in table.told]
