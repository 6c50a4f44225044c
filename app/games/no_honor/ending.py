"""Agendas, ties and Martial Law."""

from app.engine import Line, Result, Score, best, named, plural
from app.games.no_honor.pack import NoHonorPack
from app.games.no_honor.skills import SKILLS, added
from app.games.no_honor.state import Match, Player


def measures(pack: NoHonorPack, player: Player) -> dict[str, int]:
    """Everything that an Agenda can count."""
    crew, deeds = player.crew, player.deeds
    icons = added(*(member.skills for member in crew))
    return {
        **{str(skill): count for skill, count in zip(SKILLS, icons, strict=True)},
        "icons": sum(icons),
        "skills": sum(map(bool, icons)),
        "crew": len(crew),
        "novices": sum(not pack.character[member.card].cost for member in crew),
        "modifiers": sum(len(member.modifiers) for member in crew),
        "treasures": len(player.treasures),
        "hand": len(player.hand),
        "coins": player.coins,
        "betrayals": deeds.betrayals,
        "wrongs": len(deeds.wronged_by),
        "led": deeds.led,
        "joined": deeds.joined,
        "jailbreaks": deeds.jailbreaks,
        "losses": deeds.losses,
    }


def bonuses(pack: NoHonorPack, player: Player) -> list[int]:
    """What each of a player's Agendas would pay now."""
    found = measures(pack, player)
    return [pack.agenda[key].pays(found[pack.agenda[key].measure]) for key in player.agendas]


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
        lines.append(Line("Treasures, for a tie", str(len(player.treasures))))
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
