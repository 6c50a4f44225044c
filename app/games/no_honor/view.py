"""Everything is in the open but hands, Agendas, decks and what lies face down."""

from msgspec import Struct

from app.engine import CardKey, Seat, View, Worded, Wording
from app.games.no_honor.events.resolution import Verdict
from app.games.no_honor.events.schemes import Play
from app.games.no_honor.pack.model import Use
from app.games.no_honor.pack.skills import Face, shortfall
from app.games.no_honor.play.endgame import bonuses
from app.games.no_honor.play.heists import challenges
from app.games.no_honor.play.heists.complications import Complications
from app.games.no_honor.state import (
    Heist,
    Match,
    Member,
    Outcome,
    Phase,
    Player,
    Post,
    Side,
    Turn,
    UntypedNote,
    UntypedSettlement,
)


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


class PlayView(Worded):
    seat: Seat
    use: Use
    card: CardKey
    member: str
    target: str
    """The value of the option that was chosen, if there was one."""
    aim: Wording
    """The target in words."""


class RollView(Struct):
    seat: Seat
    card: CardKey
    faces: list[Face]


class PostView(Struct):
    defense: CardKey
    line: int
    members: list[str]
    senders: list[Seat]
    shifts: dict[str, list[int]]


class DemandView(Struct):
    coins: int
    treasure: bool


class HeistView(Struct):
    leader: Seat
    job: int | None
    posts: list[PostView]
    phase: Phase
    party: list[Seat]
    shares: dict[int, int]
    treasure_to: Seat
    joined: list[Seat]
    demands: dict[int, DemandView]
    refused: list[Seat]

    def sends(self, member: str) -> bool:
        return any(member in post.members for post in self.posts)


class Standing(Struct):
    """How a Post measures up to its line."""

    have: list[int]
    need: list[int]
    met: bool
    extras: dict[str, list[list[int]]]
    """While planning, what a Character's knack or a seat's Treasures would add here: alone, and
    in a pair. The keys are Characters' ids and seat numbers."""


class TakeView(Struct):
    seat: Seat
    coins: int
    card: CardKey | None


class OutcomeView(Worded):
    number: int
    title: Wording
    verdict: Verdict
    takes: list[TakeView]
    notes: list[Wording]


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


class GlimpseView(Struct):
    seat: Seat
    hand: list[CardKey]


class Private(Worded):
    hand: list[CardKey]
    agendas: list[CardKey]
    bonuses: list[int]
    """What each Agenda would pay now."""
    sealed: list[str]
    """The refs of the cards that are chosen and face down."""
    declared: Wording
    """The play that is waiting for a Complications window to close."""
    glimpse: GlimpseView | None


SeatView = View[Public, Private]


def public(game: Match) -> Public:
    state, heist, roll = game.state, game.state.heist, game.state.roll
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
        heist=_heist(heist) if heist else None,
        standings=[_standing(game, heist, post) for post in heist.posts]
        if heist and heist.phase != "aftermath"
        else [],
        outcome=_outcome(game, state.outcome) if state.outcome else None,
        offers=[Offer(_side(t.offered), _side(t.asked), t.agreed) for t in state.trades],
    )


def _turn(turn: Turn) -> TurnView:
    return TurnView(
        seat=turn.seat,
        round=turn.round,
        actions=turn.actions,
        heisted=turn.heisted,
        logistics=turn.logistics,
        drafts=turn.drafts,
        offers=turn.offers,
        invitations=turn.invitations,
        refusers=list(turn.refusers),
        silenced=list(turn.silenced),
    )


def _members(members: list[Member]) -> list[MemberView]:
    return [
        MemberView(m.id, m.card, [*m.skills], [*m.modifiers], m.exhausted, m.uses) for m in members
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
    return PlayView(play.seat, play.use, play.card, play.member, play.value, aim)


def _heist(heist: Heist) -> HeistView:
    return HeistView(
        leader=heist.leader,
        job=heist.job,
        posts=[_post(post) for post in heist.posts],
        phase=heist.phase,
        party=list(heist.party),
        shares=dict(heist.shares),
        treasure_to=heist.treasure_to,
        joined=list(heist.joined),
        demands={ally: DemandView(one.coins, one.treasure) for ally, one in heist.demands.items()},
        refused=list(heist.refused),
    )


def _post(post: Post) -> PostView:
    shifts = {key: list(row) for key, row in post.shifts.items()}
    return PostView(post.defense, post.line, list(post.members), list(post.senders), shifts)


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
            if game.pack.character[member.card].trait:
                extras[member.id] = [
                    challenges.own_knack(game, member, post, paired=p) for p in ways
                ]
    return {key: rows for key, rows in extras.items() if any(map(any, rows))}


def _outcome(game: Match, outcome: Outcome) -> OutcomeView:
    settled = outcome.settlement
    return OutcomeView(
        number=outcome.number,
        title=settled.text if isinstance(settled, UntypedSettlement) else settled.title(game.pack),
        verdict=settled.verdict,
        takes=[TakeView(take.seat, take.coins, take.card) for take in settled.takes],
        notes=[n.text if isinstance(n, UntypedNote) else game.words(n) for n in outcome.notes],
    )


def _side(side: Side) -> SideView:
    return SideView(side.seat, side.coins, list(side.members), list(side.treasures), side.schemes)


def private(game: Match, seat: int) -> Private:
    player, step = game.state.players[seat], game.step
    sealed, declared = [], ""
    if choice := game.sealed(seat):
        pile, field = ("agenda", "keep") if choice.kind == "agendas" else ("hand", "card")
        sealed = [f"{pile}:{place}" for place in choice.many(field)]
    if isinstance(step, Complications):
        declared = next((play.words(game.pack) for play in step.declared if play.seat == seat), "")
    seen = player.glimpse
    return Private(
        hand=list(player.hand),
        agendas=list(player.agendas),
        bonuses=bonuses(game.pack, player),
        sealed=sealed,
        declared=declared,
        glimpse=GlimpseView(seen.seat, list(seen.hand)) if seen else None,
    )
