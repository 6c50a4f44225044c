import pytest
from pydantic import ValidationError

from app.games import GAMES
from app.games.den_of_thieves.pack.model import DenPack

PACK = GAMES["den-of-thieves"].house_pack


def test_the_pack_round_trips():
    assert DenPack.model_validate_json(PACK.model_dump_json()).model_dump() == PACK.model_dump()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda pack: pack["cards"].pop(), "KS has 0 entries"),
        (lambda pack: pack["cards"].append(pack["cards"][0]), "AD has 2 entries"),
        (lambda pack: pack["cards"][2]["identity"].clear(), "'A Stack of Papers' waits for"),
        (lambda pack: pack["cards"][5]["thief"].update(bonuses=["night"]), "'The Gambler' needs"),
        (lambda pack: [card.update(kinds=["event"]) for card in pack["cards"]], "Big Score needs"),
        (
            lambda pack: pack.update(
                troubles=[
                    one for one in pack["troubles"] if not (one["heist"] and one["kind"] == "item")
                ]
            ),
            "'item' with `heist = true`",
        ),
        (lambda pack: pack["troubles"][0]["deeds"].pop(), "one of `deeds` for each"),
        (lambda pack: pack["curse"]["one"].pop(2), "is not among `one`"),
        (lambda pack: [card.update(talks=False) for card in pack["cards"]], "`talks = true`"),
        (lambda pack: pack["replies"].pop("case"), "`replies` needs"),
    ],
)
def test_a_pack_that_could_not_be_played_is_refused(spoil, message):
    pack = PACK.model_dump()
    spoil(pack)
    with pytest.raises(ValidationError, match=message):
        DenPack.model_validate(pack)
