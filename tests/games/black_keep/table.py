"""A keep drawn for one test, with the guards and thieves where the test wants them.

The Yard (tile 1) lies south-west of an open vault, and the far tiles north and north-east of it.
Hexes go by the rulebook's names: "D5" is in the Yard, and "0:D5" on the vault tile.
"""

from app.engine import Game, Rng, Setup
from app.engine.packs import key_of
from app.games import GAMES
from app.games.black_keep.events.thieves import Rested
from app.games.black_keep.geometry.floor_plans import LINES, TILE, read_drawing
from app.games.black_keep.geometry.hexes import from_name, name_of, tile_centre
from app.games.black_keep.guards import Guard
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.state import KeepOptions, keep_of
from app.testing import Sitting

RULES = GAMES["black-keep"]
N, NE, SE, S, SW, NW = range(6)
SLOTS = [None, SW, N, NE]
RING = "E3 F3 F4 E5 D4 D3"


def drawn(marks):
    return "\n".join(" ".join(marks.get(name_of(p), ".") for p in line) for line in LINES)


def marked(drawing, marks):
    return {name_of(place) for place, mark in read_drawing(drawing).items() if mark in marks}


def at(name):
    tile, _, local = name.rpartition(":")
    return tile_centre(SLOTS[int(tile or 1)]) + from_name(local)


def called(place):
    for tile, slot in enumerate(SLOTS):
        if (offset := place - tile_centre(slot)) in TILE:
            return f"{'' if tile == 1 else f'{tile}:'}{name_of(offset)}"
    return "night"


def pack_with(walls, special):
    def side(name, marks):
        return {
            "name": name,
            "drawing": drawn({"E4": "C"} | marks),
            "patrol": "E3 E4 E5",
            "loop": RING,
        }

    yard = side("Yard", dict.fromkeys(walls, "#") | dict.fromkeys(special, "+"))
    maps = {
        "vault": [{"name": "Hold", "drawing": drawn({"E4": "V"}), "loop": RING}],
        "tiles": [{"sides": [one]} for one in (yard, side("North", {}), side("Far", {}))],
    }
    return KeepPack.model_validate(RULES.house_pack.model_dump() | maps)


class Table(Sitting):
    """In the first movement phase, with no guards. Seat 0 is first, and its rivals far away."""

    def __init__(self, here="D5", *, walls=(), special=(), players=2, seed="test", **options):
        setup = Setup(players, pack_with(walls, special), KeepOptions(quick_setup=False, **options))
        self.game = game = Game.deal(RULES, setup, seed)
        self.state, self.told = game.state, []
        self.thieves, self.watch = self.state.thieves, self.state.watch
        self.act(game.waiting[0], "lay_vault", side="hold")
        for tile in range(players):
            self.thieves[seat := game.waiting[0]].tile = tile
            side = key_of(game.pack.tiles[tile].sides[0].name)
            self.act(seat, "lay_tile", side=side, turns="0", slot=str(SLOTS[tile + 1]))
        for _ in game.seats:
            self.act(game.waiting[0], "choose_ways", "2", exit="1")
        self.watch.guards.clear()
        self.state.first = 0
        for seat in game.seats:
            self.act(seat, "slip_in", aim=str(at("2:C1")))
        self.keep, self.me = keep_of(game), self.thieves[0]
        self.put(0, here)
        self.shop()

    def put(self, seat, name):
        self.thieves[seat].trail = [at(name)]

    def guard(self, name, facing=N, status=None, kind="stationary", **more):
        guard = Guard(kind, 1, at(name), facing, **more)
        guard.status = status or guard.default
        self.watch.guards.append(guard)
        return guard

    def without_vault_guard(self):
        """It counts as placed, and stands where it sees nothing of the vault or the Yard."""
        self.guard("2:G7").tile = 0
        return self

    def carry(self, treasure):
        self.me.treasure, self.me.carrying = treasure, True
        self.me.slowed = self.here != "0:E4"
        return self

    def give(self, *cards, seat=0):
        for card in cards:
            next(pile for pile in (self.state.deck, self.state.discards) if card in pile).remove(
                card
            )
            self.thieves[seat].guard_cards.append(card)
        return self

    def shop(self):
        while self.game.waiting and "done" in self.kinds(seat := self.game.waiting[0]):
            self.act(seat, "done")

    def play(self, card="pick-pocket", aim=None, *, shop=True, **rivals):
        """Seat 0's card, aimed at a hex or a guard's number, and `seat1=(card, aim)`."""
        self.told = []
        for seat in self.game.waiting:
            key, target = rivals.get(f"seat{seat}", ("pick-pocket", None)) if seat else (card, aim)
            if key == "pick-pocket" and key in self.thieves[seat].spent:
                self.thieves[seat].spent.remove(key)  # The card that tests wait with.
            prompt = self.prompt(seat, "play_card", key)
            if target == "night":
                target = next(v for v in prompt.values("aim") if called(int(v)) == "night")
            elif isinstance(target, str):
                target = at(target)
            self.act(seat, "play_card", key, **({} if target is None else {"aim": str(target)}))
        if shop:
            self.shop()
        return self

    def wait(self, phases=1):
        for _ in range(phases):
            self.play()
        return self

    def end_turn(self, card="pick-pocket", aim=None):
        """Play the turn's last card, and stop in the Resource Phase."""
        self.state.phase = 5
        return self.play(card, aim, shop=False)

    def at_market(self, *cards):
        """On to the next Resource Phase, where seat 0 is asked to buy one of these."""
        self.end_turn()
        while (seat := self.game.waiting[0]) != 0:
            self.act(seat, "done")
        self.state.market = list(cards)
        return self

    def choice(self, *heard, level="normal", temper=None, budget=None):
        """What a bot in seat 0 would play or buy: the card, and the hex if it is aimed at one."""
        bot = RULES.new_bot(0, self.game.setup, Rng("bot"), level, temper)
        bot.budget = budget or bot.budget
        for happening in heard:
            bot.observe(happening.as_event(self.game.pack))
        reply = bot.move(self.game.view(0))
        aims = (called(int(aim)) for aim in reply.answer.get("aim", ()))
        return reply.prompt.subject or reply.prompt.kind, *aims

    def rival_rests(self, name):
        return Rested(1, at(name), self.keep.references[at(name)], ["rest"])

    def reach(self, card):
        prompt = self.prompt(0, "play_card", card)
        return {called(int(aim)) for aim in prompt.values("aim")} if prompt.fields else set()

    @property
    def here(self):
        return called(self.me.hex)

    @property
    def marker(self):
        return self.watch.markers[0] and called(self.watch.markers[0].hex)


def where(guard):
    return called(guard.hex), guard.facing
