"""What things are worth to one seat, in Coins, from what that seat can see."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import permutations

from msgspec.structs import asdict

from app.engine import Temper
from app.games.no_honor.bot.casing import Casing, Hand, Plan
from app.games.no_honor.pack.cards import Objective
from app.games.no_honor.pack.model import CREW_LIMIT, NoHonorPack, card_of
from app.games.no_honor.pack.skills import NO_SKILLS, SKILLS, Row, shortfall
from app.games.no_honor.pack.targets import DefenseTarget, SkillTarget
from app.games.no_honor.play.endgame import bonuses
from app.games.no_honor.state import MOST_INVITATIONS, Deeds, Member, Player
from app.games.no_honor.verbs.heists import Shift
from app.games.no_honor.view import MemberView, SeatView, SideView

TREASURE = 2.5
SCHEME = 0.8
CAST_OFF = 0.3
"""What a Scheme is worth that a rival has chosen to part with."""
DEFENSE = 1.6
"""What it is worth to be able to pass one more of the Defenses in sight."""
OWN = 0.05
"""What it costs a plan to send a Character of one's own."""
BY_RANK = 0.5
"""How much dearer the richest rival's help is than the average, and the poorest's cheaper."""
DEARER = 0.4
"""How much dearer an ally's help is for each Coin that they haggle for, after the first."""

Lines = tuple[tuple[tuple[int, ...], ...], ...]
"""For each of some Defenses, what each of its lines asks for."""
Posting = tuple[Row, list[str]]
"""What a Defense's chosen line asks for, and who faces it."""


def surcharge(markup: float) -> float:
    """What a plan pays for each Character of an ally who asks this much over the offer."""
    return DEARER * max(0, markup - 1)


@lru_cache(maxsize=1024)
def _within_reach(skills: tuple[int, ...], defenses: Lines) -> int:
    return sum(any(not shortfall(skills, line) for line in lines) for lines in defenses)


class Appraisal:
    def __init__(
        self, pack: NoHonorPack, seat: int, view: SeatView, temper: Temper | None = None
    ) -> None:
        self.pack, self.seat, self.view, self.temper = pack, seat, view, temper
        self.table, self.hand = view.public, view.private.hand
        self.me = view.public.bosses[seat]
        self._talents: dict[str, float] = {}

    @cached_property
    def members(self) -> dict[str, tuple[int | None, MemberView]]:
        """Every Character in sight, and whose it is."""
        table = self.table
        loose = (*table.pool, *table.novices, *table.jail, *table.graveyard)
        found: dict[str, tuple[int | None, MemberView]] = {one.id: (None, one) for one in loose}
        for seat, boss in enumerate(table.bosses):
            found |= {member.id: (seat, member) for member in boss.crew}
        return found

    @cached_property
    def skill_targets(self) -> dict[str, SkillTarget]:
        """Every skill on the present heist, by the value of its option."""
        posts = self.table.heist.posts if self.table.heist else []
        targets = (
            SkillTarget(slot, skill, card_of(member) or post.defense, member)
            for slot, post in enumerate(posts)
            for member in ("", *post.members)
            for skill in SKILLS
        )
        return {target.value: target for target in targets}

    @cached_property
    def defense_targets(self) -> dict[str, DefenseTarget]:
        """Every Defense in sight, by the value of its option."""
        targets = (
            DefenseTarget(place, slot, key)
            for place, job in enumerate(self.table.jobs)
            for slot, key in enumerate(job.defenses)
        )
        return {target.value: target for target in targets}

    @property
    def stalled(self) -> bool:
        """The jobs are falling so slowly that the crews must be too weak for them."""
        return self.table.turn.round > len(self.table.robbed) + 1

    @cached_property
    def future(self) -> float:
        """How much a better crew is still worth: less with every job that is done."""
        return 1.5 if self.stalled else max(0.35, 1 - len(self.table.robbed) / 9)

    @property
    def dares_go_blind(self) -> bool:
        """It has Characters enough for a job whose Defenses are not dealt yet."""
        return sum(not member.exhausted for member in self.me.crew) > 2

    def lead_of(self, seat: int) -> int:
        return self._leads[seat]

    @cached_property
    def _leads(self) -> list[int]:
        stashes = [boss.coins for boss in self.table.bosses]
        *_, second, most = sorted(stashes)
        return [stash - (second if stash == most else most) for stash in stashes]

    def has_a_score_with(self, seats: Iterable[int]) -> bool:
        """It is vengeful, and one of these has betrayed it."""
        return self.temper == "vengeful" and any(one in self.me.deeds.wronged_by for one in seats)

    def haul(self, place: int | None) -> int:
        return 0 if place is None else self.table.jobs[place].coins

    def prize(self, place: int | None) -> float:
        return self.haul(place) + TREASURE * self.has_treasure(place)

    def objective(self, place: int) -> Objective:
        return self.pack.objective[self.table.jobs[place].card]

    def stage(self, place: int | None) -> int:
        return 0 if place is None else self.objective(place).stage

    def has_treasure(self, place: int | None) -> bool:
        return place is not None and self.objective(place).treasure

    @cached_property
    def _lines(self) -> Lines:
        cards = [self.pack.defense[key] for job in self.table.jobs for key in job.defenses]
        return tuple(tuple(line.row for line in card.challenges) for card in cards)

    def crew_worth(self, crew: list[MemberView]) -> float:
        return self.strength(crew) + 0.7 * self._agendas_with(crew)

    def strength(self, crew: list[MemberView]) -> float:
        """What a crew is worth to anybody, Agendas aside."""
        columns = zip(NO_SKILLS, *(member.skills for member in crew), strict=True)
        reach = tuple(sum(sorted(column)[-2:]) for column in columns)
        talent = sum(map(self.talent, crew))
        return self.future * (DEFENSE * _within_reach(reach, self._lines) + talent)

    def _agendas_with(self, crew: list[MemberView], more_betrayals: int = 0) -> int:
        """What this seat's Agendas would pay, if it had this crew."""
        members = [Member(one.id, one.card, one.skills, one.modifiers) for one in crew]
        deeds = Deeds(**asdict(self.me.deeds))
        deeds.betrayals += more_betrayals
        holder = Player(self.me.coins, self.view.private.agendas, members, deeds=deeds)
        return sum(bonuses(self.pack, holder, [boss.coins for boss in self.table.bosses]))

    def agendas_after_betraying(self) -> int:
        """What one more Betrayal would add to this seat's Agendas, or take from them."""
        return self._agendas_with([], more_betrayals=1) - self._agendas_with([])

    def talent(self, member: MemberView) -> float:
        if member.id not in self._talents:
            self._talents[member.id] = self._talent(member)
        return self._talents[member.id]

    def _talent(self, member: MemberView) -> float:
        card = self.pack.character[member.card]
        powers = bool(card.ability) + bool(card.trait)
        knack = sum(card.trait.knack(watch=True, paired=True, stage=3)) if card.trait else 0
        return 0.4 + 0.7 * knack + sum(member.skills) + 0.4 * max(member.skills) + 1.3 * powers

    @cached_property
    def _present_worth(self) -> float:
        return self.crew_worth(self.me.crew)

    @cached_property
    def weakest(self) -> MemberView:
        return min(self.me.crew, key=self.talent)

    def gain_from(self, member: MemberView) -> float:
        """What hiring a Character adds, if need be in place of the weakest."""
        crew = self.me.crew
        kept = crew if len(crew) < CREW_LIMIT else [m for m in crew if m is not self.weakest]
        return self.gain_with([*kept, member])

    def gain_with(self, crew: list[MemberView]) -> float:
        return self.crew_worth(crew) - self._present_worth

    def side_worth(self, side: SideView) -> float:
        """All but its Characters, whose worth depends on the crew."""
        scheme = SCHEME if side.seat == self.seat else CAST_OFF
        return side.coins + TREASURE * len(side.treasures) + scheme * side.schemes

    def card_worth(self, key: str) -> float:
        effect = self.pack.scheme[key].effect
        if value := effect.betrayal():
            return 2 + value / 10
        return {"counter": 2.0, "raise": 1.5, "lower": 1.5, "hedge": 1.2}.get(effect.verb, 1.0)

    @property
    def worst_cards(self) -> list[str]:
        """The places in the hand, as a prompt names them, from the card that it needs least."""
        places = sorted(range(len(self.hand)), key=lambda place: self.card_worth(self.hand[place]))
        return list(map(str, places))

    @cached_property
    def boosts(self) -> list[int]:
        """How far a card in hand would probably lift each skill of a heist."""
        row = [0] * len(SKILLS)
        for key in self.hand:
            card = self.pack.scheme[key]
            effect = card.effect
            if not isinstance(effect, Shift):
                continue
            helps = effect.on != ("defense" if effect.verb == "raise" else "character")
            for skill in map(SKILLS.index, effect.skills if helps else ()):
                amount = effect.amount if isinstance(effect.amount, int) else 1
                row[skill] = max(row[skill], amount * (card.cost <= self.me.coins))
        return row

    @cached_property
    def _costs(self) -> list[float]:
        """A share does least harm in the hands of whoever is furthest from winning."""
        bosses = self.table.bosses
        standings = [
            boss.coins + TREASURE * len(boss.treasures) + sum(map(self.talent, boss.crew))
            for boss in bosses
        ]
        rivals = [standing for seat, standing in enumerate(standings) if seat != self.seat]
        middle, reach = (max(rivals) + min(rivals)) / 2, max(1, (max(rivals) - min(rivals)) / 2)
        return [
            OWN if seat == self.seat else 1 + BY_RANK * (standing - middle) / reach
            for seat, standing in enumerate(standings)
        ]

    @cached_property
    def markups(self) -> dict[int, float]:
        """What each ally's price for the present heist is over the offer that they had."""
        allies = self.table.heist.allies if self.table.heist else []
        return {
            one.seat: one.price.coins + TREASURE * one.price.treasure - one.coins
            for one in allies
            if one.price
        }

    def volunteers(self, *, alone: bool) -> list[Hand]:
        """The ready Characters of this seat, and of those who have not turned it down."""
        turn = self.table.turn
        alone = alone or turn.invitations >= MOST_INVITATIONS // 2
        return [
            Hand(seat, member, self._costs[seat] + surcharge(self.markups.get(seat, 0)))
            for seat, boss in enumerate(self.table.bosses)
            if seat == self.seat or not (alone or seat in turn.refusers)
            for member in boss.crew
            if not member.exhausted
        ]

    def plan(self, place: int | None) -> Plan | None:
        return self.casing(place).plan()

    def casing(self, place: int | None) -> Casing:
        defenses = [self.table.jailor] if place is None else self.table.jobs[place].defenses
        hands = self.volunteers(alone=place is None)
        # Equally good allies are asked clockwise from the leader, so that no seat is favoured.
        hands.sort(key=lambda hand: (hand.seat - self.seat) % len(self.table.bosses))
        return Casing(self.pack, self.seat, defenses, self.stage(place), hands, self.boosts)

    @cached_property
    def stake(self) -> float:
        """What this seat gains if the heist succeeds: less than nothing, for most outsiders."""
        heist = self.table.heist
        if not heist or heist.phase != "complications":
            return 0.0
        if self.seat == heist.leader:
            return 3 + heist.haul - sum(heist.shares.values())
        if self.seat in heist.party:
            return 2 + heist.shares[self.seat]
        return self.outsiders_stake(self.seat, heist.job, heist.party)

    def outsiders_stake(self, seat: int, place: int | None, party: list[int]) -> float:
        haul = self.haul(place)
        if self.stage(place) == 3:
            return 5.0 if self.lead_of(seat) > haul / 2 else -10.0
        return -haul / (4 + 2 * len(party)) * (1.5 if self.lead_of(party[0]) > 0 else 1)

    def fair_share(self, seat: int) -> float:
        """An equal part of the present haul, Treasure included, for each Character who works."""
        heist = self.table.heist
        assert heist
        owners = self.workers(heist.leader, self.posts)
        return self.prize(heist.job) * owners.count(seat) / len(owners)

    @cached_property
    def posts(self) -> list[Posting]:
        """The present heist's team."""
        assert self.table.heist
        return [
            (self.pack.defense[post.defense].challenges[post.line].row, post.members)
            for post in self.table.heist.posts
        ]

    def workers(self, leader: int, posts: Iterable[Posting]) -> list[int | None]:
        """Each Character's owner, but for the leader's who stand beside one who needs no help."""
        owners = []
        for line, team in posts:
            crew = [self.members[one] for one in team]
            for (owner, member), (other, _) in permutations(crew, 2):
                if other == leader and not shortfall(member.skills, line):
                    owners.append(owner)
                    break
            else:
                owners += [owner for owner, _ in crew]
        return owners
