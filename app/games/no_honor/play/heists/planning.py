"""Negotiate and Plan: the leader fills the Defenses, and allies name their price."""

from collections.abc import Iterable, Iterator

from app.engine import Choice, Decision, Number, Option, Pick, Prompt, Words, named, say, sentences
from app.engine.prompts import Field
from app.games.no_honor.events.planning import (
    Assignment,
    CalledOff,
    Demanded,
    HeistPlanned,
    Invited,
    Joined,
    Refused,
    Share,
    Unveiled,
    WentAlone,
    WentTogether,
)
from app.games.no_honor.pack.cards import SPECIAL_RULES
from app.games.no_honor.play import crews
from app.games.no_honor.play.heists.complications import Complications
from app.games.no_honor.play.heists.resolution import SuccessOrFailure
from app.games.no_honor.play.schemes.playing import Lull
from app.games.no_honor.play.supply import guard
from app.games.no_honor.state import (
    MOST_INVITATIONS,
    Demand,
    Heist,
    Match,
    Member,
    Post,
    haul,
    heist_of,
    objective,
    objective_key,
    this_heist,
)


def _ready(game: Match) -> list[tuple[int, Member]]:
    """Who could be sent. With no invitation left, that is the leader's crew alone."""
    turn = game.state.turn
    seats = game.clockwise(turn.seat) if turn.invitations < MOST_INVITATIONS else [turn.seat]
    return [(seat, m) for seat in seats for m in game.state.players[seat].crew if not m.exhausted]


def heist_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    state, ready = game.state, _ready(game)
    own = sum(owner == seat for owner, _ in ready)
    for place, job in enumerate(state.jobs if own else ()):
        card, name = game.pack.objective[job.card], game.pack.names[job.card]
        if card.special == "veiled":
            label = say("Declare a heist on the {place}", place=name)
            hint, able = SPECIAL_RULES["veiled"], own
        else:
            label = say("Plan a heist on the {place}", place=name)
            hint, able = say("Planning is free: you can still call it off."), len(ready)
        if able >= card.slots:
            yield Prompt("heist", label, subject=str(place), hint=hint, ref=f"job:{place}")
    if own and state.jail and crews.has_room(game, seat):
        hint = say("Get past the Jail's guard, and any one prisoner joins your crew for nothing.")
        yield Prompt("heist", say("Plan a jailbreak"), subject="jail", hint=hint, ref="jail")


def begin_heist(game: Match, seat: int, subject: str) -> None:
    state = game.state
    place = None if subject == "jail" else int(subject)
    defenses = [game.pack.jailor_key]
    if place is not None:
        job = state.jobs[place]
        if not job.defenses:
            guard(game, job)
            game.announce(Unveiled(place, job.card, job.defenses))
        defenses = job.defenses
    state.heist = Heist(seat, place, [Post(key) for key in defenses], treasure_to=seat)
    game.announce(HeistPlanned(*this_heist(game), defenses))
    game.push(Planning())


def _bound(game: Match) -> bool:
    """A heist on a veiled Objective cannot be called off."""
    place = objective(game)
    return bool(place and place.special == "veiled")


def _senders(game: Match, post: Post) -> list[int]:
    return sorted({crews.find(game, member)[0] for member in post.members})


def _allies(game: Match) -> list[int]:
    heist = heist_of(game)
    return sorted({seat for post in heist.posts for seat in _senders(game, post)} - {heist.leader})


def _has_treasure(game: Match) -> bool:
    place = objective(game)
    return bool(place and place.treasure)


def _warned(game: Match, seat: int, hint: Words) -> Words:
    """A hint, with a warning for a player whose hand would force them to betray."""
    values = [game.pack.scheme[key].effect.betrayal() for key in game.state.players[seat].hand]
    if not (values and all(values)) or heist_of(game).job is None:
        return hint
    warning = say("You hold only Betrayals: if the heist succeeds, you will have to play one.")
    return sentences([hint, warning])


class Planning(Lull):
    pace = 0.5

    def interruptible(self, game: Match) -> bool:
        return not _bound(game)

    def open(self, game: Match) -> None:
        """An Anytime or a refusal may have taken somebody out of the plan."""
        heist, ready = heist_of(game), {member.id for _, member in _ready(game)}
        heist.phase = "plan"
        for post in heist.posts:
            planned, post.members = post.members, [one for one in post.members if one in ready]
            if post.members != planned or _senders(game, post) != post.senders:
                post.senders, heist.party = _senders(game, post), []
        if len(self._idle(game)) < sum(not post.members for post in heist.posts):
            heist.posts, heist.party = [Post(post.defense) for post in heist.posts], []
        if not heist.party:
            heist.shares, heist.joined, heist.demands = {}, [], {}
            heist.treasure_to = heist.leader

    def whom(self, game: Match) -> int:
        return heist_of(game).leader

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        posts = heist_of(game).posts
        empty = [slot for slot, post in enumerate(posts) if not post.members]
        if self._hopeless(game):
            yield Prompt("call_off", say("Call it off"), hint=say("Too few Characters are ready."))
        elif empty:
            yield self._assignment(game, empty[0])
        elif any(seat in post.senders for post in posts):
            yield from self._conclusions(game)
        else:
            yield self._assignment(game, 0, own=True)

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = heist_of(game)
        if seat != heist.leader or self._hopeless(game):
            return
        for slot, post in enumerate(heist.posts):
            if post.members:
                prompt = self._assignment(game, slot)
                prompt.kind, prompt.ref = "reassign", f"post:{slot}"
                yield prompt
        if not _bound(game):
            yield Prompt("call_off", say("Call it off"), hint=say("It costs no action."))

    def _hopeless(self, game: Match) -> bool:
        heist, ready = heist_of(game), _ready(game)
        return len(ready) < len(heist.posts) or all(seat != heist.leader for seat, _ in ready)

    def _idle(self, game: Match, keep: Iterable[str] = ()) -> list[tuple[int, Member]]:
        busy = {member for post in heist_of(game).posts for member in post.members} - set(keep)
        return [(seat, member) for seat, member in _ready(game) if member.id not in busy]

    def _assignment(self, game: Match, slot: int, *, own: bool = False) -> Prompt:
        heist = heist_of(game)
        post = heist.posts[slot]
        card, idle = game.pack.defense[post.defense], self._idle(game, post.members)
        hint = say(
            "Tap one or two Characters who meet a line. A rival's Character is an invitation."
        )
        if own:
            idle = [(seat, member) for seat, member in idle if seat == heist.leader]
            hint = say("You must send at least one Character of your own.")
        spare = len(idle) - sum(not other.members for other in heist.posts if other is not post)
        lines = [
            Option(str(n), line.describe(), f"line:{slot}:{n}")
            for n, line in enumerate(card.challenges)
        ]
        team = [crews.option(game, member, seat) for seat, member in idle]
        fields: list[Field] = [Pick("line", lines), Pick("team", team, 1, min(2, spare))]
        label = say("Choose who faces the {defense}", defense=game.pack.names[post.defense])
        return Prompt("assign", label, fields, str(slot), hint=hint)

    def _conclusions(self, game: Match) -> Iterator[Prompt]:
        heist, allies, whole = heist_of(game), _allies(game), haul(game)
        if not allies:
            hint = say("Nobody can be moved or added afterwards, and the others may interfere.")
            yield Prompt("commit", say("Send in the team"), hint=hint)
            return
        heading = say("Answer your allies")
        if heist.demands and _can_meet(game):
            hint = say("The heist begins at once, on the terms that they named.")
            hint = _warned(game, heist.leader, hint)
            yield Prompt("meet_demands", say("Agree and go"), heading=heading, hint=hint)
        fields: list[Field] = [
            Number(f"share{ally}", 0, whole, say("Coins for {ally}", ally=named(ally)))
            for ally in allies
            if whole
        ]
        if _has_treasure(game):
            options = [Option(str(seat), named(seat)) for seat in (heist.leader, *allies)]
            fields.append(Pick("treasure", options, label=say("Treasure for")))
        hint = say("The haul is {haul}, and you keep what is left.", haul=whole)
        hint = _warned(game, heist.leader, hint if whole else say("There is no haul."))
        label = say("Invite {allies}", allies=named(*allies))
        yield Prompt("invite", label, fields, heading=heading, hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        heist = heist_of(game)
        if not choice.awaited:
            game.replace_step()
        match choice.kind:
            case "assign" | "reassign":
                post = heist.posts[int(choice.subject)]
                post.line, post.members = int(choice.one("line")), choice.many("team")
                heist.party = []
                game.push(Planning())
            case "invite":
                _invite(game, choice)
            case "call_off":
                game.announce(CalledOff(*this_heist(game)))
                game.state.heist = None
            case "meet_demands":
                for ally, demand in heist.demands.items():
                    heist.shares[ally] = demand.coins
                    heist.treasure_to = ally if demand.treasure else heist.treasure_to
                _commit(game)
            case "commit":
                _commit(game)
            case _:
                choice.unexpected()


def _can_meet(game: Match) -> bool:
    """Demands can be met without asking again only if they take nothing from another ally."""
    heist = heist_of(game)
    shares = heist.shares | {ally: demand.coins for ally, demand in heist.demands.items()}
    claims = {ally for ally, demand in heist.demands.items() if demand.treasure}
    claims |= {heist.treasure_to} - {heist.leader}
    return sum(shares.values()) <= haul(game) and len(claims) <= 1


def _invite(game: Match, choice: Choice) -> None:
    heist, allies, whole = heist_of(game), _allies(game), haul(game)
    asked = {ally: choice.number(f"share{ally}") if whole else 0 for ally in allies}
    total = max(1, whole, sum(asked.values()))
    heist.shares = {ally: amount * whole // total for ally, amount in asked.items()}
    heist.treasure_to = int(choice.one("treasure")) if _has_treasure(game) else heist.leader
    heist.phase, heist.party = "offer", [heist.leader, *allies]
    heist.joined, heist.demands, heist.refused = [], {}, []
    game.state.turn.invitations += 1
    game.announce(Invited(*this_heist(game), whole, [_share(heist, ally) for ally in allies]))
    game.push(Invitation())


def _share(heist: Heist, ally: int) -> Share:
    return Share(ally, heist.shares[ally], heist.treasure_to == ally)


class Invitation(Decision[Match]):
    """The allies answer in the open, in any order."""

    def waiting(self, game: Match) -> list[int]:
        heist = heist_of(game)
        answered = {*heist.joined, *heist.demands, *heist.refused}
        return [ally for ally in heist.party[1:] if ally not in answered]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = heist_of(game)
        leader, offer = named(heist.leader), _share(heist, seat).words()
        heading = say("{leader}'s offer is {share}", leader=leader, share=offer)
        if heist.job is None:
            hint = say("A jailbreak has no haul. Ask for Coins first, if you want them.")
        else:
            hint = _warned(game, seat, say("Shares are binding, unless somebody plays a Betrayal."))
        yield Prompt("join", say("Join"), heading=heading, hint=hint)
        if heist.job is not None and game.state.turn.invitations < MOST_INVITATIONS:
            fields: list[Field] = [Number("coins", 0, haul(game), say("Your Coins"))]
            if _has_treasure(game) and heist.treasure_to != seat:
                fields.append(Pick("treasure", [Option("yes", say("And the Treasure"))], 0, 1))
            hint = sentences([say("If it is met, you go."), hint])
            yield Prompt("demand", say("Name your price"), fields, hint=hint)
        yield Prompt("refuse", say("Refuse"))

    def resolve(self, game: Match, choice: Choice) -> None:
        heist, seat = heist_of(game), choice.seat
        offer = _share(heist, seat)
        match choice.kind:
            case "join":
                heist.joined.append(seat)
                game.announce(Joined(seat, heist.leader, offer.coins, offer.treasure))
            case "demand":
                demand = Demand(choice.number("coins"), bool(choice.answer.get("treasure")))
                heist.demands[seat] = demand
                game.announce(Demanded(seat, heist.leader, demand.coins, demand.treasure))
            case "refuse":
                heist.refused.append(seat)
                game.state.turn.refusers.append(seat)
                game.announce(Refused(seat, heist.leader, offer.coins, offer.treasure))
            case _:
                choice.unexpected()
        game.push(self)

    def run(self, game: Match) -> None:
        heist = heist_of(game)
        if not heist.demands and not heist.refused:
            _commit(game)
            return
        for post in heist.posts:
            post.members = [m for m in post.members if crews.find(game, m)[0] not in heist.refused]
        game.push(Planning())


def _commit(game: Match) -> None:
    heist, state, allies = heist_of(game), game.state, _allies(game)
    heist.phase, heist.party = "complications", [heist.leader, *allies]
    heist.joined, heist.demands, heist.refused = [], {}, []
    state.turn.spend_action()
    state.turn.heisted, state.roll = True, None
    for post in heist.posts:
        game.count_use(post.defense)
    if key := objective_key(game):
        game.count_use(key, heist.leader)
    went = WentTogether if allies else WentAlone
    posts = [Assignment(post.defense, post.line, post.members) for post in heist.posts]
    game.announce(went(*this_heist(game), heist.party, [_share(heist, a) for a in allies], posts))
    game.push(Complications(), SuccessOrFailure())
