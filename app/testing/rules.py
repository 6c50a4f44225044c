"""What must hold after every move of any game."""

import re
from typing import Any

from msgspec.json import decode, encode

from app.engine import Pick, Setup, View
from app.engine.errors import AnswerError, InvalidAnswerError, StalePromptError
from app.engine.events.common import COMMON
from app.engine.events.happenings import tag_of
from app.engine.game import AnyGame
from app.engine.ruleset import AnyRuleset
from app.engine.saving import save
from app.engine.schema import structs_in
from app.history.diff import patch
from app.history.frames import Frame, ops_for
from app.testing.play import RandomPlay, allowed_answers, forbidden_answers, hidden_of
from app.testing.undoing import check_undo_restores


def check_rules(
    rules: AnyRuleset, setup: Setup[Any, Any], seed: str, *, by: type[RandomPlay] = RandomPlay
) -> AnyGame:
    """Play one game, at random or `by=BotPlay`, check it after every move, and return it."""
    shown = structs_in(rules.public_type) | structs_in(rules.private_type)
    shared = shown & structs_in(rules.state_type)
    names = ", ".join(sorted(kind.__name__ for kind in shared))
    assert not shared, f"a view holds the state's own {names}, so a new field would be published"

    play, hidden = by(rules, setup, seed), hidden_of(rules)
    census, frame = hidden.census(play.game), Frame.of(play.game)
    views = {seat: frame.view(seat) for seat in play.eyes}
    catalog = {face.key for face in rules.catalog(setup.pack)}
    answered: set[tuple[int, str]] = set()
    used: set[str] = set()
    saved, fortunes = b"", rules.fortunes(play.game)
    for game in play:
        assert hidden.census(game) == census, "something was made or lost"
        assert {card for card, _ in game.uses} <= catalog, "a card that was used is in no catalog"
        stood, fortunes = fortunes, rules.fortunes(game)
        assert len(fortunes) == setup.players, "fortunes needs a number for each seat"
        if game.reach and not game.reach.public:
            assert fortunes == stood, "a move changed the fortunes, past its `confine`"
        check_events(game)

        earlier, saved = saved, save(game)
        before, frame, copy = frame, Frame.of(game), play.copy(saved)
        assert (copy.state, copy.steps) == (game.state, game.steps), "JSON changed the state"
        assert Frame.of(copy).parts == frame.parts, "a restored game shows other views"
        if game.reach:
            assert Frame.of(game, before).parts == frame.parts, "a move reached past its `confine`"
        _check_views(rules, views, before, frame)

        if play.latest and play.latest.prompt.awaited:
            answered.add((play.latest.seat, play.latest.prompt.id))
        offered = [(seat, prompt.id) for seat, prompt in play.offers()]
        assert answered.isdisjoint(offered), "an answered prompt's id is used again"
        used.update(prompt_id for _, prompt_id in offered)
        check_undo_restores(play, earlier, before, copy, used)
        _check_prompts(play)
    result = play.game.result
    assert result
    assert not play.offers(), "the game is over, yet it has prompts"
    assert not play.game.waiting, "the game is over, yet it waits"
    assert set(result.winners) <= set(play.game.seats), "a winner has no seat"
    return play.game


def check_events(game: AnyGame) -> None:
    """The latest move's events are of the kinds that the game declares, if it declares any."""
    declared = {kind.tag(): kind for kind in (*game.rules.events, *COMMON)}
    for event in decode(encode([told.event for told in game.told])):
        tag = tag_of(event)
        assert re.fullmatch(r"[a-z_]+", event["kind"]), f"'{tag}' is not in snake_case"
        assert event["text"], f"the event '{tag}' has no sentence"
        if game.rules.events:
            assert tag in declared, f"the event '{tag}' is not among the ruleset's events"
            assert declared[tag].read(event) is not None, f"'{tag}' does not fit its type: {event}"


def _check_views(
    rules: AnyRuleset, views: dict[int | None, Any], before: Frame, frame: Frame
) -> None:
    patches = before.patches_to(frame)
    for seat, view in views.items():
        patched = encode(patch(view, ops_for(seat, patches)), order="sorted")
        assert patched == encode(frame.view(seat), order="sorted"), "a patch misses a change"
        if seat is not None:  # As a bot reads it.
            decode(patched, type=View[rules.public_type, rules.private_type])  # type: ignore[name-defined]


def _check_prompts(play: RandomPlay) -> None:
    game, offers = play.game, play.offers()
    for seat, prompt in offers:
        assert prompt.label, f"'{prompt.kind}' has no label"
        assert not prompt.awaited or seat in game.waiting, f"'{prompt.kind}' is not waited for"
        if prompt.forced:
            awaited = [one for other, one in offers if other == seat and one.awaited]
            assert awaited == [prompt], f"'{prompt.kind}' is forced, yet there is another way"
            assert prompt.only_answer() is not None, f"'{prompt.kind}' is forced, yet has a choice"
        for field in prompt.fields:
            assert field.min <= field.max, f"'{prompt.kind}' has no legal {field.name}"
            if isinstance(field, Pick):
                values = set(prompt.values(field.name))
                assert field.min >= 0, f"'{prompt.kind}' asks for under 0 of {field.name}"
                assert field.max <= len(values), f"'{prompt.kind}' has too few of {field.name}"
                assert len(values) == len(field.options), f"'{prompt.kind}' repeats a value"
    assert len({(seat, prompt.id) for seat, prompt in offers}) == len(offers), "ids collide"
    before = save(game)
    for seat, prompt in play.rng.sample(offers, 2):
        for allowed in allowed_answers(prompt, play.rng):
            check_events(play.after(seat, prompt, allowed))
        for answer in forbidden_answers(prompt, play.rng):
            _check_refusal(InvalidAnswerError, game, seat, prompt.id, answer)
        _check_refusal(StalePromptError, game, seat, f"{prompt.id}?", prompt.at_random(play.rng))
    assert save(game) == before, "a refused answer changed the game"


def _check_refusal(
    refusal: type[AnswerError], game: AnyGame, seat: int, prompt_id: str, answer: object
) -> None:
    try:
        game.answer(seat, prompt_id, answer)
    except refusal:
        return
    raise AssertionError(f"'{prompt_id}' took the answer {answer!r}")
