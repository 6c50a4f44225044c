"""Using the powers of the cards that a thief holds, or that lie in the scene."""

from collections.abc import Sequence

from app.games.den_of_thieves.events.holdings import PowerUsed, Sacrificed
from app.games.den_of_thieves.play.protagonists.holdings import discard_held
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.play.telling import announce, narrate
from app.games.den_of_thieves.state import Story, Thief, applies, scene_of


def usable_powers(
    game: Story, thief: Thief, gives: str, move: str = "", used: Sequence[str] = ()
) -> list[str]:
    """The powers that the thief could use now, each as "card/number"."""
    sources = [(held.card, False, held.flipped) for held in thief.held]
    sources += [(card, True, False) for card in game.state.cells[scene_of(game).at]]
    return [
        f"{card}/{number}"
        for card, here, flipped in sources
        for number, power in enumerate(game.pack.entry[card].all_powers)
        if power.gives == gives
        and power.here == here
        and not (flipped and power.cost == "flip")
        and (not power.moves or move in power.moves)
        and applies(game, card, power.when)
        and not _spent(game, card, used)
    ]


def use_powers(game: Story, thief: Thief, claims: list[str], used: list[str]) -> int:
    """Pay for some powers, and say how many worked. A card is flipped or given up only once."""
    worked = 0
    powers = sorted(map(game.pack.power, claims), key=lambda one: one[-1].cost == "sacrifice")
    for card, number, power in powers:
        held = thief.holding(card)
        if not power.here and (not held or (held.flipped and power.cost == "flip")):
            continue
        if _spent(game, card, used):
            continue
        worked += 1
        used.append(card)
        game.count_use(card, thief.seat)
        if held and power.cost == "sacrifice":
            discard_held(game, thief, card)
            narrate(game, Sacrificed(thief.character, card, number))
            game.push(Reading(card, "sacrificed", thief.id))
        elif held:
            flips = power.cost == "flip"
            held.flipped |= flips
            held.owed |= power.earns_wage
            announce(
                game, PowerUsed(thief.character, card, number, held.role == "companion", flips)
            )
        else:
            announce(game, PowerUsed(thief.character, card, number, companion=False, flipped=False))
    return worked


def _spent(game: Story, card: str, used: Sequence[str]) -> bool:
    return card in used and game.pack.entry[card].one_power
