"""The three ways that a night ends, and how far each thief had come."""

from msgspec import UNSET

from app.engine import Line, Result, Score, Words, named, places, say, verbatim
from app.games.black_keep.events.facts import place_name
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.moves import steps_left
from app.games.black_keep.play.awards import awards
from app.games.black_keep.state import Match, Thief, keep_of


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
    keep, thieves = keep_of(game), game.state.thieves
    # Of two who are caught, neither comes before the other.
    place = places([(not thief.caught, progress(keep, thief)) for thief in thieves])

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
        total = say("Escaped") if seat in winners else ""
        return Score(
            seat, lines, total, out, progress(keep, thief), place[seat] if winners else UNSET
        )

    scores = [score(seat, thief) for seat, thief in enumerate(thieves)]
    rest = {"scores": scores, "awards": awards(game), "capped": reason == "dawn"}
    game.finish(Result.of(winners, reason, headline, why, **rest))
