"""Sets up a position, and acts in it as a player would."""

from typing import Any

from app.engine import Event, Game, Prompt, Reply
from app.engine.events import heard_by
from app.engine.ruleset import AnyRuleset


class Sitting:
    """A game dealt from the house pack. Edit `state` to arrange it, and then `act`."""

    def __init__(self, rules: AnyRuleset, players: int, seed: str = "test", **options: Any) -> None:
        self.game = Game.deal(rules, rules.house_setup(players, **options), seed)
        self.state = self.game.state
        self.told = list(self.game.told)

    def prompt(self, seat: int, kind: str, subject: str | None = None) -> Prompt:
        offered = self.game.prompts(seat)
        found = [p for p in offered if p.kind == kind and subject in (None, p.subject)]
        assert found, f"Seat {seat} has only {[(p.kind, p.subject) for p in offered]}"
        return found[0]

    def kinds(self, seat: int) -> set[str]:
        """The kinds of prompt that a seat has now."""
        return {prompt.kind for prompt in self.game.prompts(seat)}

    def act(self, seat: int, kind: str, subject: str | None = None, /, **answer: Any) -> None:
        reply = Reply(self.prompt(seat, kind, subject), **answer)
        self.game.answer(seat, reply.prompt.id, reply.answer)
        self.told += self.game.told

    def events(self, kind: str, seat: int | None = None) -> list[Event]:
        """The events of one kind that a seat, or a spectator, has heard so far."""
        return [event for event in heard_by(seat, self.told) if event["kind"] == kind]
