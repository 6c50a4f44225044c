"""What a player may claim for a move, and the dealer's chance to object."""

from collections.abc import Iterable, Sequence

from app.engine import Choice, Option, Pick, Prompt
from app.engine.events import listed
from app.games.den_of_thieves.calls import ThiefStep
from app.games.den_of_thieves.entries import Power
from app.games.den_of_thieves.holdings import discard_held, holding
from app.games.den_of_thieves.scripts import Reading
from app.games.den_of_thieves.state import Story, Thief, applies, scene_of
from app.games.den_of_thieves.telling import mention, narrate


def _spent(game: Story, card: str, used: Sequence[str]) -> bool:
    return card in used and game.pack.entry[card].one_power


def powers(
    game: Story, thief: Thief, gives: str, move: str = "", used: Sequence[str] = ()
) -> list[Option]:
    """The powers that the thief could use now, each as "card/number"."""
    sources = [(held.card, False, held.flipped) for held in thief.held]
    sources += [(card, True, False) for card in game.state.cells[scene_of(game).at]]
    return [
        Option(f"{card}/{number}", f"{game.pack.entry[card].name}: {power.summary}")
        for card, here, flipped in sources
        for number, power in enumerate(game.pack.entry[card].all_powers)
        if power.gives == gives
        and power.here == here
        and not (flipped and power.cost == "flip")
        and (not power.moves or move in power.moves)
        and applies(game, card, power.when)
        and not _spent(game, card, used)
    ]


def power_of(game: Story, value: str) -> tuple[str, Power]:
    card, _, number = value.partition("/")
    return card, game.pack.entry[card].all_powers[int(number)]


def use_powers(game: Story, thief: Thief, values: list[str], used: list[str]) -> int:
    """Pay for some powers, and say how many worked. A card is flipped or given up only once."""
    worked = 0
    for value in sorted(values, key=lambda value: power_of(game, value)[1].cost == "sacrifice"):
        card, power = power_of(game, value)
        held = holding(thief, card)
        if not power.here and (not held or (held.flipped and power.cost == "flip")):
            continue
        if _spent(game, card, used):
            continue
        worked += 1
        used.append(card)
        game.count_use(card, thief.seat)
        if held:
            held.flipped |= power.cost == "flip"
            held.owed |= power.earns_wage
        if held and power.cost == "sacrifice":
            discard_held(game, thief, card)
            narrate(
                game, "sacrifice", f"{thief.name} gives up {mention(game, card)}.", cards=[card]
            )
            game.push(Reading(card, "sacrificed", thief.id))
        else:
            how = "leans on" if held and held.role == "companion" else "makes use of"
            game.announce("power", f"{thief.name} {how} {mention(game, card)}.", cards=[card])
    return worked


class Objection(ThiefStep):
    """The house cannot judge a story, so it takes the player's word."""

    doubtful: list[Option]

    pace = 0.5

    def waiting(self, game: Story) -> list[int]:
        dealer = scene_of(game).dealer
        return [dealer] if dealer is not None and self.doubtful else []

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        claimed = listed(option.label.rstrip(".") for option in self.doubtful)
        heading = f"Rule on it. {self.actor(game).name} claims {claimed}"
        yield Prompt("allow", "Allow it", heading=heading, instant=True)
        field = Pick("claims", self.doubtful, 1, len(self.doubtful))
        yield Prompt("object", "Object", [field], hint="Choose what the story does not bear out.")

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "object":
            scene, struck = scene_of(game), choice.many("claims")
            scene.claims = [claim for claim in scene.claims if claim not in struck]
            labels = listed(one.label.rstrip(".") for one in self.doubtful if one.value in struck)
            game.announce("objection", f"The dealer does not allow {labels}.")


def lodge(game: Story, thief: int, claims: list[str], doubtful: list[Option]) -> Objection:
    scene_of(game).claims = claims
    return Objection(
        thief, [Option(one.value, one.label) for one in doubtful if one.value in claims]
    )
