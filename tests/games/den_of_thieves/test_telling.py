"""Narration, striking and pausing, at a real table."""

from rig.client import Caller
from rig.party import Party

GAME = "den-of-thieves"


def narrate(party, seat, text, channel="story"):
    party.sockets[seat].send({"type": "chat", "id": "c", "text": text, "channel": channel})
    heard, also_heard = (socket.next("chat") for socket in party.sockets)
    assert heard == also_heard
    return heard


def test_the_download_weaves_narration_in_and_leaves_out_what_was_struck(server):
    options = {"rounds_before_score": 0, "rounds_for_score": 3}
    with Party(server.url, GAME, people=2, options=options) as party:
        while party.view["public"]["scene"] is None:
            party.move()
        said = narrate(party, 0, "Rain on the *slates*.")
        assert said["seq"] == party.sockets[0].seq
        struck = narrate(party, 0, "Spiders.")
        narrate(party, 1, "Pizza is here.", channel="talk")
        path = f"{party.path}/story/{struck['id']}"
        assert Caller(server.url, "Stranger").refusal("DELETE", path)[0] == 403
        party.players[1].call("DELETE", path)
        chat = party.sockets[0].next("snapshot")["chat"]
        assert [one["text"] for one in chat] == ["Rain on the *slates*.", "Pizza is here."]
        party.play()
        story = party.host.request("GET", f"/replays/{party.id}/markdown").text
    assert (
        story.index("## Scene 1")
        < story.index(r"> Rain on the \*slates\*. (Ann)")
        < story.index("## Scene 2")
    )
    assert not any(words in story for words in ("Spiders", "Pizza", "draws for", "{seat"))


def test_a_pause_names_nobody_and_holds_the_bots(server):
    with Party(server.url, GAME, people=2, bots=1) as party:
        party.reach(1)
        table = party.players[1].call("PUT", f"{party.path}/pause", on=True)
        assert table["paused"]
        assert not any(
            "{seat" in notice["text"] or "Bo" in notice["text"] for notice in table["notices"]
        )
        while party.view["waiting"] != [2]:
            party.move()
        held_at = party.host.get(f"{party.path}/view")["seq"]
        assert held_at == party.sockets[0].seq
        party.host.call("PUT", f"{party.path}/pause", on=False)
        party.reach(held_at + 1)
