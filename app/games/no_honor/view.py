"""Everything is in the open but hands, Agendas, decks and what lies face down."""

from msgspec import Struct

from app.engine import View
from app.games.no_honor import challenges
from app.games.no_honor.complications import Complications
from app.games.no_honor.ending import bonuses
from app.games.no_honor.plays import describe
from app.games.no_honor.skills import shortfall
from app.games.no_honor.state import (
    Deeds,
    Glimpse,
    Heist,
    Job,
    Match,
    Member,
    Outcome,
    Play,
    Post,
    Roll,
    Side,
    Turn,
)


class Boss(Struct):
    coins: int
    cards: int
    crew: list[Member]
    treasures: list[str]
    deeds: Deeds
    agendas: list[str]
    """Empty until the game is over."""


class Standing(Struct):
    """How a Post measures up to its line."""

    have: list[int]
    need: list[int]
    met: bool
    extras: dict[str, list[list[int]]]
    """While planning, what a Character's knack or a seat's Treasures would add here: alone, and
    in a pair. The keys are Characters' ids and seat numbers."""


class Offer(Struct):
    offered: Side
    asked: Side
    agreed: bool


class Public(Struct):
    turn: Turn
    last_round: int | None
    honor: bool
    bosses: list[Boss]
    jobs: list[Job]
    robbed: list[str]
    pool: list[Member]
    novices: list[Member]
    jailor: str
    jail: list[Member]
    graveyard: list[Member]
    deck: int
    discards: str
    """The pile's keys with spaces between, oldest first: one string is cheap to compare."""
    chain: list[Play]
    roll: Roll | None
    heist: Heist | None
    standings: list[Standing]
    outcome: Outcome | None
    offers: list[Offer]


class Private(Struct):
    hand: list[str]
    agendas: list[str]
    bonuses: list[int]
    """What each Agenda would pay now."""
    sealed: list[str]
    """The refs of the cards that are chosen and face down."""
    declared: str
    """The play that is waiting for a Complications window to close."""
    glimpse: Glimpse | None


SeatView = View[Public, Private]


def public(game: Match) -> Public:
    state, over = game.state, game.result is not None
    return Public(
        turn=state.turn,
        last_round=game.options.rounds if game.options.round_limit else None,
        honor=state.honor,
        bosses=[
            Boss(p.coins, len(p.hand), p.crew, p.treasures, p.deeds, p.agendas if over else [])
            for p in state.players
        ],
        jobs=state.jobs,
        robbed=state.robbed,
        pool=state.pool,
        novices=state.novices,
        jailor=game.pack.jailor_key,
        jail=state.jail,
        graveyard=state.graveyard,
        deck=len(state.schemes),
        discards=" ".join(state.discards + state.played),
        chain=state.chain,
        roll=state.roll,
        heist=state.heist,
        standings=[_standing(game, state.heist, post) for post in state.heist.posts]
        if state.heist and state.heist.phase != "aftermath"
        else [],
        outcome=state.outcome,
        offers=[Offer(trade.offered, trade.asked, trade.agreed) for trade in state.trades],
    )


def _standing(game: Match, heist: Heist, post: Post) -> Standing:
    have, need = challenges.have(game, post), challenges.need(game, post)
    met = bool(post.members) and not shortfall(have, need)
    return Standing(have, need, met, _extras(game, post) if heist.phase == "plan" else {})


def _extras(game: Match, post: Post) -> dict[str, list[list[int]]]:
    extras, ways = {}, (False, True)
    for seat, player in enumerate(game.state.players):
        if player.treasures:
            extras[str(seat)] = [
                challenges.treasure_knack(game, seat, post, paired=p) for p in ways
            ]
        for member in player.crew:
            trait = game.pack.character[member.card].trait
            if trait and trait.verb == "knack":
                extras[member.id] = [
                    challenges.own_knack(game, member, post, paired=p) for p in ways
                ]
    return {key: rows for key, rows in extras.items() if any(map(any, rows))}


def private(game: Match, seat: int) -> Private:
    player, step = game.state.players[seat], game.step
    sealed, declared = [], ""
    if choice := game.sealed(seat):
        pile, field = ("agenda", "keep") if choice.kind == "agendas" else ("hand", "card")
        sealed = [f"{pile}:{place}" for place in choice.many(field)]
    if isinstance(step, Complications):
        declared = next((describe(game, play) for play in step.declared if play.seat == seat), "")
    pays = bonuses(game.pack, player)
    return Private(player.hand, player.agendas, pays, sealed, declared, player.glimpse)
