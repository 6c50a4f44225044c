"""The checks that every game passes after every move of random play.

A game joins in with `tests/games/<its package>/kit.py`, which has two functions:

- `census(game)`: a value that no move may change, such as every card wherever it lies;
- `redeal(game, seat, rng)`: rearrange, in place, all that `seat` (None: a spectator) may not know.

Where random players only ever stop at a round limit, the kit's `SHORT_GAME` has the options that
bring that limit nearer.
"""

import json
import re
from dataclasses import replace
from importlib import import_module
from itertools import chain, combinations, islice, product

import jsonpatch
import pytest

from app.engine import Game, Number, Pick, Rng, SealedRound
from app.engine.errors import InvalidAnswerError, StalePromptError
from app.engine.events import heard_by
from app.engine.saving import restore, save
from app.history.frames import Frame, ops_for

MOST_MOVES = 20_000


def kit_for(rules):
    return import_module(f"tests.games.{rules.package.rpartition('.')[2]}.kit")


class RandomPlay:
    def __init__(self, rules, setup, seed):
        self.seed, self.rng = seed, Rng(f"{seed}/play")
        options = setup.options.model_copy(update=getattr(kit_for(rules), "SHORT_GAME", {}))
        self.game = Game.deal(rules, replace(setup, options=options), seed)
        self.eyes = [None, *self.game.seats]
        self.choice = None

    def __iter__(self):
        """Yields before each move, and once more at the end."""
        while not self.game.result:
            assert self.game.progress.seq < MOST_MOVES, "the game does not end"
            yield self.game
            self.move()
        yield self.game

    def offers(self):
        return [(seat, prompt) for seat in self.game.seats for prompt in self.game.prompts(seat)]

    def move(self):
        offers = self.offers()
        awaited = [offer for offer in offers if offer[1].awaited]
        assert awaited, "nobody is awaited"
        if self.game.window and self.rng.chance(0.2):
            self.choice = None
            self.game.time_out()
            return
        seat, prompt = self.rng.choice(offers if self.rng.chance(0.2) else awaited)
        self.choice = seat, prompt
        self.game.answer(seat, prompt.id, prompt.at_random(self.rng))

    def copy(self):
        return restore(self.game.rules, self.game.setup, self.seed, save(self.game))

    def after(self, seat, prompt, answer):
        game = self.copy()
        game.answer(seat, prompt.id, answer)
        return game


def allowed_answers(prompt, rng, most=8):
    """Every answer if there are few; otherwise each field's extremes, and some at random."""

    def values(field):
        if isinstance(field, Pick):
            offered = [option.value for option in field.options]
            sizes = range(field.min, field.max + 1)
            return map(list, chain.from_iterable(combinations(offered, size) for size in sizes))
        if isinstance(field, Number):
            return range(field.min, field.max + 1)
        return ["é" * field.min, "<" * field.max]

    def extreme(field, size):
        if isinstance(field, Pick):
            return rng.sample((option.value for option in field.options), size)
        return size if isinstance(field, Number) else "é" * size

    names = [field.name for field in prompt.fields]
    every = list(islice(product(*(islice(values(f), most + 1) for f in prompt.fields)), most + 1))
    if len(every) <= most:
        return [dict(zip(names, answer, strict=True)) for answer in every]
    least = {field.name: extreme(field, field.min) for field in prompt.fields}
    greatest = {field.name: extreme(field, field.max) for field in prompt.fields}
    return [least, greatest, prompt.at_random(rng), prompt.at_random(rng)]


def forbidden_answers(prompt, rng):
    good = prompt.at_random(rng)
    yield from (None, [], good | {"unasked": 1})
    for field in prompt.fields:
        yield {name: value for name, value in good.items() if name != field.name}
        if isinstance(field, Pick):
            offered = [option.value for option in field.options]
            wrong = [["not on offer"], [0], (offered + offered + ["", ""])[: field.max + 1]]
            wrong += [offered[: field.min - 1]] if field.min else []
        elif isinstance(field, Number):
            wrong = [field.min - 1, field.max + 1, True, str(field.min), field.min + 0.5]
        else:
            wrong = ["x" * (field.max + 1), 7]
        yield from (good | {field.name: value} for value in [None, *wrong])


def check_prompts(play):
    game, offers = play.game, play.offers()
    for seat, prompt in offers:
        assert prompt.label
        assert not prompt.awaited or seat in game.waiting
        for field in prompt.fields:
            assert field.min <= field.max
            if isinstance(field, Pick):
                assert field.min >= 0
                assert field.max <= len({o.value for o in field.options}) == len(field.options)
    assert len({(seat, prompt.id) for seat, prompt in offers}) == len(offers), "ids collide"
    before = save(game)
    for seat, prompt in play.rng.sample(offers, 2):
        for answer in allowed_answers(prompt, play.rng):
            play.after(seat, prompt, answer)
        for answer in forbidden_answers(prompt, play.rng):
            with pytest.raises(InvalidAnswerError):
                game.answer(seat, prompt.id, answer)
        with pytest.raises(StalePromptError):
            game.answer(seat, f"{prompt.id}?", prompt.at_random(play.rng))
    assert save(game) == before, "a refused answer changed the game"


def check_rules(rules, setup, seed):
    play, kit = RandomPlay(rules, setup, seed), kit_for(rules)
    census, frame, answered = kit.census(play.game), Frame.of(play.game), set()
    views = {seat: frame.view(seat) for seat in play.eyes}
    catalog = {face.key for face in rules.catalog(setup.pack)}
    for game in play:
        assert kit.census(game) == census, "something was made or lost"
        assert {card for card, _ in game.uses} <= catalog
        assert len(rules.fortunes(game)) == setup.players
        for told in game.told:
            assert re.fullmatch(r"[a-z_]+", told.event["kind"])
            assert told.event["text"]

        before, frame, copy = frame, Frame.of(game), play.copy()
        assert (copy.state, copy.steps) == (game.state, game.steps), "JSON changed the state"
        assert Frame.of(copy).parts == frame.parts
        patches = before.patches_to(frame)
        for seat in play.eyes:
            jsonpatch.apply_patch(views[seat], json.loads(bytes(ops_for(seat, patches))), True)
            fresh = json.dumps(frame.view(seat), sort_keys=True)
            assert json.dumps(views[seat], sort_keys=True) == fresh

        if play.choice and play.choice[1].awaited:
            answered.add((play.choice[0], play.choice[1].id))
        assert answered.isdisjoint((seat, prompt.id) for seat, prompt in play.offers())
        check_prompts(play)
    assert not play.offers()
    assert not play.game.waiting
    assert set(play.game.result.winners) <= set(play.game.seats)
    return play.game


def shown(game, seat):
    return Frame.of(game).view_json(seat), heard_by(seat, game.told)


def check_secrecy(rules, setup, seed):
    """Returns how many redeals really changed the game, so that a test can see that some did."""
    play, kit, changed = RandomPlay(rules, setup, seed), kit_for(rules), 0
    for game in play:
        if game.result:
            break
        frame, saved = Frame.of(game), save(game)
        for seat in play.eyes:
            other = play.copy()
            kit.redeal(other, seat, play.rng)
            changed += save(other) != saved
            assert Frame.of(other).view(seat) == frame.view(seat), f"seat {seat} sees a secret"
        if isinstance(game.step, SealedRound) and len(game.waiting) > 1:
            _check_sealed(play, play.rng.choice(game.waiting))
        if game.window:
            _check_passes(play)
    return changed


def _check_sealed(play, chooser):
    prompts = [prompt for prompt in play.game.prompts(chooser) if prompt.awaited]
    assert all(prompt.secret for prompt in prompts)
    tried = [play.rng.choice(prompts) for _ in range(4)]
    first, *rest = (play.after(chooser, prompt, prompt.at_random(play.rng)) for prompt in tried)
    for game, seat in product(rest, play.eyes):
        assert seat == chooser or shown(game, seat) == shown(first, seat), "a sealed answer shows"


def _check_passes(play):
    passes = [(seat, prompt) for seat, prompt in play.offers() if prompt.kind == "pass"]
    for passer, prompt in passes if len(passes) > 1 else ():
        game = play.after(passer, prompt, {})
        for seat in set(play.eyes) - {passer}:
            assert shown(game, seat) == (Frame.of(play.game).view_json(seat), []), "a pass shows"
