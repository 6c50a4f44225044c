"""A game that the first release stored has all that today's table draws from."""

from jsonschema_rs import validator_for

from app.engine.schema import game_schemas
from tests.games.heat.table import FIRST_PACK, RULES
from tests.store.releases import FIRST


def test_its_views_cards_and_places_are_brought_up_to_date(old_server):
    ann, table = (
        FIRST.owner(old_server),
        FIRST.stored["finished"]["heat"]["id"],
    )
    frames = ann.get(f"/replays/{table}/frames?seat=0&upgraded=true")["frames"]
    for part in "public", "private":
        schema = validator_for(game_schemas(RULES)[part])
        for frame in frames:
            schema.validate(frame["view"][part])

    result = frames[-1]["view"]["result"]
    assert [s["seat"] for s in result["scores"] if s["place"] == 1] == result["winners"]
    cards = ann.get(f"/tables/{table}/cards")["cards"]
    assert [card["picture"] for card in cards if card["icons"]] == list(FIRST_PACK.card)
