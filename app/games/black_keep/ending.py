"""The three ways that a night ends, and how far each thief had come."""

from app.engine import Line, Result, Score, named
from app.games.black_keep.hexes import VAULT_HEX, Hex
from app.games.black_keep.keep import Keep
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
    treasure = game.pack.treasure[game.state.thieves[seat].treasure]
    text = f"{named(seat)} escapes with the {treasure.name}. It took until turn {game.state.turn}."
    _finish(game, [seat], "escaped", text)


def all_caught(game: Match) -> None:
    _finish(game, [], "caught", "The keep wins. Every thief has been caught.")


def dawn(game: Match) -> None:
    text = "Dawn breaks, and the keep wins. By a house rule, whoever is still inside has lost."
    _finish(game, [], "dawn", text)


def _finish(game: Match, winners: list[int], reason: str, text: str) -> None:
    keep = keep_of(game)

    def score(seat: int, thief: Thief) -> Score:
        assert thief.exit is not None
        left = steps_left(keep, thief.hex, thief.exit, carrying=thief.carrying)
        lines = [
            Line(
                "Carried" if thief.carrying else "Came for", game.pack.treasure[thief.treasure].name
            ),
            Line("Steps taken", str(len(thief.trail) - 1)),
            Line("Steps to go", str(left)),
        ]
        out = "" if seat in winners else "Still inside"
        if thief.caught:
            out = f"Caught at {keep.names[thief.hex]}"
        return Score(seat, lines, out=out, points=progress(keep, thief))

    scores = [score(seat, thief) for seat, thief in enumerate(game.state.thieves)]
    game.finish(Result(winners, reason, text, scores, capped=reason == "dawn"))
