"""What a roused guard would mean for a thief: the bot itself, or a rival."""

from collections import defaultdict
from typing import NamedTuple

from app.games.black_keep.bot.hard.pace import pace_of, phases_left
from app.games.black_keep.bot.hard.scenes import Presence, Scene
from app.games.black_keep.bot.plays import banned_by, bits_of, deeds, spend
from app.games.black_keep.bot.weapons import Weapon, plain_aim
from app.games.black_keep.geometry.hexes import VAULT_HEX, Hex
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.view import Rival

DOOM = (1.0, 0.95, 0.9, 0.75, 0.55, 0.4, 0.25)
"""A guess at how often a spotted thief is run down, by the guard's steps from them."""
PURPOSE = 4.0
"""How much likelier a rival is to play a card that saves a phase."""
BLUNDER = 0.02
NOISY = 0.4
"""How much less likely a rival is to walk into view, and to be heard."""
UNLIKELY = 0.015


class Threat(NamedTuple):
    weapon: Weapon
    chance: float


class Prey(NamedTuple):
    thief: Presence
    phases: int
    """The fewest in which the thief could be out."""


def doom(scene: Scene, prey: Prey) -> float:
    """The chance that the guards' next look leads to a catch."""
    steps = scene.nearest_watcher(prey.thief.hex)
    if steps is None or (prey.thief.hiding and steps > 1):
        return 0.0
    outrun = 2 * prey.phases <= steps + 1
    return 0.0 if outrun else DOOM[min(steps, len(DOOM) - 1)]


def peril(scene: Scene, threats: list[Threat], last_seen: Hex, prey: Prey) -> float:
    """Of the worst card that a rival could aim at the hex which the thief is just leaving."""
    worst = 0.0
    for weapon, chance in threats:
        if (aim := plain_aim(weapon, scene.watch.guards, last_seen)) is not None:
            worst = max(worst, chance * doom(scene.after_card(weapon, aim), prey))
    return worst


def next_steps(
    scene: Scene, pack: KeepPack, rival: Rival, odds: dict[Hex, float]
) -> dict[Prey, float]:
    """Where this phase's card may leave a rival, with the chance of each."""
    found: defaultdict[Prey, float] = defaultdict(float)
    for here, chance in odds.items():
        appeal = _appeal(scene, pack, rival, here) if chance > UNLIKELY else {}
        total = sum(appeal.values())
        for prey, weight in appeal.items():
            found[prey] += chance * weight / total
    return {prey: chance for prey, chance in found.items() if chance > UNLIKELY}


def _appeal(scene: Scene, pack: KeepPack, rival: Rival, here: Hex) -> dict[Prey, float]:
    """To a rival on one hex, of each thing that they can do. Nothing, if they can leave."""
    assert rival.exit is not None
    keep, spent = scene.keep, bits_of(rival.spent)
    banned = banned_by(pack.treasure[rival.treasure].penalty) if rival.treasure else 0
    pace = pace_of(keep, rival.exit, banned)
    appeal: defaultdict[Prey, float] = defaultdict(float)
    for end, action, plays in deeds(keep, here, rival.exit if rival.carrying else None, banned):
        if not (hands := [spend(spent, bit) for _, bit in plays if not spent & bit]):
            continue
        if end not in keep.tile_of:
            return {}
        place = end, rival.carrying or end == VAULT_HEX
        prey = Prey(
            Presence(end, action == "hide"), min(phases_left(pace, place, hand) for hand in hands)
        )
        heard = scene.after_noise(end, running=action == "run", rattling=False)
        care = BLUNDER if doom(heard, prey) else 1 if heard is scene else NOISY
        appeal[prey] += care * PURPOSE**-prey.phases
    return appeal
