"""Leading a heist, and joining one."""

from collections.abc import Iterable

from app.engine import Number, Prompt, Reply
from app.games.no_honor.bot.appraisal import TREASURE, Appraisal
from app.games.no_honor.bot.casing import Plan
from app.games.no_honor.pack.effects import SchemeEffect
from app.games.no_honor.pack.skills import shortfall
from app.games.no_honor.play.heists.shares import agreed, betrayed
from app.games.no_honor.state import MOST_INVITATIONS
from app.games.no_honor.verbs.truth import Betray
from app.games.no_honor.view import Public

LAST_ASKING = MOST_INVITATIONS // 2 - 1
"""After this many invitations, a price that it will not pay ends the heist."""
UNSEEN_AGENDAS = 5
"""What a rival's Agendas are taken to be worth."""
PATIENCE = 4
"""The round after which it starts to want an ending more than it wants to win."""
RESIGNATION = 4
"""How many Coins further behind it will agree to finish, with each round after that."""


def lead(sight: Appraisal, plan: Plan | None) -> Reply:
    """The leader's next move towards a plan, or out of a heist that has none."""
    view, heist = sight.view, sight.table.heist
    assert heist
    # It takes its business elsewhere, if a plan without somebody who has named a price is cheaper.
    needed = heist.demands and (not plan or all(map(plan.sent_by, heist.demands)))
    if needed and (meet := view.prompt("meet_demands")) and _demands_are_bearable(sight):
        return Reply(meet)
    exit_ = view.prompt("call_off")
    stuck = needed and sight.table.turn.invitations >= LAST_ASKING
    if exit_ and (not plan or stuck):
        return Reply(exit_)
    for prompt in view.prompts:
        if plan and prompt.kind in ("assign", "reassign"):
            post, (line, hands) = heist.posts[int(prompt.subject)], plan.posts[int(prompt.subject)]
            team = [hand.member.id for hand in hands]
            if (post.line, post.members) != (line, team) and _allows(prompt, team):
                return Reply(prompt, line=str(line), team=team)
    if exit_ and view.prompt("assign"):
        return Reply(exit_)
    return muddle(sight)


def _allows(prompt: Prompt, team: list[str]) -> bool:
    return not prompt.fields[1].fault(team)


def muddle(sight: Appraisal) -> Reply:
    """Carries the heist on as it stands, filling any gap with whoever comes closest."""
    prompt, heist = sight.view.awaited[-1], sight.table.heist
    assert heist
    if prompt.kind == "invite":
        return _invite(sight, prompt)
    if prompt.kind != "assign":
        return Reply(prompt)
    lines = sight.pack.defense[heist.posts[int(prompt.subject)].defense].challenges
    _, _, line, member = min(
        (
            sight.members[one][0] != sight.seat,
            shortfall(sight.members[one][1].skills, need.row),
            n,
            one,
        )
        for n, need in enumerate(lines)
        for one in prompt.values("team")
    )
    return Reply(prompt, line=str(line), team=member)


def _invite(sight: Appraisal, prompt: Prompt) -> Reply:
    heist = sight.table.heist
    assert heist
    answer: dict[str, int | str] = {}
    left = heist.haul
    for field in prompt.fields:
        if isinstance(field, Number):
            ally = int(field.name.removeprefix("share"))
            sweetener = ally in heist.demands or sight.seat in _grudges(sight, ally)
            answer[field.name] = share = min(left, round(sight.fair_share(ally)) + sweetener)
            left -= share
        else:
            answer[field.name] = str(sight.seat)
    return Reply(prompt, **answer)


def _grudges(sight: Appraisal, seat: int) -> list[int]:
    return sight.table.bosses[seat].deeds.wronged_by


def _demands_are_bearable(sight: Appraisal) -> bool:
    heist = sight.table.heist
    assert heist
    asked = sum(demand.coins + TREASURE * demand.treasure for demand in heist.demands.values())
    return asked <= sum(bearable(sight.fair_share(ally)) for ally in heist.demands)


def bearable(fair_share: float) -> float:
    """The most that a leader pays an ally who names a price."""
    return 1.15 * fair_share + 2


def most_to_ask(sight: Appraisal) -> int:
    """The highest price that this seat could expect to be met, beside the other allies' shares."""
    heist = sight.table.heist
    assert heist
    left = heist.keeps + heist.shares[sight.seat]
    return min(left, int(bearable(sight.fair_share(sight.seat))))


def ask_for(demand: Prompt, coins: int) -> Reply:
    return Reply(demand, coins=coins, **{field.name: [] for field in demand.fields[1:]})


def could_win(
    table: Public, seat: int, takes: dict[int, int], cards: Iterable[SchemeEffect], bonus: int
) -> bool:
    """Whether the last job could leave a seat ahead, by the agreed `takes` or by a Betrayal."""
    haul, loyal = sum(takes.values()), dict.fromkeys(takes, 0)
    endings = [betrayed(haul, loyal | {seat: e.value}) for e in cards if isinstance(e, Betray)]
    slack = bonus - UNSEEN_AGENDAS + RESIGNATION * max(0, table.turn.round - PATIENCE)
    for ending in takes, *endings:
        totals = [boss.coins + ending.get(n, 0) for n, boss in enumerate(table.bosses)]
        if totals.pop(seat) + slack >= max(totals):
            return True
    return False


def price(sight: Appraisal, ally: int, leader: int, fair_share: float) -> float:
    """What an ally with no temper wants: more from a leader who has betrayed it, or is ahead."""
    ahead = max(0, sight.lead_of(leader))
    return fair_share + (leader in _grudges(sight, ally)) + min(2, ahead / 3)


def answer_invitation(sight: Appraisal) -> Reply:
    view, heist, seat = sight.view, sight.table.heist, sight.seat
    assert heist
    join, refuse = view.awaited[0], view.awaited[-1]
    if heist.job is None:
        return Reply(join if not heist.short and sight.lead_of(heist.leader) < 0 else refuse)
    if heist.short > 2:
        return Reply(refuse)
    fair = sight.fair_share(seat)
    if sight.stage(heist.job) == 3:
        hoped = heist.shares | {seat: max(heist.shares[seat], round(fair))}
        cards = [sight.pack.scheme[key].effect for key in sight.hand]
        takes = agreed(heist.haul, heist.leader, hoped)
        if not could_win(sight.table, seat, takes, cards, sum(view.private.bonuses)):
            return Reply(refuse)
    extra = (sight.temper == "greedy") + 2 * sight.has_a_score_with([heist.leader])
    wanted = min(round(price(sight, seat, heist.leader, fair) + extra), heist.haul)
    if heist.shares[seat] + TREASURE * (heist.treasure_to == seat) >= wanted:
        return Reply(join)
    return ask_for(demand, wanted) if (demand := view.prompt("demand")) else Reply(refuse)
