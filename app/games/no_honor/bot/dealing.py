"""Leading a heist, joining one, and deciding whether to keep faith."""

from app.engine import Number, Prompt, Reply
from app.games.no_honor.bot.appraisal import TREASURE, Appraisal
from app.games.no_honor.bot.casing import Plan
from app.games.no_honor.pack.skills import shortfall
from app.games.no_honor.play.heists.shares import agreed, betrayed
from app.games.no_honor.state import MOST_INVITATIONS
from app.games.no_honor.verbs.truth import Betray, Hedge

GOOD_NAME = 4.0
"""What a Betrayal must gain to be worth the grudges, while there are heists still to come."""
CONSCIENCE, GREED, SPITE = 4.0, 2.0, 5.0
"""How much more a Betrayal must gain for a loyal bot, and how much less for a greedy one, and for
a vengeful one among those who have betrayed it."""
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
    if (meet := view.prompt("meet_demands")) and _demands_are_bearable(sight):
        return Reply(meet)
    exit_ = view.prompt("call_off")
    stuck = heist.demands and sight.table.turn.invitations >= MOST_INVITATIONS // 2 - 1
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
    return asked <= sum(1.3 * sight.fair_share(ally) + 2 for ally in heist.demands)


def _could_win(sight: Appraisal) -> bool:
    """Whether the last job could leave this seat ahead, by its share or by a Betrayal."""
    heist, seat, table = sight.table.heist, sight.seat, sight.table
    assert heist
    haul, loyal = sight.haul(heist.job), dict.fromkeys(heist.party, 0)
    effects = (sight.pack.scheme[key].effect for key in sight.hand)
    endings = [betrayed(haul, loyal | {seat: e.value}) for e in effects if isinstance(e, Betray)]
    share = max(heist.shares[seat], round(sight.fair_share(seat)))
    endings.append(agreed(haul, heist.leader, heist.shares | {seat: share}))
    slack = sum(sight.view.private.bonuses) - UNSEEN_AGENDAS
    slack += RESIGNATION * max(0, table.turn.round - PATIENCE)
    for takes in endings:
        totals = [boss.coins + takes.get(n, 0) for n, boss in enumerate(table.bosses)]
        if totals.pop(seat) + slack >= max(totals):
            return True
    return False


def answer_invitation(sight: Appraisal) -> Reply:
    view, heist, seat = sight.view, sight.table.heist, sight.seat
    assert heist
    join, refuse = view.awaited[0], view.awaited[-1]
    if heist.job is None:
        return Reply(join if not heist.short and sight.lead_of(heist.leader) < 0 else refuse)
    if heist.short > 2:
        return Reply(refuse)
    if sight.stage(heist.job) == 3 and not _could_win(sight):
        return Reply(refuse)
    price = sight.fair_share(seat) + (heist.leader in _grudges(sight, seat))
    price += (sight.temper == "greedy") + 2 * sight.has_a_score_with([heist.leader])
    if (ahead := sight.lead_of(heist.leader)) > 0:
        price += min(2, ahead / 3)
    price = min(round(price), sight.haul(heist.job))
    treasure = TREASURE * (heist.treasure_to == seat)
    if heist.shares[seat] + treasure >= price:
        return Reply(join)
    if not (demand := view.prompt("demand")):
        return Reply(refuse)
    return Reply(demand, coins=price, **{field.name: [] for field in demand.fields[1:]})


def moment_of_truth(sight: Appraisal, prompt: Prompt, *, loyal: bool) -> Reply:
    """A `loyal` seat plays a Betrayal only if it holds nothing else."""
    heist, seat = sight.table.heist, sight.seat
    assert heist
    haul = sight.haul(heist.job)
    share = agreed(haul, heist.leader, heist.shares)[seat]
    partners = [other for other in heist.party if other != seat]
    wary = any(sight.table.bosses[other].deeds.betrayals for other in partners)
    if glimpse := sight.view.private.glimpse:
        armed = any(sight.pack.scheme[key].effect.betrayal() for key in glimpse.hand)
        wary = wary or (armed and glimpse.seat in partners)
    risk = 0.55 if wary or sight.stage(heist.job) == 3 else 0.25
    on_agendas = sight.agendas_after_betraying()
    urge = GREED * (sight.temper == "greedy") - CONSCIENCE * (sight.temper == "loyal")
    urge += SPITE * sight.has_a_score_with(partners)

    def worth(place: str) -> float:
        effect = sight.pack.scheme[sight.hand[int(place)]].effect
        if isinstance(effect, Hedge):
            return effect.amount * (risk if effect.when == "betrayed" else 1 - risk)
        if not isinstance(effect, Betray):
            return 0.0
        if loyal:
            return -100.0 - effect.value
        gain = betrayed(haul, dict.fromkeys(partners, 0) | {seat: effect.value})[seat] - share
        prize = TREASURE * (sight.has_treasure(heist.job) and heist.treasure_to != seat)
        saved_for_later = GOOD_NAME + effect.value / 10 - 2 * wary
        return gain + prize + on_agendas + urge - saved_for_later * (sight.stage(heist.job) < 3)

    return Reply(prompt, card=max(prompt.values("card"), key=worth))
