"""The three ways that a night ends, and how far each thief had come."""

from app.engine import Line, Result, Score, Words, named, say, verbatim
from app.games.black_keep.events.facts import place_name
from app.games.black_keep.geometry.hexes import VAULT_HEX, Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.state import Match, Thief, keep_of


def steps_left(keep: Keep, place: Hex, way_out: int, *, carrying: bool) -> int:
    """The shortest walk that wins from here, with the step into the night."""
    if place not in keep.tile_of:
        return 0
    out = keep.thief_steps(*keep.outside[way_out])
    return 1 + (out[place] if carrying else keep.thief_steps(VAULT_HEX)[place] + out[VAULT_HEX])


def progress(keep: Keep, thief: Thief) -> int:
    """How much of the way in and out lies behind a thief, in hundredths."""
    if thief.caught or thief.exit is None or not thief.trail:
        return 0
    whole = steps_left(keep, thief.trail[0], thief.exit, carrying=False)
    left = steps_left(keep, thief.hex, thief.exit, carrying=thief.carrying)
    return max(0, 100 * (whole - left) // whole)


def escape(game: Match, seat: int) -> None:
    treasure = game.pack.title[game.state.thieves[seat].treasure]
    headline = say("{seat} escapes with the {treasure}.", seat=named(seat), treasure=treasure)
    why = say("It took until turn {turn}.", turn=game.state.turn)
    _finish(game, [seat], "escaped", headline, why)


def all_caught(game: Match) -> None:
    _finish(game, [], "caught", say("The keep wins."), say("Every thief has been caught."))


def dawn(game: Match) -> None:
    why = say("By a house rule, whoever is still inside has lost.")
    _finish(game, [], "dawn", say("Dawn breaks, and the keep wins."), why)


def _finish(game: Match, winners: list[int], reason: str, headline: Words, why: Words) -> None:
    keep = keep_of(game)

    def score(seat: int, thief: Thief) -> Score:
        assert thief.exit is not None
        left = steps_left(keep, thief.hex, thief.exit, carrying=thief.carrying)
        lines = [
            Line(
                say("Carried") if thief.carrying else say("Came for"),
                game.pack.title[thief.treasure],
            ),
            Line(say("Steps taken"), verbatim(str(len(thief.trail) - 1))),
            Line(say("Steps to go"), verbatim(str(left))),
        ]
        out = "" if seat in winners else say("Still inside")
        if thief.caught:
            out = say("Caught at {place}", place=place_name(keep.references[thief.hex]))
        return Score(seat, lines, out=out, points=progress(keep, thief))

    scores = [score(seat, thief) for seat, thief in enumerate(game.state.thieves)]
    game.finish(Result.of(winners, reason, headline, why, scores=scores, capped=reason == "dawn"))
