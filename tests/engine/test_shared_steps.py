"""Steps from outside a game's package."""

import sys
from types import ModuleType

import pytest

from app.engine import Game, Prompt, SeatQuestion
from app.engine.errors import UnknownStepError
from app.engine.saving import restore, save
from tests.engine import toy


def question_in(monkeypatch, module_name):
    class Nod(SeatQuestion):
        __module__ = module_name

        def ask(self, game, seat):
            yield Prompt("nod", "Nod")

    monkeypatch.setitem(sys.modules, module_name, ModuleType(module_name))
    return Nod


def test_a_step_that_the_game_imports_is_restored(monkeypatch):
    shared = question_in(monkeypatch, "step_library")
    monkeypatch.setattr(toy, "Nod", shared, raising=False)
    rules = toy.Toy()
    game = Game.deal(rules, rules.house_setup(3), "seed")
    game.push(shared(2))
    restored = restore(toy.Toy(), game.setup, "seed", save(game))
    assert (restored.step, restored.waiting) == (shared(2), [2])


def test_an_unknown_step_is_refused_as_it_is_pushed(monkeypatch):
    stranger = question_in(monkeypatch, "somewhere_else")
    game = Game.deal(toy.Toy(), toy.Toy().house_setup(3), "seed")
    with pytest.raises(UnknownStepError, match=r"somewhere_else.*Nod could not be restored"):
        game.push(stranger(2))
