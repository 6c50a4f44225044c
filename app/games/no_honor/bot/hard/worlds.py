"""Deals the worlds in which the heists of one decision are rehearsed."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import TypeVar

from msgspec.structs import replace

from app.engine import race
from app.engine.bots import AnyBot
from app.games.no_honor.bot import faith
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.bot.hard import prospects
from app.games.no_honor.bot.hard.memory import Memory
from app.games.no_honor.bot.hard.rehearsal import Rehearsal, Thief
from app.games.no_honor.bot.hard.sampler import player_of
from app.games.no_honor.bot.hard.tricks import Trick, trick_of
from app.games.no_honor.bot.hard.unseen import Unseen
from app.games.no_honor.pack.model import Power
from app.games.no_honor.pack.skills import DAGGERS, DIE
from app.games.no_honor.play.endgame import bonuses

T = TypeVar("T")

TRIES_EACH, MOST_TRIES = 20, 320
MOST_PLAYS = 5
ROLLS = [(DAGGERS[one], DAGGERS[other]) for one in DIE for other in DIE]


class Worlds:
    def __init__(self, bot: AnyBot, sight: Appraisal, memory: Memory) -> None:
        self._bot, self._sight, self._pack = bot, sight, sight.pack
        self._unseen = Unseen(sight.pack, sight.seat, sight.view, memory)
        self._uses = cache(self._uses_of)
        self.left = prospects.jobs_left(sight.pack, len(sight.table.robbed))

    def best(self, candidates: Sequence[T], result: Callable[[T, Rehearsal], float]) -> T:
        """The one that does best on average. The first wins a tie."""

        def imagine() -> Callable[[T], float]:
            rehearsal = self.imagine()
            return lambda candidate: result(candidate, rehearsal)

        tries = min(MOST_TRIES, TRIES_EACH * len(candidates))
        return race(candidates, imagine, self._bot.budget, tries)

    def imagine(self) -> Rehearsal:
        rng = self._bot.rng
        (hands, _), (agendas, _) = self._unseen.hands(rng), self._unseen.agendas(rng)
        thieves = list(map(self._thief, range(len(hands)), hands, agendas))
        dice = [rng.choice(ROLLS) for _ in range(MOST_PLAYS)]
        return Rehearsal(self._sight, self.left, thieves, dice)

    def _thief(self, seat: int, hand: list[str], agendas: list[str]) -> Thief:
        cards = (self._pack.scheme[key] for key in hand)
        truths = [card.effect for card in cards if card.type == "truth"]
        uses = [self._uses(seat, key) for key in (*hand, *self._able[seat])]
        bonus, as_traitor = (sum(pay[key] for key in agendas) for pay in self._agendas[seat])
        return Thief(
            bonus=bonus,
            for_betraying=as_traitor - bonus,
            assets=self._assets[seat] + prospects.betrayals_worth(truths),
            tricks=[trick for tricks, _ in uses for trick in tricks],
            counters=sum(counters for _, counters in uses),
            truths=truths,
            urge=0 if seat == self._sight.seat else self._bot.rng.choice(faith.URGES),
        )

    def _uses_of(self, seat: int, card: str) -> tuple[list[Trick], bool]:
        """What a Scheme or a Character can do in Complications, and whether it can counter."""
        table = self._sight.table
        ways = ["play", "ability"] if table.honor else ["play", "ability", "no_honor"]
        found: list[Power | None] = [self._pack.powers.get((use, card)) for use in ways]
        powers = [power for power in found if power and power.cost <= table.bosses[seat].coins]
        tricks = [trick for power in powers if (trick := trick_of(power))]
        return tricks, any(power.effect.counters("anytime") for power in powers)

    @cached_property
    def _able(self) -> list[list[str]]:
        """Each seat's Characters whose abilities would work."""

        def works(card: str) -> bool:
            ability = self._pack.character[card].ability
            return bool(ability and not (ability.no_honor and self._sight.table.honor))

        crews = (boss.crew for boss in self._sight.table.bosses)
        return [[m.card for m in crew if not m.exhausted and works(m.card)] for crew in crews]

    @cached_property
    def _assets(self) -> list[float]:
        table = self._sight.table
        following = (table.turn.seat + 1) % len(table.bosses)
        return [
            prospects.assets(self._pack, boss.crew, len(boss.treasures), self.left)
            + prospects.TO_MOVE * (seat == following)
            for seat, boss in enumerate(table.bosses)
        ]

    @cached_property
    def _agendas(self) -> list[list[dict[str, int]]]:
        """What every Agenda would pay each seat: as it stands, and after one more Betrayal."""
        pack, bosses, pay = self._pack, self._sight.table.bosses, []
        stashes = [boss.coins for boss in bosses]
        for boss in bosses:
            holder = player_of(boss, [""] * boss.cards, list(pack.agenda))
            deeds = replace(holder.deeds, betrayals=holder.deeds.betrayals + 1)
            sums = (bonuses(pack, one, stashes) for one in (holder, replace(holder, deeds=deeds)))
            pay.append([dict(zip(pack.agenda, coins, strict=True)) for coins in sums])
        return pay
