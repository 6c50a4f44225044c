"""Using the powers of the cards that a thief holds, or that lie in the scene."""

from collections.abc import Sequence

from app.games.den_of_thieves.events.holdings import PaidOff, PowerUsed, Sacrificed
from app.games.den_of_thieves.pack.powers import FacePower, Power
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.protagonists.holdings import discard_held
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.play.telling import announce, is_said, narrate
from app.games.den_of_thieves.state import Held, Story, Thief, applies, first_time, scene_of

PAYOFFS_A_MOVE = 2


def usable_powers(
    game: Story, thief: Thief, gives: str, move: str = "", used: Sequence[str] = ()
) -> list[str]:
    """The powers that the thief could use now, each as "card/number"."""
    sources = [(held.card, False, held.flipped) for held in thief.held]
    sources += [(card, True, False) for card in game.state.cells[scene_of(game).at]]
    return [
        f"{card}/{number}"
        for card, here, flipped in sources
        for number, power in game.pack.entry[card].powers_by_gain.get((gives, here), ())
        if not (flipped and _flips(game, power))
        and (not power.moves or move in power.moves)
        and applies(game, card, power.when)
        and troubles.allows(game, [*power.suits])
        and not _spent(game, card, used)
    ]


def use_powers(game: Story, thief: Thief, claims: list[str], used: list[str]) -> int:
    """Pay for some powers, and say how many worked. A card is flipped or given up only once."""
    worked = 0
    powers = sorted(map(game.pack.power, claims), key=lambda one: one[-1].cost == "sacrifice")
    for card, number, power in powers:
        held = thief.holding(card)
        if not power.here and (not held or (held.flipped and _flips(game, power))):
            continue
        if _spent(game, card, used):
            continue
        worked += 1
        used.append(card)
        game.count_use(card, thief.seat)
        told = held is not None and _pays_off(game, thief, held, power)
        if held and power.cost == "sacrifice":
            discard_held(game, thief, card)
            given_up = Sacrificed(thief.character, card, held.role, number)
            # A thing that has paid off needs no farewell, but somebody who leaves does.
            (announce if told and held.role != "companion" else narrate)(game, given_up)
            game.push(Reading(card, "sacrificed", thief.id))
        elif held:
            flips = _flips(game, power)
            held.flipped |= flips
            held.owed |= power.earns_wage
            companion = held.role == "companion"
            announce(game, PowerUsed(thief.character, card, number, companion, flips))
        else:
            announce(game, PowerUsed(thief.character, card, number, companion=False, flipped=False))
    return worked


def _flips(game: Story, power: Power) -> bool:
    """With no dealer to say when it has no bearing, a face card gives its answer once a scene."""
    return power.cost == "flip" or (isinstance(power, FacePower) and scene_of(game).dealer is None)


def _pays_off(game: Story, thief: Thief, held: Held, power: Power) -> bool:
    """Tell once of a card's use in a heist, and say whether this move has told of it.

    More than two in one move would bury the deed, so the others wait for their next use.
    """
    scene, mark = scene_of(game), f"paid_off/{held.card}"
    this_move = [done for done in scene.done if done.startswith(f"paid_at/{scene.beats}/")]
    if f"paid_at/{scene.beats}/{held.card}" in this_move:
        return True
    crowded = len(this_move) >= PAYOFFS_A_MOVE and power.cost != "sacrifice"
    told = is_said(game, game.pack.entry[held.card].at_heist)
    if not scene.heist or crowded or told or not first_time(game, mark):
        return False
    first_time(game, f"paid_at/{scene.beats}/{held.card}")
    narrate(game, PaidOff(thief.character, held.card, held.role))
    return True


def _spent(game: Story, card: str, used: Sequence[str]) -> bool:
    return card in used and game.pack.entry[card].one_power
