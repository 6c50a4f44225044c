"""Negotiate and Plan: the leader fills the Defenses, and allies name their price."""

from collections.abc import Iterable, Iterator

from app.engine import Choice, Decision, Number, Option, Pick, Prompt, named, plural, seat_options
from app.engine.prompts import Field
from app.games.no_honor import crews
from app.games.no_honor.complications import Complications
from app.games.no_honor.heist import Verdict, haul, heist_of, place_name
from app.games.no_honor.plays import Lull
from app.games.no_honor.state import (
    CREW_LIMIT,
    MOST_INVITATIONS,
    Demand,
    Heist,
    Match,
    Member,
    Post,
)
from app.games.no_honor.supply import card_names, guard


def _ready(game: Match) -> list[tuple[int, Member]]:
    """Who could be sent. With no invitation left, that is the leader's crew alone."""
    turn = game.state.turn
    seats = game.clockwise(turn.seat) if turn.invitations < MOST_INVITATIONS else [turn.seat]
    return [(seat, m) for seat in seats for m in game.state.players[seat].crew if not m.exhausted]


def heist_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    state, ready = game.state, _ready(game)
    own = sum(owner == seat for owner, _ in ready)
    for place, job in enumerate(state.jobs if own else ()):
        card = game.pack.objective[job.card]
        veiled = card.special == "veiled"
        if (own if veiled else len(ready)) >= card.slots:
            hint = card.rule() if veiled else "Planning is free: you can still call it off."
            label = f"{'Declare' if veiled else 'Plan'} a heist on the {card.name}"
            yield Prompt("heist", label, subject=str(place), hint=hint, ref=f"job:{place}")
    if own and state.jail and len(state.players[seat].crew) < CREW_LIMIT:
        hint = "Get past the Jail's guard, and any one prisoner joins your crew for nothing."
        yield Prompt("heist", "Plan a jailbreak", subject="jail", hint=hint, ref="jail")


def begin_heist(game: Match, seat: int, subject: str) -> None:
    state = game.state
    place = None if subject == "jail" else int(subject)
    defenses = [game.pack.jailor_key]
    if place is not None:
        job = state.jobs[place]
        if not job.defenses:
            guard(game, job)
            game.announce("unveiled", f"The Defenses appear: {card_names(game, job.defenses)}.")
        defenses = job.defenses
    state.heist = Heist(seat, place, [Post(key) for key in defenses], treasure_to=seat)
    game.announce("plan", f"{named(seat)} plans a heist on the {place_name(game)}.")
    game.push(Planning())


def _bound(game: Match) -> bool:
    """A heist on a veiled Objective cannot be called off."""
    place = crews.objective(game)
    return bool(place and place.special == "veiled")


def _senders(game: Match, post: Post) -> list[int]:
    return sorted({crews.find(game, member)[0] for member in post.members})


def _allies(game: Match) -> list[int]:
    heist = heist_of(game)
    return sorted({seat for post in heist.posts for seat in _senders(game, post)} - {heist.leader})


def _has_treasure(game: Match) -> bool:
    place = crews.objective(game)
    return bool(place and place.treasure)


def _forced_to_betray(game: Match, seat: int) -> str:
    """A warning to end a hint with, or nothing."""
    verbs = {game.pack.scheme[key].effect.verb for key in game.state.players[seat].hand}
    forced = verbs == {"betray"} and heist_of(game).job is not None
    return " You hold only Betrayals: if the heist succeeds, you will have to play one." * forced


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

    def waiting(self, game: Match) -> list[int]:
        return [heist_of(game).leader]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        posts = heist_of(game).posts
        empty = [slot for slot, post in enumerate(posts) if not post.members]
        if self._hopeless(game):
            yield Prompt("call_off", "Call it off", hint="Too few Characters are ready.")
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
            yield Prompt("call_off", "Call it off", hint="It costs no action.")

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
        hint = "Tap one or two Characters who meet a line. A rival's Character is an invitation."
        if own:
            idle = [(seat, member) for seat, member in idle if seat == heist.leader]
            hint = "You must send at least one Character of your own."
        spare = len(idle) - sum(not other.members for other in heist.posts if other is not post)
        lines = [
            Option(str(n), line.describe(), f"line:{slot}:{n}")
            for n, line in enumerate(card.challenges)
        ]
        team = [crews.option(game, member, seat) for seat, member in idle]
        fields: list[Field] = [Pick("line", lines), Pick("team", team, 1, min(2, spare))]
        return Prompt("assign", f"Choose who faces the {card.name}", fields, str(slot), hint=hint)

    def _conclusions(self, game: Match) -> Iterator[Prompt]:
        heist, allies, coins = heist_of(game), _allies(game), haul(game)
        if not allies:
            hint = "Nobody can be moved or added afterwards, and the others may interfere."
            yield Prompt("commit", "Send in the team", hint=hint)
            return
        heading, warning = "Answer your allies", _forced_to_betray(game, heist.leader)
        if heist.demands and _can_meet(game):
            hint = "The heist begins at once, on the terms that they named."
            yield Prompt("meet_demands", "Agree and go", heading=heading, hint=hint + warning)
        fields: list[Field] = [
            Number(f"share{ally}", 0, coins, f"Coins for {named(ally)}") for ally in allies if coins
        ]
        if _has_treasure(game):
            options = [
                Option(one.value, one.label) for one in seat_options([heist.leader, *allies])
            ]
            fields.append(Pick("treasure", options, label="Treasure for"))
        hint = f"The haul is {coins}, and you keep what is left." if coins else "There is no haul."
        label = f"Invite {named(*allies)}"
        yield Prompt("invite", label, fields, heading=heading, hint=hint + warning)

    def resolve(self, game: Match, choice: Choice) -> None:
        heist = heist_of(game)
        if not choice.awaited:
            game.steps.pop()
        match choice.kind:
            case "assign" | "reassign":
                post = heist.posts[int(choice.subject)]
                post.line, post.members = int(choice.one("line")), choice.many("team")
                heist.party = []
                game.push(Planning())
            case "invite":
                _invite(game, choice)
            case "call_off":
                game.announce("call_off", f"{named(heist.leader)} calls the heist off.")
                game.state.heist = None
            case _:
                for ally, demand in heist.demands.items():
                    heist.shares[ally] = demand.coins
                    heist.treasure_to = ally if demand.treasure else heist.treasure_to
                _commit(game)


def _can_meet(game: Match) -> bool:
    """Demands can be met without asking again only if they take nothing from another ally."""
    heist = heist_of(game)
    shares = heist.shares | {ally: demand.coins for ally, demand in heist.demands.items()}
    claims = {ally for ally, demand in heist.demands.items() if demand.treasure}
    claims |= {heist.treasure_to} - {heist.leader}
    return sum(shares.values()) <= haul(game) and len(claims) <= 1


def _invite(game: Match, choice: Choice) -> None:
    heist, allies, coins = heist_of(game), _allies(game), haul(game)
    asked = {ally: choice.number(f"share{ally}") if coins else 0 for ally in allies}
    total = max(1, coins, sum(asked.values()))
    heist.shares = {ally: share * coins // total for ally, share in asked.items()}
    heist.treasure_to = int(choice.one("treasure")) if _has_treasure(game) else heist.leader
    heist.phase, heist.party = "offer", [heist.leader, *allies]
    heist.joined, heist.demands, heist.refused = [], {}, []
    game.state.turn.invitations += 1
    terms = ", ".join(f"{_terms(game, ally)} to {named(ally)}" for ally in allies)
    game.announce("invite", f"{named(heist.leader)} offers {terms}.")
    game.push(Invitation())


def _terms(game: Match, ally: int) -> str:
    heist = heist_of(game)
    return plural(heist.shares[ally], "Coin") + " and the Treasure" * (heist.treasure_to == ally)


class Invitation(Decision[Match]):
    """The allies answer in the open, in any order."""

    def waiting(self, game: Match) -> list[int]:
        heist = heist_of(game)
        answered = {*heist.joined, *heist.demands, *heist.refused}
        return [ally for ally in heist.party[1:] if ally not in answered]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = heist_of(game)
        heading = f"{named(heist.leader)}'s offer is {_terms(game, seat)}"
        hint = "Shares are binding, unless somebody plays a Betrayal." + _forced_to_betray(
            game, seat
        )
        if heist.job is None:
            hint = "A jailbreak has no haul. Ask for Coins first, if you want them."
        yield Prompt("join", "Join", heading=heading, hint=hint)
        if heist.job is not None and game.state.turn.invitations < MOST_INVITATIONS:
            fields: list[Field] = [Number("coins", 0, haul(game), "Your Coins")]
            if _has_treasure(game) and heist.treasure_to != seat:
                fields.append(Pick("treasure", [Option("yes", "And the Treasure")], 0, 1))
            yield Prompt("demand", "Name your price", fields, hint=f"If it is met, you go. {hint}")
        yield Prompt("refuse", "Refuse")

    def resolve(self, game: Match, choice: Choice) -> None:
        heist, seat = heist_of(game), choice.seat
        if choice.kind == "join":
            heist.joined.append(seat)
            game.announce("join", f"{named(seat)} is in.")
        elif choice.kind == "demand":
            demand = Demand(choice.number("coins"), bool(choice.answer.get("treasure")))
            heist.demands[seat] = demand
            price = plural(demand.coins, "Coin") + " and the Treasure" * demand.treasure
            game.announce("demand", f"{named(seat)} will go for {price}.")
        else:
            heist.refused.append(seat)
            game.state.turn.refusers.append(seat)
            game.announce("refuse", f"{named(seat)} wants no part of it.")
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
    heist, state = heist_of(game), game.state
    heist.phase, heist.party = "complications", [heist.leader, *_allies(game)]
    heist.joined, heist.demands, heist.refused = [], {}, []
    state.turn.actions -= 1
    state.turn.heisted, state.turn.logistics, state.roll = True, False, None
    for post in heist.posts:
        game.count_use(post.defense)
    if heist.job is not None:
        game.count_use(state.jobs[heist.job].card, heist.leader)
    joint = len(heist.party) > 1
    text = f"{named(*heist.party)} {'go' if joint else 'goes alone'} for the {place_name(game)}."
    game.announce("joint_heist" if joint else "solo_heist", text)
    game.push(Complications(), Verdict())
