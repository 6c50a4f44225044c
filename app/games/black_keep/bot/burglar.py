"""A bot that plans a route round the guards, and sets them on a rival who is getting ahead."""

from app.engine import Bot, Event, Prompt, Reply, Rng, Setup
from app.games.black_keep.bot.planner import Planner
from app.games.black_keep.bot.tricks import Tricks, worth
from app.games.black_keep.geometry.hexes import VAULT_HEX
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.state import KeepOptions
from app.games.black_keep.tracks import Track
from app.games.black_keep.view import SeatView

CARDS_WANTED = 4
KEEP_A_CARD = 0.35
"""The phases by which a Guard card must beat standing still to be worth playing."""
SPARE_TIME = 1.4
"""The phases that the bot will give for a card's help, unless the race is close."""


class Burglar(Bot[SeatView, KeepPack, KeepOptions]):
    def __init__(self, seat: int, setup: Setup[KeepPack, KeepOptions], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self.tracks = {other: Track() for other in range(self.players) if other != seat}

    def observe(self, event: Event) -> None:
        """Reads only facts that these events have always had, so old games are followed too."""
        match event:
            case {"kind": "reveal", "cards": cards}:
                self.tracks = {
                    seat: track.after(cards[seat]) for seat, track in self.tracks.items()
                }
            case {"kind": "rest" | "treasure" | "exposed" | "spotted", "seat": seat, "hex": place}:
                if seat in self.tracks:
                    self.tracks[seat] = Track(place)

    def choose(self, view: SeatView) -> Reply:
        first = view.awaited[0]
        match first.kind:
            case "lay_vault" | "lay_tile":
                return Reply(first, **first.at_random(self.rng))
            case "choose_ways":
                return self._choose_ways(Planner(self, view, self.tracks), view.awaited)
            case "slip_in":
                return self._slip_in(Planner(self, view, self.tracks), first)
            case "buy" | "buy_blind":
                return self._shop(Planner(self, view, self.tracks), view.awaited)
            case "play_card":
                return self._play(Planner(self, view, self.tracks), view.awaited)
            case _:
                raise RuntimeError(f"The bot has no plan for a prompt of kind '{first.kind}'.")

    def _choose_ways(self, planner: Planner, prompts: list[Prompt]) -> Reply:
        steps, outside = planner.keep.thief_steps(VAULT_HEX), planner.keep.outside

        def length(way: tuple[Prompt, str]) -> float:
            tiles = int(way[0].subject), int(way[1])
            walk = sum(min(steps[door] for door in outside[tile]) for tile in tiles)
            return walk + 3 * self.rng.fraction()

        ways = [(prompt, out) for prompt in prompts for out in prompt.values("exit")]
        prompt, way_out = min(ways, key=length)
        return Reply(prompt, exit=way_out)

    def _slip_in(self, planner: Planner, prompt: Prompt) -> Reply:
        doors = self.rng.shuffled(prompt.values("aim"))
        return Reply(prompt, aim=min(doors, key=lambda door: planner.route(int(door)).score))

    def _shop(self, planner: Planner, prompts: list[Prompt]) -> Reply:
        """Buy only with coins that the route has no use for before its next Rest."""
        *wares, done = prompts
        held = planner.private.guard_cards
        appeal = {
            ware.subject: worth(planner, ware.subject) * (1 + self.rng.fraction())
            for ware in wares
            if ware.kind == "buy" and ware.subject not in held
        }
        if len(held) >= CARDS_WANTED or not any(appeal.values()):
            return Reply(done)
        planned = [play.card for play in planner.plain.plays] + ["rest"]
        needed = planned[: planned.index("rest")]
        spare = [coin for coin in wares[0].values("coins") if coin not in needed]
        for ware in sorted(wares, key=lambda ware: -appeal.get(ware.subject, 0)):
            if appeal.get(ware.subject) and (cost := self.pack.card[ware.subject].cost) <= len(
                spare
            ):
                return Reply(ware, coins=spare[:cost])
        return Reply(done)

    def _play(self, planner: Planner, prompts: list[Prompt]) -> Reply:
        by_card, tricks = {prompt.subject: prompt for prompt in prompts}, Tricks(planner)
        foresight = planner.private.foresight
        assert foresight
        score, choice = planner.plain.score, planner.plain.plays[0]
        spare_time = SPARE_TIME if planner.has_time else 0.0
        for key in dict.fromkeys(planner.private.guard_cards):
            if key in foresight.futile:
                continue
            effect, prompt = self.pack.card[key].effect, by_card[key]
            aims = [int(aim) for aim in prompt.values("aim")] if prompt.fields else []
            aids = [(*aid, spare_time) for aid in tricks.aids(key, effect, aims)]
            ambushes = [(*ambush, 0.0) for ambush in tricks.ambushes(key, effect, aims)]
            for play, gain, allowance in *aids, *ambushes:
                tried = planner.after(play).score - gain
                if tried - allowance < score and tried + KEEP_A_CARD <= planner.after_a_pause.score:
                    score, choice = tried - allowance, play
        prompt = by_card[choice.card]
        if prompt.fields and str(choice.aim) in prompt.values("aim"):
            return Reply(prompt, aim=str(choice.aim))
        return Reply(prompt, **prompt.at_random(self.rng))
