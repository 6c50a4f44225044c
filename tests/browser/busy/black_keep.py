from collections.abc import Callable
from functools import partial

from app.engine import Game, Rng
from app.games import GAMES

RULES = GAMES["black-keep"]
OPTIONS = {"difficulty": "hard", "quick_setup": False}
FULL_HAND = 4
"""With this many designs of Guard card, a phone's hand needs a third row."""
MOST_GAMES = 400


def way_to(party, holds: Callable[[Game], object]) -> list[tuple]:
    """Random moves from the party's deal to where something holds, found without the server."""
    table = party.sockets[0].table
    setup = RULES.house_setup(len(table["seats"]), **table["options"])
    for attempt in range(MOST_GAMES):
        game, rng, moves = Game.deal(RULES, setup, table["preset_seed"]), Rng(f"{attempt}"), []
        while not game.result:
            seat = game.waiting[-1]
            prompt = rng.choice([one for one in game.prompts(seat) if one.awaited])
            moves.append((seat, prompt.id, prompt.at_random(rng)))
            game.answer(*moves[-1])
            if holds(game):
                return moves
    raise AssertionError("No game came to such a position.")


def make(party, *moves):
    for seat, prompt, answer in moves:
        action = {"type": "act", "id": prompt, "prompt": prompt, "answer": answer}
        party.reach(party.sockets[seat].ask(action)["seq"])


def captures(game):
    return [told.event for told in game.told if told.event["kind"] == "caught"]


def moments(party):
    def has_a_full_hand(game):
        host = game.state.thieves[0]
        kinds = {len(prompt.fields) for prompt in game.prompts(0) if prompt.kind == "play_card"}
        return len(set(host.guard_cards)) >= FULL_HAND and len(kinds) == 2

    for move in way_to(party, has_a_full_hand):
        table = party.view["public"]
        if (table["turn"], table["phase"]) <= (1, 0):
            yield "start"
        make(party, move)
    yield "full-hand"


def begin(person, prompt):
    """A tile is turned by a button, and the last of anything else is tapped."""
    if prompt["instant"]:
        person.page.wait_for_selector(f'[data-kind="{prompt["kind"]}"]')
        return
    if prompt["ref"]:
        person.tap(prompt["ref"])
    if prompt["kind"] == "lay_tile":
        person.press("Turn it clockwise")
    person.choose_all_of(prompt | {"fields": [f for f in prompt["fields"] if f["name"] != "turns"]})


def before_a_reveal(party, which):
    def is_wanted(game):
        longest = max((len(caught["chain"]) for caught in captures(game)), default=0)
        return longest >= (2 if which == "last" else 5) and bool(game.result) == (which == "last")

    *moves, last = way_to(party, is_wanted)
    make(party, *moves)
    return partial(make, party, last)
