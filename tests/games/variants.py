"""The tables that the shared checks are run at: each game's sizes, and some sets of its options."""

from itertools import cycle, islice, product

from app.games import GAMES

OPTIONS = {
    "black-keep": [{}, {"difficulty": "hard", "dawn": 6}, {"quick_setup": False, "dawn": 8}],
    "no-honor": [{}, {"first_game": True}, {"rounds": 6}],
    "den-of-thieves": [
        {},
        {"dealer": "rotating"},
        {"dealer": "first seat", "rounds_before_score": 2},
        {"thieves_each": 2, "rounds_before_score": 1},
    ],
}

SHORTER = {
    "no-honor": {"rounds": 4},
    "den-of-thieves": {"rounds_before_score": 1, "rounds_for_score": 2},
}
"""Random players end these games only at the round limit, so this brings it nearer."""


def sizes(game):
    about = GAMES[game].about
    return range(about.min_players, about.max_players + 1)


def tables(game, count):
    """`count` pairs of a size and options, going through every pair before any comes again."""
    return list(islice(cycle(product(sizes(game), OPTIONS.get(game, [{}]))), count))


def random_setup(game, players, options):
    return GAMES[game].house_setup(players, **options | SHORTER.get(game, {}))
