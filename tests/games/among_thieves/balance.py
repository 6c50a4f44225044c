"""`python -m tests.games.among_thieves.balance GAMES [PACK]` prints what the pack is tuned by."""

import sys
from collections import Counter
from pathlib import Path

from app.engine import Game, Options, Playout, Rng, Setup
from app.engine.packs import read_pack
from app.engine.simulation import play_out
from app.games import GAMES

RULES = GAMES["among-thieves"]
SIZES = range(3, 9)


def tier(game):
    return game.pack.card[game.state.decks[game.state.heist.corporation].cards[-1]].tier


def shares(game, seat):
    return False


def betrays(game, seat):
    return True


def betrays_once_late(game, seat):
    return tier(game) == 3 and not game.state.players[seat].stash


def betrays_twice(game, seat):
    return tier(game) > 1 and len(game.state.players[seat].stash) < 2


def wins(pack, players, games, crowd, deviant):
    """The deviant's wins, as a multiple of a fair share. Only its discs differ from the crowd's.

    Nobody haggles. A Heistmaster goes with random others, and targets a deck with much ISK on it.
    """
    won = 0
    for seed in range(games):
        dealt = Game.deal(RULES, Setup(players, pack, Options()), str(seed))
        game, rng = Playout.of(dealt, dealt.rng), Rng(f"{seed}/play")
        odd_one = (game.state.first_heistmaster + seed) % players
        while not game.result:
            seat = game.waiting[0]
            prompt = game.prompts(seat)[0]
            policy = deviant if seat == odd_one else crowd
            game.take(prompt.choice(seat, answer(game, seat, prompt, policy, rng)))
        won += (odd_one in game.result.winners) / len(game.result.winners)
    return won * players / games


def answer(game, seat, prompt, policy, rng):
    if prompt.kind == "choose_team":
        seats = sorted(rng.shuffled(prompt.values("team")), key=lambda one: one != str(seat))
        return {"team": seats[: prompt.fields[0].min]}
    if prompt.kind == "choose_corporation":
        decks = game.state.decks
        return {"corporation": [max(decks, key=lambda key: decks[key].isk + 3 * rng.fraction())]}
    return {"disc": ["dishonorable" if policy(game, seat) else "honorable"]}


def misses(pack, players, games):
    """For each event card that names players, how often it hits nobody in bots' games."""
    drawn, missed = Counter(), Counter()
    for seed in map(str, range(games)):
        dealt = Game.deal(RULES, Setup(players, pack, Options()), seed)
        for game in play_out(dealt, ["bot"] * players, seed):
            for event in (told.event for told in game.told if told.event["kind"] == "event"):
                drawn[event["card"]] += 1
                missed[event["card"]] += not event["seats"]
    aimed = (
        key for key, card in pack.event.items() if any(hasattr(e, "who") for e in card.effects)
    )
    return {key: missed[key] / drawn[key] for key in aimed}


DEVIATIONS = [
    (shares, betrays_once_late),
    (shares, betrays_twice),
    (shares, betrays),
    (betrays, shares),
]

if __name__ == "__main__":
    games, *file = sys.argv[1:]
    pack = read_pack(Path(*file).read_bytes(), RULES.pack_type) if file else RULES.house_pack
    print(f"{'players':36}", *(f"{players:5}" for players in SIZES))
    for crowd, deviant in DEVIATIONS:
        row = (wins(pack, players, int(games), crowd, deviant) for players in SIZES)
        title = f"{deviant.__name__}, crowd {crowd.__name__}"
        print(f"{title:36}", *(f"{share:5.2f}" for share in row))
    columns = [misses(pack, players, int(games) // 4) for players in SIZES]
    for card in columns[0]:
        print(f"{card + ' hits nobody':36}", *(f"{column[card]:5.0%}" for column in columns))
