"""Which Scheme or ability to use, on what, and what to counter."""

from collections.abc import Iterable

from app.engine import Prompt, Reply
from app.games.no_honor.bot.appraisal import SCHEME, Appraisal
from app.games.no_honor.pack.effects import Amount, SchemeEffect
from app.games.no_honor.pack.model import CREW_LIMIT, card_of
from app.games.no_honor.pack.skills import SKILLS, shortfall
from app.games.no_honor.pack.targets import SkillTarget
from app.games.no_honor.play.schemes.powers import USES
from app.games.no_honor.state import HAND_LIMIT, PLANNING
from app.games.no_honor.verbs.characters import Attach, Enlist, Harm, Poach, Ready, Strip
from app.games.no_honor.verbs.hands import Discard, Draw, Peek, Pickpocket, Recover
from app.games.no_honor.verbs.heists import Shift, Swap
from app.games.no_honor.verbs.money import Gain, Steal, Sweeten
from app.games.no_honor.verbs.turn import Counter, Hurry, Silence

WORTH_A_CARD = 0.9
TIRING = 0.8
BEYOND_HELP = 3
"""A heist that is short by more icons than this is given up."""


def best_play(sight: Appraisal, prompts: Iterable[Prompt]) -> tuple[float, Reply] | None:
    """The most valuable play on offer, if any is worth its card."""
    best: tuple[float, Reply] | None = None
    for prompt in prompts:
        if prompt.kind not in USES:
            continue
        card = card_of(prompt.subject)
        power, price = sight.pack.powers[prompt.kind, card], 0.0
        if prompt.kind == "ability" and (ability := sight.pack.character[card].ability):
            price = ability.exhaust * _cost_of_tiring(sight, prompt.subject) - 0.5
        for target in prompt.values("target") if prompt.fields else [""]:
            value = _worth(sight, power.effect, target) - power.cost - price
            if value > (best[0] if best else WORTH_A_CARD):
                best = value, Reply(prompt, target=target) if target else Reply(prompt)
    return best


def _cost_of_tiring(sight: Appraisal, member: str) -> float:
    heist, table = sight.table.heist, sight.table
    if heist and heist.job is not None and heist.sends(member):
        return 9.0 if sight.pack.objective[table.jobs[heist.job].card].special else TIRING
    can_rest = table.turn.seat == sight.seat and table.turn.actions > 1
    return TIRING / 2 if can_rest else 2 * TIRING


def _rivalry(sight: Appraisal, seat: int | None) -> float:
    """How much another's loss is this seat's gain."""
    if seat is None or seat == sight.seat:
        return -1.0
    heist = sight.table.heist
    if heist and heist.phase not in PLANNING and {seat, sight.seat} <= set(heist.party):
        return -0.5
    grudge = 0.3 * (seat in sight.me.deeds.wronged_by) + 0.4 * sight.has_a_score_with([seat])
    return 0.2 + 0.25 * (sight.lead_of(seat) >= 0) + grudge


def _worth(sight: Appraisal, effect: SchemeEffect, target: str) -> float:
    """`target` is the value of an option, or empty."""
    table, amount = sight.table, effect.quantity()
    size = amount if isinstance(amount, int) else 1.4 if amount == "dice" else 1.1
    match effect:
        case Shift():
            return _shift_worth(sight, effect, sight.skill_targets[target])
        case Harm():
            return _harm_worth(sight, effect, target)
        case Counter():
            return _threat(sight, len(table.chain) - 1)
        case Gain():
            counted = {"crew": sight.me.crew, "prisoner": table.jail, "grave": table.graveyard}
            return size * min(CREW_LIMIT, len(counted[effect.per])) - 0.5 if effect.per else size
        case Steal():
            return min(size, table.bosses[int(target)].coins) * (1 + _rivalry(sight, int(target)))
        case Draw():
            return size * SCHEME * (len(sight.hand) < HAND_LIMIT)
        case Discard() | Pickpocket():
            cards = min(size, table.bosses[int(target)].cards)
            return cards * (
                _rivalry(sight, int(target)) + 0.8 * isinstance(effect, Pickpocket) + 0.1
            )
        case Peek() | Silence():
            return _foresight_worth(sight, effect.verb, int(target))
        case Hurry():
            return size * 0.6
        case Recover():
            return sight.card_worth(target) - 0.5
        case Sweeten():
            return size / 2 * (table.turn.seat == sight.seat and bool(sight.plan(int(target))))
        case Swap():
            return 0.6 + 0.5 * sight.pack.defense[sight.defense_targets[target].card].reward
    return _member_worth(sight, effect, target)


def _member_worth(sight: Appraisal, effect: SchemeEffect, target: str) -> float:
    owner, member = sight.members[target]
    match effect:
        case Enlist():
            return sight.gain_from(member)
        case Poach():
            return sight.gain_from(member) + 1 - 1.3 * sight.pack.character[member.card].cost
        case Ready():
            return 0.5 * sight.talent(member) * (owner == sight.seat)
        case Strip():
            printed = sum(sight.pack.character[member.card].skills.row)
            return 2.5 * (sum(member.skills) - printed) * _rivalry(sight, owner)
        case Attach():
            pairs = list(zip(member.skills, effect.skills.row, strict=True))
            change = sum(max(-held, step) * (1.8 + 0.2 * held) for held, step in pairs)
            return -change * _rivalry(sight, owner) * (1 if owner == sight.seat else 1.2)
    return 0.0


def _foresight_worth(sight: Appraisal, verb: str, other: int) -> float:
    """A look at a partner's hand, or a gag on an outsider, while there is a heist to protect."""
    heist = sight.table.heist
    if not heist or sight.stake < 4 or (other in heist.party) != (verb == "peek"):
        return 0.0
    return 0.8 + 0.15 * sight.table.bosses[other].cards


def reach_of(amount: Amount) -> float:
    """How far a card can be expected to move a skill."""
    return amount if isinstance(amount, int) else 1.5


def _shift_worth(sight: Appraisal, effect: Shift, target: SkillTarget) -> float:
    standings, skill, stake = sight.table.standings, SKILLS.index(target.skill), sight.stake
    standing = standings[target.slot]
    margin = standing.have[skill] - standing.need[skill]
    reach = reach_of(effect.amount)
    if (effect.verb == "raise") == bool(target.member):
        missing = sum(shortfall(one.have, one.need) for one in standings)
        return (
            stake * min(1, reach / missing) ** 2 if margin < 0 and missing <= BEYOND_HELP else 0.0
        )
    succeeding = all(one.met for one in standings)
    return -stake / (1 + margin) if succeeding and margin < reach else 0.0


def _harm_worth(sight: Appraisal, effect: Harm, target: str) -> float:
    owner, member = sight.members[target]
    removes = effect.verb != "exhaust" or member.exhausted
    value = _rivalry(sight, owner) * sight.talent(member) * (1 if removes else 0.55)
    heist = sight.table.heist
    if removes and heist and heist.sends(target) and all(s.met for s in sight.table.standings):
        value -= sight.stake
    return value


def _threat(sight: Appraisal, depth: int) -> float:
    """What this seat loses if the play at some depth of the chain stands."""
    play = sight.table.chain[depth]
    effect = sight.pack.powers[play.use, play.card].effect
    if effect.verb == "counter":
        mine = sight.table.chain[depth - 1].seat == sight.seat
        return max(2.0 * mine, -_threat(sight, depth - 1))
    if isinstance(effect, Shift):
        target = sight.skill_targets.get(play.target)  # Only a Character can have left the heist.
        helps = (effect.verb == "raise") == (not target or bool(target.member))
        return -sight.stake if helps else sight.stake
    if play.seat == sight.seat:
        return 0.0
    if effect.verb in ("steal", "discard", "pickpocket", "peek", "silence"):
        return 2.0 * (play.target == str(sight.seat))
    if play.target in sight.members and sight.members[play.target][0] == sight.seat:
        return sight.talent(sight.members[play.target][1]) * (effect.verb != "ready")
    heist = sight.table.heist
    if isinstance(effect, Harm) and heist and heist.sends(play.target):
        return sight.stake * (effect.verb != "exhaust")
    return 5 * _rivalry(sight, play.seat) * (effect.verb in ("enlist", "gain"))
