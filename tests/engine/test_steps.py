import msgspec
import pytest

from app.engine import Game, Rng
from app.engine.errors import StalePromptError
from app.engine.rng import commitment
from app.engine.saving import restore, save
from app.games import GAMES
from app.testing import Sitting
from tests.engine.toy import Toy


def act(game, seat, kind):
    game.answer(seat, next(p.id for p in game.prompts(seat) if p.kind == kind), {})


def kinds(game, seat):
    return [prompt.kind for prompt in game.prompts(seat)]


@pytest.fixture
def window():
    game = Game.deal(Toy(), Toy().house_setup(3), "seed")
    act(game, 0, "open")
    return game


def test_a_window_waits_for_everybody_until_the_last_pass(window):
    since = window.progress.since
    for seat in (2, 0):
        act(window, seat, "pass")
        assert (window.waiting, window.told, window.progress.since) == ([0, 1, 2], [], since)
        assert kinds(window, seat) == []
    act(window, 1, "pass")
    assert (window.window, window.waiting) == (None, [0])


def test_a_reaction_asks_everybody_again_under_new_ids(window):
    old = window.prompts(2)[0].id
    act(window, 0, "pass")
    act(window, 1, "shout")
    assert kinds(window, 0) == ["pass", "wait"]
    with pytest.raises(StalePromptError):
        window.answer(2, old, {})


def test_wait_lengthens_a_window_once(window):
    act(window, 2, "wait")
    assert (window.window.limit, window.progress.since) == (600, 2)
    assert kinds(window, 0) == ["pass"]


def test_only_a_window_times_out(window):
    window.time_out()
    assert window.waiting == [0]
    with pytest.raises(StalePromptError):
        window.time_out()


def test_an_answered_id_is_not_used_again_by_a_step_that_stays(window):
    window.time_out()
    before = {prompt.id for prompt in window.prompts(0)}
    act(window, 0, "again")
    assert before.isdisjoint(prompt.id for prompt in window.prompts(0))


def test_taking_back_gives_a_new_id_and_the_same_deadline():
    table = Sitting(GAMES["heat"], 3)
    first, others = table.prompt(0, "pass_card").id, table.prompt(1, "pass_card").id
    table.act(0, "pass_card", card="0")
    table.act(0, "take_back")
    assert table.prompt(0, "pass_card").id != first
    assert table.prompt(1, "pass_card").id == others
    assert (table.game.waiting, table.game.progress.since) == ([0, 1, 2], 0)


def test_an_older_state_is_upgraded_and_a_newer_one_refused(window):
    class Later(Toy):
        state_version = 2

        def upgrade(self, saved, version):
            saved["state"]["shouts"] += 10 * version

    upgraded = restore(Later(), window.setup, "seed", save(window))
    assert (upgraded.state.shouts, msgspec.json.decode(save(upgraded))["version"]) == (10, 2)
    with pytest.raises(ValueError, match="newer server"):
        restore(Toy(), window.setup, "seed", save(upgraded))


def test_chance_is_fixed_for_good_and_resumes_from_its_count():
    rng = Rng("thieves")
    assert rng.shuffled(range(8)) == [5, 0, 1, 3, 6, 4, 7, 2]
    assert Rng("thieves", rng.drawn).below(10**9) == rng.below(10**9)
    assert commitment("abc").startswith("ba7816bf8f01cfea")


def test_a_shuffle_is_even():
    rng = Rng("even")
    orders = [tuple(rng.shuffled("abc")) for _ in range(6000)]
    assert len(set(orders)) == 6
    assert all(900 < orders.count(order) < 1100 for order in set(orders))
