"""Everything is in the open but hands, Agendas, decks and what lies face down."""

from typing import Self

from msgspec import Struct

from app.engine import CardKey, Seat, View, Worded, Wording
from app.games.no_honor.events.schemes import Play
from app.games.no_honor.pack.model import Use
from app.games.no_honor.pack.skills import Face, Skill
from app.games.no_honor.pack.targets import Target
from app.games.no_honor.play.turn.exchange import open_trade
from app.games.no_honor.state import Match, Member, Player, Side, Turn
from app.games.no_honor.view.heist import HeistView, Standing, heist_view, standings_of
from app.games.no_honor.view.outcome import OutcomeView, outcome_view
from app.games.no_honor.view.seat import Private, private

__all__ = ["MemberView", "Private", "Public", "SeatView", "SideView", "private", "public"]


class TurnView(Struct):
    seat: Seat
    round: int
    actions: int
    heisted: bool
    logistics: bool
    drafts: int
    offers: int
    invitations: int
    refusers: list[Seat]
    silenced: list[Seat]


class MemberView(Struct):
    id: str
    card: CardKey
    skills: list[int]
    modifiers: list[CardKey]
    exhausted: bool
    uses: int
    spent: bool
    """Its own ability exhausted it, so only a Rest readies it."""


class DeedsView(Struct):
    betrayals: int
    wronged_by: list[Seat]
    led: int
    joined: int
    jailbreaks: int
    losses: int


class Boss(Struct):
    coins: int
    cards: int
    crew: list[MemberView]
    treasures: list[CardKey]
    deeds: DeedsView
    agendas: list[CardKey]
    """Empty until the game is over."""


class JobView(Struct):
    card: CardKey
    coins: int
    defenses: list[CardKey]


class Aim(Struct):
    """What a play is aimed at, as far as each field applies to it."""

    ref: str
    seat: Seat | None
    card: CardKey | None
    skill: Skill | None

    @classmethod
    def at(cls, target: Target) -> Self:
        return cls(target.ref, *(getattr(target, name, None) for name in ("seat", "card", "skill")))


class PlayView(Worded):
    seat: Seat
    use: Use
    card: CardKey
    member: str
    target: str
    """The value of the option that was chosen, if there was one."""
    aim: Wording
    """The target in words."""
    aimed: Aim | None


class RollView(Struct):
    seat: Seat
    card: CardKey
    faces: list[Face]


class SideView(Struct):
    seat: Seat
    coins: int
    members: list[str]
    treasures: list[CardKey]
    schemes: int


class Offer(Struct):
    offered: SideView
    asked: SideView
    agreed: bool


class Public(Struct):
    turn: TurnView
    last_round: int | None
    honor: bool
    bosses: list[Boss]
    jobs: list[JobView]
    robbed: list[CardKey]
    pool: list[MemberView]
    novices: list[MemberView]
    jailor: CardKey
    jail: list[MemberView]
    graveyard: list[MemberView]
    deck: int
    discards: str
    """The pile's keys with spaces between, oldest first: one string is cheap to compare."""
    chain: list[PlayView]
    roll: RollView | None
    heist: HeistView | None
    standings: list[Standing]
    outcome: OutcomeView | None
    offers: list[Offer]
    open_offer: int | None
    """Which of `offers` is being written or answered."""
    declared: list[PlayView]
    """Plays that were declared together and have yet to be made, the poorest player's first."""


SeatView = View[Public, Private]


def public(game: Match) -> Public:
    state, heist, roll = game.state, game.state.heist, game.state.roll
    standings = standings_of(game, heist) if heist else []
    return Public(
        turn=_turn(state.turn),
        last_round=game.options.rounds if game.options.round_limit else None,
        honor=state.honor,
        bosses=[_boss(player, over=game.result is not None) for player in state.players],
        jobs=[JobView(job.card, job.coins, list(job.defenses)) for job in state.jobs],
        robbed=list(state.robbed),
        pool=_members(state.pool),
        novices=_members(state.novices),
        jailor=game.pack.jailor_key,
        jail=_members(state.jail),
        graveyard=_members(state.graveyard),
        deck=len(state.schemes),
        discards=" ".join(state.discards + state.played),
        chain=[_play(game, play) for play in state.chain],
        roll=RollView(roll.seat, roll.card, list(roll.faces)) if roll else None,
        heist=heist_view(game, heist, standings) if heist else None,
        standings=standings,
        outcome=outcome_view(game, state.outcome) if state.outcome else None,
        offers=[Offer(_side(t.offered), _side(t.asked), t.agreed) for t in state.trades],
        open_offer=open_trade(game),
        declared=[_play(game, play) for play in state.queue],
    )


def _turn(turn: Turn) -> TurnView:
    return TurnView(
        seat=turn.seat,
        round=turn.round,
        actions=turn.actions,
        heisted=turn.heisted,
        logistics=turn.logistics,
        drafts=turn.drafts,
        offers=sum(turn.offers.values()),
        invitations=turn.invitations,
        refusers=list(turn.refusers),
        silenced=list(turn.silenced),
    )


def _members(members: list[Member]) -> list[MemberView]:
    return [
        MemberView(m.id, m.card, [*m.skills], [*m.modifiers], m.exhausted, m.uses, m.spent)
        for m in members
    ]


def _boss(player: Player, *, over: bool) -> Boss:
    did = player.deeds
    return Boss(
        coins=player.coins,
        cards=len(player.hand),
        crew=_members(player.crew),
        treasures=list(player.treasures),
        deeds=DeedsView(
            did.betrayals, list(did.wronged_by), did.led, did.joined, did.jailbreaks, did.losses
        ),
        agendas=list(player.agendas) if over else [],
    )


def _play(game: Match, play: Play) -> PlayView:
    aim = play.target.words(game.pack) if play.target else ""
    aimed = Aim.at(play.target) if play.target else None
    return PlayView(play.seat, play.use, play.card, play.member, play.value, aim, aimed)


def _side(side: Side) -> SideView:
    return SideView(side.seat, side.coins, list(side.members), list(side.treasures), side.schemes)
