"""What the server says that it sends is what it sends."""

from jsonschema_rs import validator_for

from rig.client import Caller
from rig.party import Party
from rig.server import HTTP


def test_a_games_schemas_and_openapi_fit_what_its_sockets_get(server, game_id):
    published = Caller(server.url).get(f"/games/{game_id}/schema")
    schemas = {name: validator_for(published[name]) for name in ("public", "private", "event")}
    components = HTTP.get(f"{server.url}/openapi.json").json()["components"]
    view = validator_for({"$ref": "#/components/schemas/View", "components": components})
    assert f"{game_id}.Public" in components["schemas"]
    with Party(server.url, game_id) as party:
        party.play(25)
    for frame in party.sockets[0].frames.values():
        view.validate(frame["view"])
        for name in ("public", "private"):
            schemas[name].validate(frame["view"][name])
        for event in frame["events"]:
            schemas["event"].validate(event)
    assert not schemas["public"].is_valid({})
    assert not schemas["event"].is_valid({"kind": "made_up", "text": "No.", "message": {}})
    assert not view.is_valid(frame["view"] | {"prompts": [{"id": "1"}]})


def test_an_unknown_game_has_no_schema(server):
    assert Caller(server.url).refusal("GET", "/games/chess/schema") == (404, "not_found")
