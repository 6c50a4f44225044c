"""Agendas, ties and Martial Law."""

from collections.abc import Callable

from app.engine import (
    Award,
    Line,
    Result,
    Score,
    Words,
    award,
    best,
    named,
    places,
    say,
    say_n,
    sentences,
    verbatim,
)
from app.games.no_honor.pack.measures import Measure
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.nouns import coins, signed
from app.games.no_honor.pack.skills import SKILLS, added
from app.games.no_honor.state import Match, Player

MOST_AWARDS = 3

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


def measure(pack: NoHonorPack, player: Player, what: Measure, stashes: list[int]) -> int:
    if what in COUNTS:
        return COUNTS[what](player)
    if what == "richer":
        return sum(stash > player.coins for stash in stashes)
    if what == "novices":
        return sum(not pack.character[member.card].cost for member in player.crew)
    skill = SKILLS.index(what)
    return sum(member.skills[skill] for member in player.crew)


def bonuses(pack: NoHonorPack, player: Player, stashes: list[int]) -> list[int]:
    """What each of a player's Agendas would pay now."""
    agendas = (pack.agenda[key] for key in player.agendas)
    return [agenda.pays(measure(pack, player, agenda.measure, stashes)) for agenda in agendas]


def fortunes(game: Match) -> list[int]:
    state = game.state
    return [one.coins + sum(bonuses(game.pack, one, state.stashes)) for one in state.players]


def score(game: Match, *, capped: bool = False) -> None:
    players, totals = game.state.players, fortunes(game)
    ranks = [(totals[seat], len(players[seat].treasures)) for seat in game.seats]
    scores = [_score(game, seat, totals[seat], place) for seat, place in enumerate(places(ranks))]
    winners = best(game.seats, ranks.__getitem__)
    most = totals[winners[0]]
    tied = totals.count(most) > len(winners)
    result = Result.of(
        winners,
        "round_limit" if capped else "stage_three",
        say_n(
            "{winners} wins with {coins}.",
            "{winners} share the win with {coins}.",
            winners=named(*winners),
            coins=coins(most),
            count=len(winners),
        ),
        say("The round limit is reached.") if capped else say("A Stage III job has been robbed."),
        say("The tie on Coins went to the most Treasures.") if tied else None,
        scores=scores,
        betrayals=_betrayals(game),
        capped=capped,
        awards=_awards(game),
    )
    game.finish(result)


def _score(game: Match, seat: int, total: int, place: int) -> Score:
    player = game.state.players[seat]
    lines = [_stash(player)]
    for key, bonus in zip(
        player.agendas, bonuses(game.pack, player, game.state.stashes), strict=True
    ):
        value = signed(bonus) if bonus else say("not met")
        lines.append(Line(game.pack.names[key], value, detail=_condition(game, player, key)))
        if bonus:
            game.count_use(key, seat)
    lines.append(Line(say("Treasures (for ties)"), verbatim(str(len(player.treasures)))))
    return Score(seat, lines, coins(total), points=total, place=place)


def _condition(game: Match, player: Player, key: str) -> Words:
    pack = game.pack
    count = measure(pack, player, pack.agenda[key].measure, game.state.stashes)
    return sentences([pack.texts[key], say("The count was {count}.", count=count)])


def _awards(game: Match) -> list[Award]:
    deeds = [player.deeds for player in game.state.players]
    earned = [
        *award(
            say("Snake in the Grass"),
            [did.betrayals for did in deeds],
            lambda n: say_n("Betrayed a crew once.", "Betrayed a crew {count} times.", count=n),
        ),
        *award(
            say("Too Trusting"),
            [len(did.wronged_by) for did in deeds],
            lambda n: say_n("Was betrayed once.", "Was betrayed {count} times.", count=n),
        ),
        *award(
            say("Mastermind"),
            [did.led for did in deeds],
            lambda n: say_n(
                "Led {count} successful heist.", "Led {count} successful heists.", count=n
            ),
        ),
        *award(
            say("Hard on the Help"),
            [did.losses for did in deeds],
            lambda n: say_n("Lost {count} Character.", "Lost {count} Characters.", count=n),
        ),
    ]
    return earned[:MOST_AWARDS]


def declare_martial_law(game: Match) -> None:
    scores = [
        Score(seat, [_stash(player)], out=say("Lost to the City Watch"))
        for seat, player in enumerate(game.state.players)
    ]
    headline = say("Martial Law: everybody loses.")
    why = say("Fewer than six Characters are still at large.")
    deeds = {"betrayals": _betrayals(game), "awards": _awards(game)}
    game.finish(Result.of([], "martial_law", headline, why, scores=scores, **deeds))


def _stash(player: Player) -> Line:
    return Line(say("Stash"), verbatim(str(player.coins)))


def _betrayals(game: Match) -> list[int]:
    return [player.deeds.betrayals for player in game.state.players]
