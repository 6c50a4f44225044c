"""Recorded games seldom have a torch relit, an Alert guard turned, or a forbidden card."""

from tests.games.black_keep.table import S, Table


def events():
    doused = Table("2:G1").give("water-arrow")
    doused.guard("E3", S, kind="patrolling")
    stoned = Table("2:G1").give("rock")
    stoned.guard("E3", S, "alert")
    forbidden = Table().carry("hammer").play("run")
    tables = doused.play("water-arrow", "E4"), stoned.play("rock", "E1"), forbidden
    return [told.event for table in tables for told in table.told]
