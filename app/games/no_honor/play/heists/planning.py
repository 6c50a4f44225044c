"""Negotiate and Plan: the leader fills the Defenses, and allies name their price."""

from collections.abc import Iterable, Iterator

from app.engine import Choice, Prompt, named, say
from app.games.no_honor.events.planning import (
    AnswerTakenBack,
    Assignment,
    CalledOff,
    Demanded,
    HeistPlanned,
    InvitationSentBack,
    InvitationWithdrawn,
    Invited,
    Joined,
    Refused,
    Unveiled,
    WentAlone,
    WentTogether,
)
from app.games.no_honor.pack.cards import SPECIAL_RULES
from app.games.no_honor.play import crews
from app.games.no_honor.play.forms import Bargaining, SentBack
from app.games.no_honor.play.heists import challenges, teams, terms
from app.games.no_honor.play.heists.complications import Complications
from app.games.no_honor.play.heists.resolution import SuccessOrFailure
from app.games.no_honor.play.schemes.playing import Lull
from app.games.no_honor.play.supply import guard
from app.games.no_honor.state import (
    MOST_INVITATIONS,
    Ally,
    Demand,
    Heist,
    Match,
    Post,
    haul,
    heist_of,
    objective,
    objective_key,
    this_heist,
)


def heist_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    state, ready = game.state, teams.ready(game)
    own = sum(owner == seat for owner, _ in ready)
    for place, job in enumerate(state.jobs if own else ()):
        card, name = game.pack.objective[job.card], game.pack.names[job.card]
        if card.special == "veiled":
            label = say("Declare a heist on the {place}", place=name)
            hint = caution = SPECIAL_RULES["veiled"]
            able = own
        else:
            label = say("Plan a heist on the {place}", place=name)
            hint, caution = say("Planning is free: you can still call it off."), say("")
            able = len(ready)
        if able >= card.slots:
            yield Prompt(
                "heist", label, [], str(place), hint=hint, ref=f"job:{place}", caution=caution
            )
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
    state.heist = Heist(seat, place, [Post(key) for key in defenses])
    game.announce(HeistPlanned(*this_heist(game), defenses))
    game.push(Planning())


def _bound(game: Match) -> bool:
    """A heist on a veiled Objective cannot be called off."""
    place = objective(game)
    return bool(place and place.special == "veiled")


class Planning(Bargaining, Lull):
    """The leader has one run of the clock for a plan, however often it is rearranged."""

    pace = 0.5

    def interruptible(self, game: Match) -> bool:
        return not _bound(game)

    def open(self, game: Match) -> None:
        heist_of(game).phase = "plan"
        teams.tidy(game)

    def whom(self, game: Match) -> int:
        return heist_of(game).leader

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        posts = heist_of(game).posts
        empty = [slot for slot, post in enumerate(posts) if not post.members]
        if teams.hopeless(game):
            hint = say("Too few Characters are ready.")
            yield Prompt("call_off", say("Call it off"), hint=hint, forced=True)
        elif empty:
            yield teams.assignment(game, empty[0])
        elif any(seat in post.senders for post in posts):
            yield from self._conclusions(game, seat)
        else:
            yield teams.assignment(game, 0, own=True)

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        if seat != heist_of(game).leader or teams.hopeless(game):
            return
        yield from teams.rearrangements(game)
        if not _bound(game):
            yield Prompt("call_off", say("Call it off"), hint=say("It costs no action."))

    def _conclusions(self, game: Match, seat: int) -> Iterator[Prompt]:
        caution, heading = terms.caution(game, seat), say("Answer your allies")
        if not (allies := teams.allies(game)):
            hint = say("Nobody can be moved or added afterwards, and the others may interfere.")
            yield Prompt("commit", say("Send in the team"), hint=hint, caution=caution)
            return
        if terms.can_meet_demands(game):
            label = say("Agree and go")
            hint = say("The heist begins at once, on the terms that they named.")
            yield Prompt("meet_demands", label, heading=heading, hint=hint, caution=caution)
        label = say("Invite {allies}", allies=named(*allies))
        yield self.as_it_was_left(seat, terms.invitation(game, "invite", label))

    def resolve(self, game: Match, choice: Choice) -> None:
        match choice.kind:
            case "assign" | "reassign" | "team" | "line":
                _arrange(game, choice)
                self.sent_back = {}
                self.stay(game, choice)
            case "invite":
                _invite(game, self, choice)
            case "call_off":
                if not choice.awaited:
                    game.replace_step()
                    game.keep_clock()
                game.announce(CalledOff(*this_heist(game)))
                game.state.heist = None
            case "meet_demands":
                terms.meet_demands(game)
                _commit(game)
            case "commit":
                _commit(game)
            case _:
                choice.unexpected()


def _arrange(game: Match, choice: Choice) -> None:
    post = heist_of(game).posts[int(choice.subject)]
    line = int(choice.one("line")) if "line" in choice.answer else None
    teams.put(game, post, choice.many("team") if "team" in choice.answer else post.members, line)


def _invite(game: Match, step: Bargaining, choice: Choice) -> None:
    heist, turn = heist_of(game), game.state.turn
    if fault := terms.overpromise(game, choice):
        game.tell([choice.seat], InvitationSentBack(choice.seat, fault))
        if step.send_back(game, choice, SentBack(choice.answer, overpromise=fault)):
            turn.invitations += 1
            step.open(game)
        return
    if not choice.awaited:
        game.replace_step()
        game.restart_clock()
    terms.offer(game, choice)
    turn.invitations += 1
    shares = [terms.share_of(heist, ally) for ally in heist.party[1:]]
    game.announce(Invited(*this_heist(game), haul(game), shares))
    game.push(Invitation())


class Invitation(Bargaining):
    """The allies answer in the open, in any order, and all by the same clock."""

    def waiting(self, game: Match) -> list[int]:
        return heist_of(game).who_answered("pending")

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = heist_of(game)
        leader, offer = named(heist.leader), terms.share_of(heist, seat).words()
        heading = say("{leader}'s offer is {share}", leader=leader, share=offer)
        if heist.job is None:
            hint = say("A jailbreak has no haul. Ask for Coins first, if you want them.")
        else:
            hint = say("Shares are binding, unless somebody plays a Betrayal.")
        yield Prompt(
            "join",
            say("Join"),
            heading=heading,
            hint=hint,
            caution=terms.caution(game, seat),
            instant=True,
        )
        if _terms_can_change(game):
            yield terms.price(game, seat)
        yield Prompt("refuse", say("Refuse"))

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = heist_of(game)
        if seat == heist.leader:
            if _terms_can_change(game):
                revise = terms.invitation(game, "revise", say("Change the terms"))
                yield self.as_it_was_left(seat, revise)
            hint = say("You go back to the plan, and the shares are remembered.")
            yield Prompt("withdraw", say("Withdraw the invitation"), hint=hint)
        elif seat in heist.party and heist.allies[seat].answer != "pending":
            hint = say("You can change your mind until the last answer is in.")
            yield Prompt("take_back", say("Take it back"), hint=hint, instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        if choice.kind in ("revise", "withdraw"):
            game.keep_clock()
        if choice.kind == "revise":
            _invite(game, self, choice)
        elif choice.kind == "withdraw":
            game.announce(InvitationWithdrawn(*this_heist(game)))
            game.state.turn.invitations += 1
            game.replace_step()
            _replan(game)
        else:
            _answer(game, choice)
            self.stay(game, choice)

    def run(self, game: Match) -> None:
        heist = heist_of(game)
        if heist.who_answered("join") == heist.party[1:]:
            _commit(game)
        else:
            _replan(game)


def _terms_can_change(game: Match) -> bool:
    return heist_of(game).job is not None and game.state.turn.invitations < MOST_INVITATIONS


def _answer(game: Match, choice: Choice) -> None:
    heist, seat, refusers = heist_of(game), choice.seat, game.state.turn.refusers
    ally = heist.allies[seat]
    match choice.kind:
        case "join":
            ally.answer = "join"
            game.announce(Joined(seat, heist.leader, ally.coins, ally.treasure))
        case "demand":
            price = Demand(choice.number("coins"), bool(choice.answer.get("treasure")))
            ally.answer, ally.price = "demand", price
            game.announce(Demanded(seat, heist.leader, price.coins, price.treasure))
        case "refuse":
            ally.answer = "refuse"
            refusers.append(seat)
            game.announce(Refused(seat, heist.leader, ally.coins, ally.treasure))
        case "take_back":
            if ally.answer == "refuse":
                refusers.remove(seat)
            ally.answer, ally.price = "pending", None
            game.announce(AnswerTakenBack(seat, heist.leader))
        case _:
            choice.unexpected()


def _replan(game: Match) -> None:
    """Those who refused take their Characters home."""
    heist = heist_of(game)
    refused = heist.who_answered("refuse")
    for seat in heist.who_answered("pending"):
        heist.allies[seat].answer = "lapsed"
    for post in heist.posts:
        if set(refused) & set(post.senders):
            team = challenges.team_at(game, post)
            teams.put(game, post, [member.id for seat, member in team if seat not in refused])
    game.push(Planning())


def _commit(game: Match) -> None:
    heist, state, allies = heist_of(game), game.state, teams.allies(game)
    shares = [terms.share_of(heist, ally) for ally in allies]
    heist.phase, heist.party = "complications", [heist.leader, *allies]
    heist.allies = {one.seat: Ally(one.coins, one.treasure, "join") for one in shares}
    state.turn.spend_action()
    state.turn.heisted, state.roll = True, None
    for post in heist.posts:
        game.count_use(post.defense)
    if key := objective_key(game):
        game.count_use(key, heist.leader)
    went = WentTogether if allies else WentAlone
    posts = [Assignment(post.defense, post.line, post.members) for post in heist.posts]
    game.announce(went(*this_heist(game), heist.party, shares, posts))
    game.push(Complications(), SuccessOrFailure())
