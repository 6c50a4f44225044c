"""A group's standings, overall and by game, as its members are shown them."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction

from pydantic import BaseModel, Field

from app.groups import counting
from app.groups.record import Group
from app.groups.tally import GAMES_PLAYED
from app.store import standings as stored
from app.store.database import Database
from app.store.standings import BOT, Count
from app.tables import portraits

Totals = Mapping[Count, int]


class Figures(BaseModel):
    games: int
    wins: int = Field(description="A shared win is a whole one for each winner.")
    promises_kept: int
    promises_broken: int
    bribes_paid: int
    bribes_taken: int
    bribe_money: int = Field(description="What the bribes that they paid came to.")
    betrayals: int
    betrayed: int = Field(description="How often another player betrayed them.")


class Contender(Figures):
    id: str = Field(description="A member's guest id, or `bot:` and a bot's name.")
    name: str
    portrait: str
    bot: bool
    rank: int | None = Field(
        None, description="From 1, among the members who have played. Bots have none."
    )


class Dealings(BaseModel):
    """What one player has done to another."""

    by: str
    to: str
    betrayals: int
    bribes_paid: int


class Standings(BaseModel):
    games: int = Field(description="How many have counted.")
    members: list[Contender] = Field(description="In the order in which they joined.")
    bots: list[Contender]
    dealings: list[Dealings]


async def read(db: Database, group: Group) -> tuple[Standings, dict[str, Standings]]:
    """Overall, and for each game that has been played, the most played first."""
    await counting.catch_up(db, group.key)
    by_game: defaultdict[str, Counter[Count]] = defaultdict(Counter)
    for row in await stored.among(db, group.key, [member.id for member in group.members]):
        by_game[row["game"]][Count(row["player"], row["figure"], row["other"])] = row["total"]
    order = sorted(by_game, key=lambda game: (-by_game[game][GAMES_PLAYED], game))
    overall = sum(by_game.values(), Counter[Count]())
    return _standings(group, overall), {game: _standings(group, by_game[game]) for game in order}


def _standings(group: Group, totals: Totals) -> Standings:
    members = [_contender(totals, one.id, one.name, one.portrait) for one in group.members]
    bots = sorted({count.player for count in totals if count.player.startswith(BOT)})
    pairs = sorted({(count.player, count.other) for count in totals if count.other})
    _rank([member for member in members if member.games])
    return Standings(
        games=totals[GAMES_PLAYED],
        members=members,
        bots=[_bot(totals, bot) for bot in bots],
        dealings=[
            Dealings(
                by=by,
                to=to,
                betrayals=totals[Count(by, "betrayals", to)],
                bribes_paid=totals[Count(by, "bribes_paid", to)],
            )
            for by, to in pairs
            if totals[Count(by, "betrayals", to)] or totals[Count(by, "bribes_paid", to)]
        ],
    )


def _contender(totals: Totals, player: str, name: str, portrait: str) -> Contender:
    figures = {figure: totals[Count(player, figure)] for figure in Figures.model_fields}
    return Contender(id=player, name=name, portrait=portrait, bot=player.startswith(BOT), **figures)


def _bot(totals: Totals, player: str) -> Contender:
    name = player.removeprefix(BOT)
    return _contender(totals, player, name, portraits.pick((), name.split()[0].lower()))


def _rank(players: list[Contender]) -> None:
    """By wins, and then by the share of their games that they won. Equals share a rank."""
    merits = [(player.wins, Fraction(player.wins, player.games)) for player in players]
    for player, merit in zip(players, merits, strict=True):
        player.rank = 1 + sum(other > merit for other in merits)
