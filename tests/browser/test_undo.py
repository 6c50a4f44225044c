"""Taking back a slip, on the smallest phone."""

from playwright.sync_api import expect

from rig.party import Party
from tests.browser.screens import inspect

SMALL = {"width": 360, "height": 640}


def test_ann_takes_back_a_promise_once_all_agree(server, visitor):
    with Party(server.url, "among-thieves", people=4) as party:
        ann, bo = (visitor(size=SMALL).sit_as(one, party.id) for one in party.players[:2])
    undo, promise = ann.button("Undo"), ann.button("Promise honor")
    expect(promise).to_be_visible()
    expect(undo).to_be_hidden()
    ann.press("Promise honor")
    ann.confirm()
    expect(undo).to_be_in_viewport(ratio=1)
    expect(bo.button("Undo")).to_be_hidden()
    ann.page.reload()
    expect(undo).to_be_visible()
    assert inspect(ann.page, "undo", seats=4) == []
    ann.page.set_viewport_size(SMALL)

    ann.press("Undo")
    ballot = bo.page.get_by_text("Ann asks to take back their last move.")
    expect(ballot).to_be_visible()
    expect(undo).to_be_hidden()
    ann.shoot("undo-asked")
    bo.shoot("undo-ballot")
    ann.press("Never mind")
    expect(ballot).to_be_hidden()

    ann.press("Undo")
    expect(ballot).to_be_visible()
    for player in party.players[2:]:
        player.post(f"/tables/{party.id}/votes", motion="undo")
    expect(ann.page.get_by_text("3 of 4 agree")).to_be_visible()
    bo.press("Yes")
    expect(promise).to_be_visible()
    expect(undo).to_be_hidden()
    expect(bo.page.get_by_text("Ann takes back their last move.").first).to_be_visible()
