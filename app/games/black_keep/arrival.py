"""Set-up: the tiles are laid, and each thief picks a way in and a way out."""

from collections.abc import Iterator, Sequence

from app.engine import Choice, Decision, Option, Pick, Prompt, Rng, SealedRound, Setup, Step, named
from app.engine.packs import key_of
from app.games.black_keep.choosing import hex_option
from app.games.black_keep.hexes import COMPASS, SIDES
from app.games.black_keep.keep import Kind
from app.games.black_keep.lookout import Lookout
from app.games.black_keep.pack import KeepPack, VaultSide
from app.games.black_keep.state import KeepOptions, Match, Placement, State, Thief, keep_of
from app.games.black_keep.turn import NewTurn
from app.games.black_keep.watch import Watch

KINDS: tuple[Kind, ...] = ("stationary", "patrolling", "wandering")


def deal(setup: Setup[KeepPack, KeepOptions], rng: Rng) -> State:
    pack, players = setup.pack, setup.players
    guards = 1 if setup.options.difficulty == "easy" else 2
    first, tiles = rng.below(players), rng.sample(range(len(pack.tiles)), players)
    treasures = rng.sample(pack.treasure, players)
    thieves = [
        Thief(treasure, tile, rng.sample(KINDS, guards))
        for treasure, tile in zip(treasures, tiles, strict=True)
    ]
    deck = rng.shuffled(pack.deck())
    return State(thieves, Watch([], [None] * players), deck, first, first)


def begin(game: Match) -> None:
    order = game.clockwise(game.state.first)
    game.new_round("Set-up")
    laying = [LayVault(order[0]), *(LayTile(seat) for seat in order)]
    game.push(*laying, *(ChooseWays(seat) for seat in order), SlipIn(), NewTurn())


def _side_pick(sides: Sequence[VaultSide]) -> Pick:
    options = [Option(key_of(side.name), side.name, hint=side.flavour) for side in sides]
    return Pick("side", options)


class Laying(Step[Match]):
    """A choice of layout, which a quick set-up makes at random."""

    seat: int

    def prompt(self, game: Match) -> Prompt:
        raise NotImplementedError

    def lay(self, game: Match, choice: Choice) -> None:
        raise NotImplementedError

    def waiting(self, game: Match) -> list[int]:
        return [] if game.options.quick_setup else [self.seat]

    def prompts(self, game: Match, seat: int) -> list[Prompt]:
        return [self.prompt(game)] if seat == self.seat else []

    def take(self, game: Match, choice: Choice) -> None:
        game.steps.pop()
        self.lay(game, choice)

    def run(self, game: Match) -> None:
        prompt = self.prompt(game)
        self.lay(game, Choice(self.seat, prompt.kind, "", prompt.at_random(game.rng)))


class LayVault(Laying):
    def prompt(self, game: Match) -> Prompt:
        hint = "Each side has its own walls, and its own round for the guard."
        return Prompt(
            "lay_vault", "Choose the vault's side", [_side_pick(game.pack.vault)], hint=hint
        )

    def lay(self, game: Match, choice: Choice) -> None:
        side = choice.one("side")
        game.state.layout.append(Placement(side, None))
        game.count_use(side)
        game.announce("laid", f"The vault is in the {game.pack.plan[side].name}.")


class LayTile(Laying):
    def prompt(self, game: Match) -> Prompt:
        thief, taken = game.state.thieves[self.seat], {tile.slot for tile in game.state.layout}
        slots = [
            Option(str(slot), f"To the {COMPASS[slot]}", f"slot:{slot}")
            for slot in SIDES
            if slot not in taken
        ]
        turns = [Option(str(sixths), f"{60 * sixths}°") for sixths in SIDES]
        fields = [
            _side_pick(game.pack.tiles[thief.tile].sides),
            Pick("turns", turns),
            Pick("slot", slots, label="Place:"),
        ]
        guards = " and a ".join(kind.capitalize() for kind in thief.guards)
        hint = f"Choose its side, how far to turn it, and a place. It gets a {guards} guard."
        return Prompt("lay_tile", "Lay your tile by the vault", [*fields], hint=hint)

    def lay(self, game: Match, choice: Choice) -> None:
        side, slot = choice.one("side"), int(choice.one("slot"))
        layout = game.state.layout
        layout.append(Placement(side, slot, int(choice.one("turns"))))
        game.count_use(side)
        game.announce("laid", f"To the {COMPASS[slot]}: the {game.pack.plan[side].name}.")
        lookout = Lookout(game)
        for kind in game.state.thieves[self.seat].guards:
            lookout.post(kind, len(layout) - 1, self.seat)


class ChooseWays(Decision[Match]):
    pace = 0.5
    seat: int

    def waiting(self, game: Match) -> list[int]:
        return [self.seat]

    def ask(self, game: Match, seat: int) -> Iterator[Prompt]:
        tiles = {
            number: Option(str(number), tile.plan.name, f"tile:{number}")
            for number, tile in enumerate(keep_of(game).tiles)
            if tile.slot is not None
        }
        for entry, tile in tiles.items():
            exits = [option for number, option in tiles.items() if number != entry]
            yield Prompt(
                "choose_ways",
                f"Enter by the {tile.label}",
                [Pick("exit", exits, label="Leave by:")],
                subject=tile.value,
                heading="Choose the tile to enter by",
                hint="You must leave by another tile. Everybody will know both.",
                ref=tile.ref,
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        thief, tiles = game.state.thieves[self.seat], keep_of(game).tiles
        thief.entry, thief.exit = int(choice.subject), int(choice.one("exit"))
        game.count_use("exit", self.seat)
        way_in, way_out = tiles[thief.entry].plan.name, tiles[thief.exit].plan.name
        text = f"{named(self.seat)} will enter by the {way_in} and leave by the {way_out}."
        game.announce("ways", text, seat=self.seat)


class SlipIn(SealedRound[Match]):
    """No guard can be on an Outside Hex yet: packs keep their routes off the corners."""

    def ask(self, game: Match, seat: int) -> Iterator[Prompt]:
        keep, entry = keep_of(game), game.state.thieves[seat].entry
        assert entry is not None
        options = [hex_option(keep, place) for place in keep.outside[entry]]
        hint = "Tap an Outside Hex of your entry tile. Nobody else will know which."
        yield Prompt("slip_in", "Choose where to slip in", [Pick("aim", options)], hint=hint)

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        for seat, choice in choices.items():
            game.state.thieves[seat].trail = [int(choice.one("aim"))]
        game.announce("inside", "The thieves are in the keep.")
