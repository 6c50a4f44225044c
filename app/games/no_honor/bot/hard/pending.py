"""The steps that a game has yet to take, worked out from an awaited seat's view."""

from collections.abc import Iterator
from typing import Any

from app.engine import Prompt, Step
from app.games.no_honor.bot.hard.memory import Memory
from app.games.no_honor.events.exchange import OfferSentBack
from app.games.no_honor.events.resolution import PenaltyRolled
from app.games.no_honor.pack.cards import PENALTIES
from app.games.no_honor.play.forms import SentBack
from app.games.no_honor.play.heists.complications import Complications, Priority
from app.games.no_honor.play.heists.consequences import Consequence, Fines, Scapegoat
from app.games.no_honor.play.heists.planning import Invitation, Planning
from app.games.no_honor.play.heists.resolution import (
    Cleanup,
    FreePrisoner,
    MomentOfTruth,
    SuccessOrFailure,
)
from app.games.no_honor.play.schemes.playing import Counters
from app.games.no_honor.play.schemes.resolving import PickDie
from app.games.no_honor.play.setup import Motivation, steps_of_setup
from app.games.no_honor.play.turn.actions import Action, DiscardDown, NextTurn, Resting, TurnIncome
from app.games.no_honor.play.turn.exchange import Haggling, Terms
from app.games.no_honor.state import State
from app.games.no_honor.view import SeatView

Steps = Iterator[Step[Any]]


def pending_steps(state: State, view: SeatView, memory: Memory) -> list[Step[Any]]:
    if state.turn.round:
        within = *_play(state, view, memory), *_heist(state, view, memory), *_turn(view, memory)
        return [*within, Action(), NextTurn()]
    steps = steps_of_setup(state)
    if not state.jobs:
        return [Motivation(), *steps]
    return steps[1 + sum(len(player.crew) for player in state.players) :]


def _play(state: State, view: SeatView, memory: Memory) -> Steps:
    if state.chain:
        yield Counters(held=not view.prompt("wait"))
    if (prompt := view.prompt("pick_die")) and (roll := state.roll):
        plays = reversed(memory.plays)
        play = next(one for one in plays if (one.seat, one.card) == (roll.seat, roll.card))
        yield PickDie(play, list(map(int, prompt.values("amount"))))
    if state.queue:
        # Stashes may have changed since they were ranked, so the queue's order stands for them.
        ranks = dict.fromkeys(range(len(state.players)), 0)
        ranks |= {play.seat: rank for rank, play in enumerate(state.queue)}
        if prompt := view.prompt("priority"):
            ranks |= dict.fromkeys(map(int, prompt.values("first")), 0)
        yield Priority(list(ranks.values()))


def _heist(state: State, view: SeatView, memory: Memory) -> Steps:
    match state.heist and state.heist.phase:
        case "plan":
            yield Planning(sent_back=_sent_back(view, view.prompt("invite"), memory))
        case "offer":
            yield Invitation()
        case "complications":
            yield Complications(held=not view.prompt("wait"))
            yield SuccessOrFailure()
        case "truth":
            yield MomentOfTruth()
        case "aftermath" if view.prompt("free"):
            yield FreePrisoner()
            yield Cleanup(success=True)
        case "aftermath":
            yield from _failure(state, view, memory)


def _failure(state: State, view: SeatView, memory: Memory) -> Steps:
    assert state.heist
    assert state.outcome
    attempts = zip(state.heist.posts, state.outcome.attempts, strict=True)
    failed = [post for post, attempt in attempts if not attempt.bypassed]
    rolls = [note for note in memory.notes if isinstance(note, PenaltyRolled)]
    injury = PENALTIES[rolls[-1].penalty].injury
    assert injury
    yield Scapegoat(view.waiting[0], injury, rolls[-1].members)
    yield from map(Consequence, failed[len(rolls) :])
    yield Fines(failed)
    yield Cleanup(success=False)


def _turn(view: SeatView, memory: Memory) -> Steps:
    if view.prompt("discard"):
        yield DiscardDown()
        yield TurnIncome()
    elif view.prompt("rest_only"):
        yield Resting()
    elif form := view.prompt("offer"):
        yield Terms(view.public.open_offer or 0, sent_back=_sent_back(view, form, memory))
    elif view.public.offers:
        yield Haggling(sent_back=_sent_back(view, view.prompt("counter_offer"), memory))


def _sent_back(view: SeatView, form: Prompt | None, memory: Memory) -> dict[int, SentBack]:
    if not (view.private.objection and (told := memory.sent_back)):
        return {}
    answer = {field.name: field.start for field in form.fields} if form else {}
    if isinstance(told, OfferSentBack):
        return {told.seat: SentBack(answer, told.obstacle)}
    return {told.seat: SentBack(answer, overpromise=told.overpromise)}
