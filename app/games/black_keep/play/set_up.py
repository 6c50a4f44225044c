"""Set-up: the tiles are laid, and each thief picks a way in and a way out."""

from collections.abc import Iterator, Sequence

from app.engine import (
    Choice,
    Option,
    Pick,
    Prompt,
    Rng,
    SealedRound,
    SeatQuestion,
    Setup,
    Words,
    printed,
    say,
)
from app.engine.packs import key_of
from app.games.black_keep.events.set_up import (
    SetUpBegan,
    SlippedIn,
    TileLaid,
    VaultLaid,
    WaysChosen,
)
from app.games.black_keep.geometry.hexes import SIDES
from app.games.black_keep.geometry.keep import Kind
from app.games.black_keep.guards import Watch
from app.games.black_keep.pack.model import KeepPack, VaultSide
from app.games.black_keep.play.crier import Crier
from app.games.black_keep.play.targets import hex_options
from app.games.black_keep.play.turn import NewTurn
from app.games.black_keep.state import Feats, KeepOptions, Match, Placement, State, Thief, keep_of
from app.games.black_keep.terms import COMPASS, KINDS
from app.games.black_keep.tracks import Track


def deal(setup: Setup[KeepPack, KeepOptions], rng: Rng) -> State:
    pack, players = setup.pack, setup.players
    guards = 1 if setup.options.difficulty == "easy" else 2
    first, tiles = rng.below(players), rng.sample(range(len(pack.tiles)), players)
    treasures = rng.sample(pack.treasure_set(even=setup.options.even_treasures), players)
    thieves = [
        Thief(treasure, tile, rng.sample(KINDS, guards), track=Track(), feats=Feats())
        for treasure, tile in zip(treasures, tiles, strict=True)
    ]
    deck = rng.shuffled(pack.deck())
    return State(thieves, Watch([], [None] * players), deck, first, first)


def begin(game: Match) -> None:
    order = game.clockwise(game.state.first)
    game.new_round(SetUpBegan(game.state.first))
    laying = [LayVault(order[0]), *(LayTile(seat) for seat in order)]
    game.push(*laying, *(ChooseWays(seat) for seat in order), SlipIn(), NewTurn())


def _side_pick(sides: Sequence[VaultSide]) -> Pick:
    options = [
        Option(key_of(side.name), printed(side.name), hint=printed(side.flavour)) for side in sides
    ]
    return Pick("side", options, start=[options[0].value])


class Laying(SeatQuestion[Match]):
    """A choice of layout, which a quick set-up makes at random."""

    def prompt(self, game: Match) -> Prompt:
        raise NotImplementedError

    def whom(self, game: Match) -> int | None:
        return None if game.options.quick_setup else self.seat

    def ask(self, game: Match, seat: int) -> Iterator[Prompt]:
        yield self.prompt(game)

    def run(self, game: Match) -> None:
        prompt = self.prompt(game)
        self.resolve(game, Choice(self.seat, prompt.kind, "", prompt.at_random(game.rng)))


class LayVault(Laying):
    def prompt(self, game: Match) -> Prompt:
        hint = say("Each side has its own walls, and its own round for the guard.")
        return Prompt(
            "lay_vault", say("Choose the vault's side"), [_side_pick(game.pack.vault)], hint=hint
        )

    def resolve(self, game: Match, choice: Choice) -> None:
        side = choice.one("side")
        game.state.layout.append(Placement(side, None))
        game.count_use(side)
        game.announce(VaultLaid(self.seat, side))


class LayTile(Laying):
    def prompt(self, game: Match) -> Prompt:
        thief, taken = game.state.thieves[self.seat], {tile.slot for tile in game.state.layout}
        slots = [
            Option(str(slot), say("To the {way}", way=COMPASS[slot]), f"slot:{slot}")
            for slot in SIDES
            if slot not in taken
        ]
        turns = [Option(str(sixths), say("{degrees}°", degrees=60 * sixths)) for sixths in SIDES]
        fields = [
            _side_pick(game.pack.tiles[thief.tile].sides),
            Pick("turns", turns, start=["0"]),
            Pick("slot", slots, label=say("Place:")),
        ]
        label, hint = say("Lay your tile by the vault"), _laying_hint(thief.guards)
        return Prompt("lay_tile", label, [*fields], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        side, slot, turns = choice.one("side"), int(choice.one("slot")), int(choice.one("turns"))
        tile, guards = len(game.state.layout), game.state.thieves[self.seat].guards
        game.state.layout.append(Placement(side, slot, turns))
        game.count_use(side)
        game.announce(TileLaid(self.seat, side, tile, slot, turns, guards))
        crier = Crier(game)
        for kind in guards:
            crier.post(kind, tile, self.seat)


def _laying_hint(guards: list[Kind]) -> Words:
    kinds = {"first": KINDS[guards[0]], "second": KINDS[guards[-1]]}
    if len(guards) == 1:
        return say(
            "Choose its side, how far to turn it, and a place. It gets a {first} guard.", kinds
        )
    return say(
        "Choose its side, how far to turn it, and a place. It gets a {first} and a {second} guard.",
        kinds,
    )


class ChooseWays(SeatQuestion[Match]):
    pace = 0.5

    def ask(self, game: Match, seat: int) -> Iterator[Prompt]:
        tiles = {
            number: Option(str(number), printed(tile.plan.name), f"tile:{number}")
            for number, tile in enumerate(keep_of(game).tiles)
            if tile.slot is not None
        }
        for entry, tile in tiles.items():
            exits = [option for number, option in tiles.items() if number != entry]
            yield Prompt(
                "choose_ways",
                say("Enter by the {tile}", tile=tile.words("label")),
                [Pick("exit", exits, label=say("Leave by:"))],
                subject=tile.value,
                heading=say("Choose the tile to enter by"),
                hint=say("You must leave by another tile. Everybody will know both."),
                ref=tile.ref,
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        thief, layout = game.state.thieves[self.seat], game.state.layout
        thief.entry, thief.exit = int(choice.subject), int(choice.one("exit"))
        game.count_use("exit", self.seat)
        way_in, way_out = layout[thief.entry].side, layout[thief.exit].side
        game.announce(WaysChosen(self.seat, thief.entry, way_in, thief.exit, way_out))


class SlipIn(SealedRound[Match]):
    """Each thief picks an Outside Hex. No guard is on one: routes keep off the corners."""

    apart = True

    def ask(self, game: Match, seat: int) -> Iterator[Prompt]:
        keep, entry = keep_of(game), game.state.thieves[seat].entry
        assert entry is not None
        options = hex_options(keep, keep.outside[entry])
        hint = say("Tap an Outside Hex of your entry tile. Nobody else will know which.")
        yield Prompt("slip_in", say("Choose where to slip in"), [Pick("aim", options)], hint=hint)

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        for seat, choice in choices.items():
            game.state.thieves[seat].trail = [int(choice.one("aim"))]
        game.announce(SlippedIn())
