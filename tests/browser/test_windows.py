"""The page's part in timed windows, which any game may have."""

from playwright.sync_api import expect

from rig.party import Party


def test_the_page_has_the_server_pass_and_holds_a_window_for_a_player_who_starts(server, visitor):
    with Party(server.url, "no-honor", window_factor=10) as party:

        def awaited(seat):
            party.sockets[seat].sync()
            return [prompt for prompt in party.sockets[seat].view["prompts"] if prompt["awaited"]]

        def can_react():
            """For each seat that has yet to pass."""
            kinds = {seat: [prompt["kind"] for prompt in awaited(seat)] for seat in range(3)}
            return {seat: len(some) > 1 for seat, some in kinds.items() if "pass" in some}

        while len(set((seats := can_react()).values())) < 2:
            party.move()
        idle, armed = min(seats, key=seats.get), max(seats, key=seats.get)
        bo = visitor("Bo").sit_as(party.players[armed], party.id)
        ann = visitor().sit_as(party.players[idle], party.id)
        expect(ann.status).to_have_text("Waiting in case anybody reacts")
        assert (idle in can_react(), armed in can_react()) == (False, True)

        expect(bo.button("Wait, let me think")).to_be_visible()
        bo.tap(awaited(armed)[0]["ref"])
        party.sockets[armed].until(lambda s: "wait" not in [p["kind"] for p in s.view["prompts"]])
        expect(bo.page.locator(".dock .confirm")).to_be_visible()
