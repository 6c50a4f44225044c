"""A page can keep every purse from the events alone."""

from collections import Counter

import pytest

from app.engine import Game, Options, Setup
from app.engine.simulation import play_out
from tests.games.heat.table import FIRST_PACK, RULES, HouseTable


@pytest.mark.parametrize("pack", [RULES.house_pack, FIRST_PACK], ids=["house", "first"])
@pytest.mark.parametrize("players", [3, 5])
def test_the_changes_add_up_to_the_view(pack, players):
    for seed in "abcde":
        game = Game.deal(RULES, Setup(players, pack, Options()), seed)
        money, heat = Counter(), Counter()
        for _ in play_out(game, ["random"] * players, seed):
            for event in (told.event for told in game.told):
                for change in event.get("changes", []):
                    if change["type"] == "money":
                        money[change["source"]] -= change["amount"]
                        money[change["to"]] += change["amount"]
                    elif change["type"] == "count":
                        heat[change["at"]] += change["by"]
                if event["kind"] in ("phase", "shortage"):
                    assert event["price"] == pack.price(-heat["board"])
            public = RULES.public(game)
            purses = [(money[f"seat:{seat}"], heat[f"seat:{seat}"]) for seat in game.seats]
            assert purses == [(thief.money, thief.heat) for thief in public.thieves]
            assert -heat["board"] == public.taken


def test_each_deed_says_what_went_where_by_which_card_and_in_which_phase():
    table = HouseTable().stage(("pickpocket", {"target": "1"}), "jewel-heist", "lookout")
    assert [
        (event["phase"], event["card"], deed["amount"], deed["what"], deed["source"], deed["to"])
        for event in table.events("phase")
        for deed in event["deeds"]
    ] == [
        ("A", "lookout", 2, "money", "bank", "seat:2"),
        ("B", "jewel-heist", 6, "money", "bank", "seat:1"),
        ("B", "jewel-heist", 1, "heat", "board", "seat:1"),
        ("C", "pickpocket", 3, "money", "seat:1", "seat:0"),
        ("C", "pickpocket", 1, "cards", "seat:1", "discards"),
    ]
    assert [told.event["kind"] for told in table.told[-2:]] == ["phase", "discard"]
