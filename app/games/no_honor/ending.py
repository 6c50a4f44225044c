"""Agendas, ties and Martial Law."""

from collections.abc import Callable

from app.engine import Line, Result, Score, best, named, plural
from app.games.no_honor.cards import Measure
from app.games.no_honor.pack import NoHonorPack
from app.games.no_honor.skills import SKILLS, added
from app.games.no_honor.state import Match, Player

COUNTS: dict[str, Callable[[Player], int]] = {
    "icons": lambda player: sum(sum(member.skills) for member in player.crew),
    "skills": lambda player: sum(map(bool, added(*(member.skills for member in player.crew)))),
    "crew": lambda player: len(player.crew),
    "modifiers": lambda player: sum(len(member.modifiers) for member in player.crew),
    "treasures": lambda player: len(player.treasures),
    "hand": lambda player: len(player.hand),
    "coins": lambda player: player.coins,
    "betrayals": lambda player: player.deeds.betrayals,
    "wrongs": lambda player: len(player.deeds.wronged_by),
    "led": lambda player: player.deeds.led,
    "joined": lambda player: player.deeds.joined,
    "jailbreaks": lambda player: player.deeds.jailbreaks,
    "losses": lambda player: player.deeds.losses,
}


def measure(pack: NoHonorPack, player: Player, what: Measure) -> int:
    if what in COUNTS:
        return COUNTS[what](player)
    if what == "novices":
        return sum(not pack.character[member.card].cost for member in player.crew)
    skill = SKILLS.index(what)
    return sum(member.skills[skill] for member in player.crew)


def bonuses(pack: NoHonorPack, player: Player) -> list[int]:
    """What each of a player's Agendas would pay now."""
    agendas = (pack.agenda[key] for key in player.agendas)
    return [agenda.pays(measure(pack, player, agenda.measure)) for agenda in agendas]


def fortunes(game: Match) -> list[int]:
    return [player.coins + sum(bonuses(game.pack, player)) for player in game.state.players]


def score(game: Match, *, capped: bool = False) -> None:
    players, totals = game.state.players, fortunes(game)
    scores = []
    for seat, player in enumerate(players):
        lines = [Line("Stash", str(player.coins))]
        for key, bonus in zip(player.agendas, bonuses(game.pack, player), strict=True):
            lines.append(Line(game.pack.names[key], f"+{bonus}" if bonus else "not met"))
            if bonus:
                game.count_use(key, seat)
        lines.append(Line("Treasures (for ties)", str(len(player.treasures))))
        scores.append(Score(seat, lines, plural(totals[seat], "Coin"), points=totals[seat]))
    winners = best(game.seats, lambda seat: (totals[seat], len(players[seat].treasures)))
    most = totals[winners[0]]
    verb = "wins" if len(winners) == 1 else "share the win"
    why = "The round limit is reached" if capped else "A Stage 3 Objective has fallen"
    text = f"{named(*winners)} {verb} with {plural(most, 'Coin')}. {why}."
    if totals.count(most) > len(winners):
        text += " The tie on Coins went to the most Treasures."
    reason = "round_limit" if capped else "stage_three"
    game.finish(Result(winners, reason, text, scores, _betrayals(game), capped))


def declare_martial_law(game: Match) -> None:
    scores = [
        Score(seat, [Line("Stash", str(player.coins))], out="Lost to the City Watch")
        for seat, player in enumerate(game.state.players)
    ]
    text = "Martial Law: everybody loses. Fewer than six Characters are still at large."
    game.finish(Result([], "martial_law", text, scores, _betrayals(game)))


def _betrayals(game: Match) -> list[int]:
    return [player.deeds.betrayals for player in game.state.players]
