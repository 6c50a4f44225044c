"""The normal bot. It plans a route round the guards, and sets them on a rival who gets ahead."""

from collections.abc import Iterator

from app.engine import Bot, Event, Prompt, Reply, Rng, Setup
from app.games.black_keep.bot.memory import Memory
from app.games.black_keep.bot.planner import FAR_BEHIND, Planner
from app.games.black_keep.bot.tricks import Tricks, worth
from app.games.black_keep.bot.weapons import is_weapon
from app.games.black_keep.geometry.hexes import VAULT_HEX
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.state import KeepOptions, Play
from app.games.black_keep.view import SeatView

KEEP_A_CARD = 0.35
"""The phases by which a Guard card must beat standing still to be worth playing."""
DENIAL = 10.0
"""The appeal that it adds to a card to keep it from a rival."""
SPARE_TIME = 1.4
"""The phases that the bot will give for a card's help, unless the race is close."""


class Burglar(Bot[SeatView, KeepPack, KeepOptions]):
    def __init__(self, seat: int, setup: Setup[KeepPack, KeepOptions], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self.memory = Memory(seat, setup)

    def observe(self, event: Event) -> None:
        self.memory.observe(event)

    def choose(self, view: SeatView) -> Reply:
        first = view.awaited[0]
        match first.kind:
            case "lay_vault" | "lay_tile":
                return Reply(first, **first.at_random(self.rng))
            case "choose_ways":
                return self._choose_ways(self.planner(view), view.awaited)
            case "slip_in":
                return self._slip_in(self.planner(view), first)
            case "buy" | "buy_blind":
                *wares, done = view.awaited
                return self.purchase(self.planner(view), wares) or Reply(done)
            case "play_card":
                return self._play(self.planner(view), view.awaited)
            case _:
                raise RuntimeError(f"The bot has no plan for a prompt of kind '{first.kind}'.")

    def planner(self, view: SeatView) -> Planner:
        return Planner(self, view, self.memory)

    def tricks(self, planner: Planner) -> Tricks:
        return Tricks(planner)

    # Setting up

    def _choose_ways(self, planner: Planner, prompts: list[Prompt]) -> Reply:
        ways = [(prompt, out) for prompt in prompts for out in prompt.values("exit")]
        prompt, way_out = min(
            ways, key=lambda way: self.length(planner, int(way[0].subject), int(way[1]))
        )
        return Reply(prompt, exit=way_out)

    def length(self, planner: Planner, way_in: int, way_out: int) -> float:
        """How long it thinks the way is, in by one tile and out by another."""
        steps, outside = planner.keep.thief_steps(VAULT_HEX), planner.keep.outside
        walk = sum(min(steps[door] for door in outside[tile]) for tile in (way_in, way_out))
        return walk + 3 * self.rng.fraction()

    def _slip_in(self, planner: Planner, prompt: Prompt) -> Reply:
        doors = self.rng.shuffled(prompt.values("aim"))
        return Reply(prompt, aim=min(doors, key=lambda door: planner.route(int(door)).score))

    # The market

    def purchase(self, planner: Planner, wares: list[Prompt]) -> Reply | None:
        appeal = {ware.subject: self.appeal(planner, ware.subject) for ware in wares}
        for ware in sorted(wares, key=lambda ware: -appeal[ware.subject]):
            if appeal[ware.subject] and (coins := self.payment(planner, ware)):
                return Reply(ware, coins=coins)
        return None

    def appeal(self, planner: Planner, card: str) -> float:
        """How much it wants a card, or with no key the face-down one: 0 for not at all."""
        if self._would_deny(planner, card):
            return DENIAL + worth(planner, card)
        held = planner.private.guard_cards
        if card in held or len(held) >= planner.leaning.cards_wanted:
            return 0
        if not card:
            return planner.leaning.gamble
        return worth(planner, card) * (1 + self.rng.fraction())

    def payment(self, planner: Planner, ware: Prompt) -> list[str] | None:
        """Coins that the route has no use for before its next Rest, or any to protect a lead."""
        spare = [coin for coin in ware.values("coins") if coin not in planner.needed]
        if planner.lead >= FAR_BEHIND and self._would_deny(planner, ware.subject):
            spare += [coin for coin in ware.values("coins") if coin not in spare]
        cost = cost_of(ware)
        return spare[:cost] if cost <= len(spare) else None

    def _would_deny(self, planner: Planner, card: str) -> bool:
        """Whether to buy a card so that a stalker cannot."""
        return bool(card and planner.stalkers) and is_weapon(self.pack.card[card].effect)

    # A phase

    def _play(self, planner: Planner, prompts: list[Prompt]) -> Reply:
        by_card = {prompt.subject: prompt for prompt in prompts}
        choice = self.card_to_play(planner, by_card)
        prompt = by_card[choice.card]
        if prompt.fields and str(choice.aim) in prompt.values("aim"):
            return Reply(prompt, aim=str(choice.aim))
        return Reply(prompt, **prompt.at_random(self.rng))

    def card_to_play(self, planner: Planner, prompts: dict[str, Prompt]) -> Play:
        score, choice = planner.plain.score, planner.plain.plays[0]
        for play, gain, allowance in self._ideas(planner, prompts):
            if planner.out_of_time:
                break
            tried = planner.after(play).score - gain
            if tried - allowance < score and tried + KEEP_A_CARD <= planner.after_a_pause.score:
                score, choice = tried - allowance, play
        return choice

    def _ideas(
        self, planner: Planner, prompts: dict[str, Prompt]
    ) -> Iterator[tuple[Play, float, float]]:
        """Guard cards to try, each with the phases that it gains and those that it may waste."""
        tricks, foresight = self.tricks(planner), planner.private.foresight
        assert foresight
        cards = [
            (key, self.pack.card[key].effect, aims_of(prompts[key]))
            for key in dict.fromkeys(planner.private.guard_cards)
            if key not in foresight.futile
        ]
        for card in cards:
            yield from ((*ambush, 0.0) for ambush in tricks.ambushes(*card))
        spare_time = SPARE_TIME if planner.has_time else 0.0
        for card in cards:
            yield from ((*aid, spare_time) for aid in tricks.aids(*card))


def aims_of(prompt: Prompt) -> list[int]:
    return [int(aim) for aim in prompt.values("aim")] if prompt.fields else []


def cost_of(ware: Prompt) -> int:
    return ware.fields[0].min
