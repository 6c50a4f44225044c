"""The bot's turn, and which part of it answers each prompt."""

from collections.abc import Iterator

from app.engine import Bot, Happening, Prompt, Reply, Rng, Setup
from app.games.no_honor.bot import dealing, faith, tactics, trading
from app.games.no_honor.bot.appraisal import SCHEME, Appraisal
from app.games.no_honor.bot.casing import Plan
from app.games.no_honor.events.exchange import Offered
from app.games.no_honor.pack.model import CREW_LIMIT, NoHonorPack
from app.games.no_honor.state import ACTIONS, HAND_LIMIT, HouseRules
from app.games.no_honor.view import SeatView

MOST_TRIES = 2
"""How many heists it plans in a turn before it gives up."""

Scored = tuple[float, Reply]


class Mastermind(Bot[SeatView, NoHonorPack, HouseRules]):
    hears = (Offered,)

    def __init__(self, seat: int, setup: Setup[NoHonorPack, HouseRules], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self._plans: dict[int | None, tuple[object, Plan | None]] = {}
        """The last plan for each job, with the position that it was made for. Only a cache."""
        self._weighed: tuple[int, int] | None = None
        """The last turn of somebody else's in which it thought about interrupting."""
        self._asked_for: set[str] = set()
        """The Characters that it has made an offer for."""

    def hear(self, happening: Happening) -> None:
        if isinstance(happening, Offered) and happening.seat == self.seat:
            self._asked_for.update(happening.asked.members)

    def volunteer(self, view: SeatView) -> Reply | None:
        turn = view.public.turn
        if view.public.heist or view.public.chain or view.public.offers:
            return None
        if turn.seat != self.seat:
            if self._weighed == (turn.round, turn.seat):
                return None
            self._weighed = turn.round, turn.seat
        free = (prompt for prompt in view.prompts if not prompt.awaited)
        found = tactics.best_play(self.appraise(view), free)
        return found[1] if found else None

    def choose(self, view: SeatView) -> Reply:
        awaited = view.awaited
        first, last = awaited[0], awaited[-1]
        if first.kind == "pass":
            return Reply(first)
        sight = self.appraise(view)
        match last.kind:
            case "pass":
                found = tactics.best_play(sight, awaited)
                return found[1] if found else Reply(last)
            case "end_turn":
                return max(self.actions(sight), key=lambda scored: scored[0])[1]
            case "assign" | "commit" | "invite" | "call_off":
                return self.lead(sight)
            case "refuse":
                return self.answer_invitation(sight)
            case "truth":
                return self.truth(sight, first)
            case "decline":
                return trading.answer_trade(sight)
            case "rest_only":
                return self.rest(sight)
            case "offer":
                return self.offer(sight, first)
        return self._pick(sight, first)

    def appraise(self, view: SeatView) -> Appraisal:
        return Appraisal(self.pack, self.seat, view, self.temper)

    def answer_invitation(self, sight: Appraisal) -> Reply:
        return dealing.answer_invitation(sight)

    def truth(self, sight: Appraisal, prompt: Prompt) -> Reply:
        return faith.moment_of_truth(sight, prompt, loyal=self.standing_in)

    def rest(self, sight: Appraisal) -> Reply:
        """It draws two Schemes."""
        return Reply(sight.view.awaited[0])

    def offer(self, sight: Appraisal, prompt: Prompt) -> Reply:
        bid, partners = self._bid(sight), [one.asked.seat for one in sight.table.offers]
        if bid and partners == [bid.partner] and not sight.view.private.objection:
            return trading.make_offer(prompt, bid)
        return Reply(next(one for one in sight.view.prompts if one.kind == "withdraw"))

    def lead(self, sight: Appraisal) -> Reply:
        heist = sight.table.heist
        assert heist
        # A stand-in answers only what it is asked, so it cannot change allies to beat a price.
        plan = None if self.standing_in and heist.demands else self.plan(sight, heist.job)
        reply = dealing.lead(sight, plan)
        return dealing.muddle(sight) if self.standing_in and not reply.prompt.awaited else reply

    def _pick(self, sight: Appraisal, prompt: Prompt) -> Reply:
        def worth(member: str) -> float:
            found = sight.members[member][1]
            paying = prompt.kind == "draft" and prompt.subject == "0"
            return sight.gain_from(found) - paying * self.pack.character[found.card].cost

        match prompt.kind:
            case "draft" | "free":
                return Reply(prompt, member=max(prompt.values("member"), key=worth))
            case "scapegoat":
                members = prompt.values("member")
                return Reply(
                    prompt, member=min(members, key=lambda m: sight.talent(sight.members[m][1]))
                )
            case "pick_die":
                return Reply(prompt, amount=prompt.values("amount")[-1])
            case "priority" if str(self.seat) in prompt.values("first"):
                return Reply(prompt, first=str(self.seat))
            case "discard":
                return Reply(prompt, cards=sight.worst_cards[: prompt.fields[0].min])
        return Reply(prompt, **prompt.at_random(self.rng))

    def _bid(self, sight: Appraisal) -> trading.Bid | None:
        """A stand-in has no temper, and gives away nothing that is not its own."""
        return trading.best_bid(sight, self._asked_for) if self.temper else None

    def plan(self, sight: Appraisal, place: int | None) -> Plan | None:
        hands = sight.volunteers(alone=place is None)
        position = (
            None if place is None else (sight.stage(place), *sight.table.jobs[place].defenses),
            [(seat, cost, member.id, *member.skills) for seat, member, cost in hands],
            sight.boosts,
        )
        if place not in self._plans or self._plans[place][0] != position:
            self._plans[place] = position, sight.plan(place)
        return self._plans[place][1]

    def actions(self, sight: Appraisal) -> Iterator[Scored]:
        turn, awaited = sight.table.turn, sight.view.awaited
        # The heist is kept for the last action, so that the first two can prepare it.
        urgency = 10.0 if turn.actions == 1 else 0.0
        if found := tactics.best_play(sight, awaited):
            yield found[0] + 20 * turn.logistics, found[1]
        for prompt in awaited:
            match prompt.kind:
                case "heist" if turn.drafts < MOST_TRIES:
                    if (value := self.heist_worth(sight, prompt)) > 0:
                        yield urgency + 0.5 + value / 100, Reply(prompt)
                case "recruit":
                    member = sight.members[prompt.subject][1]
                    value = sight.gain_from(member) - self.pack.character[member.card].cost
                    leaver = {"fire": sight.weakest.id} if prompt.fields else {}
                    yield value - 0.5 * len(leaver), Reply(prompt, **leaver)
                case "exchange" if not turn.drafts and turn.actions > 1:
                    if bid := self._bid(sight):
                        yield 1 + bid.profit, Reply(prompt, **{"with": str(bid.partner)})
                case "legwork":
                    yield 0.6 * SCHEME * (HAND_LIMIT - len(sight.hand)), Reply(prompt)
                case "rest":
                    tired = sum(sight.talent(m) for m in sight.me.crew if m.exhausted)
                    yield tired + 0.3 * (len(sight.hand) <= HAND_LIMIT), Reply(prompt)
                case "headhunt":
                    wanting = len(sight.me.crew) < CREW_LIMIT or sight.talent(sight.weakest) < 2
                    hopeful = (
                        turn.actions == ACTIONS
                        and (wanting or sight.stalled)
                        and sight.me.coins > 2
                    )
                    yield 0.7 * hopeful, Reply(prompt)
                case "end_turn":
                    yield 0.1, Reply(prompt)

    def heist_worth(self, sight: Appraisal, prompt: Prompt) -> float:
        if prompt.subject == "jail":
            prize = max(map(sight.gain_from, sight.table.jail))
            return prize - 2 if self.plan(sight, None) else 0.0
        place = int(prompt.subject)
        haul = sight.prize(place)
        if not sight.table.jobs[place].defenses:
            return haul / 2 * sight.dares_go_blind
        if not (plan := self.plan(sight, place)):
            return 0.0
        return haul * (plan.sent_by(self.seat) + 1) / (plan.size + 1)
