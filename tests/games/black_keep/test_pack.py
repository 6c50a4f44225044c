from itertools import combinations, product

import pytest
from pydantic import ValidationError

from app.games.black_keep.geometry.hexes import SIDES, VAULT_HEX
from app.games.black_keep.geometry.keep import Keep, Laid
from app.games.black_keep.moves import forbids, paths
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from tests.games.black_keep.table import RING, RULES, drawn

PACK = RULES.house_pack
NEVER_FORBIDDEN = [
    card
    for card in THIEF_CARDS.values()
    if card.moves and not any(forbids(prize.penalty, card) for prize in PACK.treasures)
]


def test_every_corner_of_every_tile_leads_to_the_vault_and_out_under_any_treasure():
    """Another tile only adds ways, so each tile alone with the vault covers every layout."""
    sides = [side.plan() for tile in PACK.tiles for side in tile.sides]
    vaults = [side.plan() for side in PACK.vault]
    for vault, side, slot, turns in product(vaults, sides, SIDES, SIDES):
        keep = Keep((Laid(vault, None, 0), Laid(side, slot, turns)))
        reached, queue = {VAULT_HEX}, [VAULT_HEX]
        for here, card in ((here, card) for here in queue for card in NEVER_FORBIDDEN[::2]):
            for end in paths(keep, card, here, way_out=1).keys() - reached:
                reached.add(end)
                queue += [end] if end in keep.floor else []
        assert reached >= keep.floor
        assert len(keep.outside[1]) == 4
        assert all(reached.issuperset(night) for night in keep.outside[1].values())


def test_every_tile_of_every_layout_keeps_two_of_those_ways_in_and_out():
    vault, side = Laid(PACK.plan["treasury"], None, 0), PACK.plan["crypt"]
    for slots in (*combinations(SIDES, 2), *combinations(SIDES, 3)):
        tiles = [Laid(side, slot, 0) for slot in slots]
        for tile, doors in zip(tiles, Keep((vault, *tiles)).outside[1:], strict=True):
            assert len(doors) >= 2
            assert doors.items() <= Keep((vault, tile)).outside[1].items()


def test_the_pack_survives_json():
    assert KeepPack.model_validate_json(PACK.model_dump_json()).catalog() == PACK.catalog()


@pytest.mark.parametrize(
    ("marks", "changes", "advice"),
    [
        ({"C1": "#"}, {}, "the corner C1 is a way in"),
        ({"C2": "#", "D1": "+"}, {}, "there is no way to"),
        ({"E4": "."}, {}, "draw exactly one C"),
        ({"E1": "x"}, {}, "'x' is not a hex"),
        ({"E3": "#"}, {}, "its `loop` cannot use E3"),
        ({}, {"drawing": ". . ."}, "needs 13 lines"),
        ({}, {"patrol": "E2 E4"}, "jumps from E2 to E4"),
        ({}, {"patrol": "C2 C1"}, "cannot use C1"),
        ({}, {"patrol": "E2 E3 E2"}, "none of them twice"),
        ({}, {"loop": "E1 E2 E3 E4 E5 E6"}, "must end next to"),
    ],
)
def test_a_map_that_cannot_be_played_is_refused_by_name(marks, changes, advice):
    side = {"name": "Folly", "drawing": drawn({"E4": "C"} | marks), "patrol": "E4 E5", "loop": RING}
    pack = PACK.model_dump()
    pack["tiles"][0]["sides"][0] = side | changes
    with pytest.raises(ValidationError, match=f"the map 'Folly': .*{advice}"):
        KeepPack.model_validate(pack)


def test_a_pack_needs_enough_for_three_and_names_of_its_own():
    pack = PACK.model_dump()
    with pytest.raises(ValidationError, match="add more `treasures`"):
        KeepPack.model_validate(pack | {"treasures": pack["treasures"][:2]})
    pack["cards"][0]["name"] = "Rest"
    with pytest.raises(ValidationError, match="called 'Rest'"):
        KeepPack.model_validate(pack)


def test_no_two_designs_share_a_picture_and_a_new_name_gets_one_that_fits():
    pictures = [face.picture for face in PACK.catalog() if face.picture != "step"]
    assert len(set(pictures)) == len(pictures)
    assert all(face.icons for face in PACK.catalog() if face.key not in PACK.plan)
    pack = PACK.model_dump()
    pack["cards"][-1]["name"], pack["vault"][0]["name"] = "Rumour", "Hoard"
    faces = {face.key: face.picture for face in KeepPack.model_validate(pack).catalog()}
    assert (faces["rumour"], faces["hoard"]) == ("tip-off", "treasury")


@pytest.mark.parametrize("name", ["Anvil", "Sceptre"])
def test_a_treasure_can_stand_in_only_for_a_usual_one(name):
    pack = PACK.model_dump()
    pack["treasures"][-1]["instead_of"] = name
    with pytest.raises(ValidationError, match=f"`instead_of` cannot be '{name}'"):
        KeepPack.model_validate(pack)
