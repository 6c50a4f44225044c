"""What Guard cards do."""

from collections import defaultdict
from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from app.engine import Icon, Words, one_of, say, say_n
from app.games.black_keep.events.facts import Cause
from app.games.black_keep.events.guards import GuardSent, StatusSet, TurnedToNoise
from app.games.black_keep.geometry.hexes import (
    SIDES,
    STEPS,
    VAULT_HEX,
    Hex,
    disc,
    distance,
    towards,
)
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.guards import HUNTING, PHASES, PURSUIT_PACE, Guard, Marker, Rounds
from app.games.black_keep.pack.effects import Effect, Looks, Reactions, Use
from app.games.black_keep.play.lookout import Lookout
from app.games.black_keep.state import Match, burden
from app.games.black_keep.terms import STATUSES, Calm, Futility


class OnGuards:
    """An effect on the guards and markers alone, which a bot can therefore try in a forecast."""

    def influence(self, rounds: Rounds, use: Use) -> bool:
        """Do it, and say whether it changed anything."""
        raise NotImplementedError

    def apply(self, lookout: Lookout, use: Use, /) -> bool:
        return self.influence(lookout, use)


class SetStatus(OnGuards, Effect):
    """Changes one guard's status until the next Resource Phase."""

    aim = "guard"
    expires = "end of turn"
    picture = "hip-flask"
    verb: Literal["set_status"]
    of: Annotated[list[Calm], Field(min_length=1, max_length=4)]
    """The statuses that the guard may have beforehand."""
    to: Calm

    def icons(self) -> list[Icon]:
        return [Icon(self.of[0] if len(self.of) == 1 else "guard"), Icon(self.to, sign="→")]

    def describe(self) -> Words:
        return say(
            "One {before} guard is {after} until the next Resource Phase.",
            before=one_of(STATUSES[status] for status in self.of),
            after=STATUSES[self.to],
        )

    def targets(self, game: Match, keep: Keep, seat: int) -> Collection[int]:
        return [n for n, guard in enumerate(game.state.watch.guards) if guard.status in self.of]

    def futility(self, game: Match, keep: Keep, seat: int) -> Futility | None:
        return None if self.targets(game, keep, seat) else "no_target"

    def misses(self, rounds: Rounds, aim: int) -> bool:
        return rounds.watch.guards[aim].status not in self.of

    def influence(self, rounds: Rounds, use: Use) -> bool:
        if self.misses(rounds, use.aim):
            return False
        guard = rounds.watch.guards[use.aim]
        before, guard.status = guard.status, self.to
        rounds.report(StatusSet, guard, before, Cause(use.seat, use.card))
        return True

    def lasts(self, game: Match, use: Use, later: int) -> bool:
        return game.state.watch.guards[use.aim].status == self.to


class LiftPenalty(Effect):
    """Lifts the penalty of the player's Treasure for the rest of the turn."""

    expires = "end of turn"
    picture = "adjust-rigging"
    verb: Literal["lift_penalty"]

    def icons(self) -> list[Icon]:
        return [Icon("treasure", sign="×")]

    def describe(self) -> Words:
        return say("Your Treasure does not slow you for the rest of this turn.")

    def futility(self, game: Match, keep: Keep, seat: int) -> Futility | None:
        thief, cards_left = game.state.thieves[seat], PHASES - game.state.phase
        # The Treasure must be reached with a card to spare, and a Run gains one hex on the way.
        in_reach = cards_left > 1 and distance(thief.hex, VAULT_HEX) <= cards_left
        will_carry = cards_left and (thief.carrying or in_reach)
        return None if will_carry and not thief.unburdened else "no_penalty"

    def apply(self, lookout: Lookout, use: Use, /) -> bool:
        lookout.inside[use.seat].unburdened = True
        return True


class ProlongChase(OnGuards, Effect):
    """Keeps the next guard who would give up a chase at it for one more phase."""

    prolongs_chase = True
    picture = "diligent"
    verb: Literal["prolong_chase"]

    def icons(self) -> list[Icon]:
        return [Icon("pursuing", PURSUIT_PACE, "+")]

    def describe(self) -> Words:
        return say(
            "The next guard to give up a chase first pursues once more, two hexes straight on."
        )

    def influence(self, rounds: Rounds, use: Use) -> bool:
        rounds.watch.diligent += 1
        return True

    def lasts(self, game: Match, use: Use, later: int) -> bool:
        return game.state.watch.diligent > later


class PickLocks(Effect):
    """Opens the Special Hexes to the player's moves until they leave their tile."""

    picture = "lockpicks"
    verb: Literal["pick_locks"]

    def icons(self) -> list[Icon]:
        return [Icon("lock", sign="×")]

    def describe(self) -> Words:
        return say(
            "Until you leave the tile that you are on, any move may take you into a Special Hex."
        )

    def futility(self, game: Match, keep: Keep, seat: int) -> Futility | None:
        thief = game.state.thieves[seat]
        tile = keep.tile_of[thief.hex]
        return "no_locks" if thief.unlocked == tile or not keep.tiles[tile].plan.special else None

    def apply(self, lookout: Lookout, use: Use, /) -> bool:
        thief = lookout.inside[use.seat]
        thief.unlocked = lookout.keep.tile_of[thief.hex]
        # Discarded at once: if it left the table when it ran out, all would know of the crossing.
        return False


class SilenceRun(Effect):
    """Makes the player's Run silent in the next phase."""

    expires = "next card"
    picture = "moss-arrow"
    verb: Literal["silence_run"]

    def icons(self) -> list[Icon]:
        return [Icon("run"), Icon("noise", sign="×")]

    def describe(self) -> Words:
        return say("If your next card is Run, it makes no noise, whatever you carry.")

    def futility(self, game: Match, keep: Keep, seat: int) -> Futility | None:
        thief = game.state.thieves[seat]
        still_lifted = thief.unburdened and game.state.phase < PHASES
        binds = thief.carrying and not still_lifted
        forbidden = binds and game.pack.treasure[thief.treasure].penalty.forbids("run")
        return "no_run" if forbidden or "run" in thief.spent else None

    def apply(self, lookout: Lookout, use: Use, /) -> bool:
        lookout.inside[use.seat].silent = True
        return True


class Decoy(OnGuards, Effect):
    """Puts the player's marker, as bait, on a hex that their thief can see."""

    aim = "hex in sight"
    places_marker = True
    picture = "noise-arrow"
    verb: Literal["decoy"]

    def icons(self) -> list[Icon]:
        return [Icon("marker"), Icon("pursuing", sign="→")]

    def describe(self) -> Words:
        return say("Put your marker on a hex that you can see. Any guard who sees it gives chase.")

    def targets(self, game: Match, keep: Keep, seat: int) -> Collection[int]:
        return keep.thief_sight(game.state.thieves[seat].hex)

    def futility(self, game: Match, keep: Keep, seat: int) -> Futility | None:
        penalty = burden(game, game.state.thieves[seat])
        return "exposed" if penalty and penalty.trigger == "cards resolved" else None

    def response(self, guard: Words) -> Words:
        return say("{guard:cap} would see it, and give chase.", guard=guard)

    def influence(self, rounds: Rounds, use: Use) -> bool:
        rounds.watch.markers[use.seat] = Marker(use.aim, "decoy")
        return True

    def lasts(self, game: Match, use: Use, later: int) -> bool:
        return game.state.watch.markers[use.seat] == Marker(use.aim, "decoy")


class OnAnyHex(Effect):
    aim = "hex"

    def targets(self, game: Match, keep: Keep, seat: int) -> Collection[int]:
        return keep.tile_of


class Douse(OnGuards, OnAnyHex):
    """Puts an Extinguished Torch on any hex."""

    miss = "already_dark"
    picture = "water-arrow"
    verb: Literal["douse"]

    def icons(self) -> list[Icon]:
        return [Icon("dark")]

    def describe(self) -> Words:
        return say(
            "Darken any hex. Nobody is spotted there until a guard walks in and relights it."
        )

    def misses(self, rounds: Rounds, aim: int) -> bool:
        return aim in rounds.watch.dark

    def reactions(self, rounds: Rounds) -> Reactions:
        return {aim: {} for aim in rounds.keep.tile_of if not self.misses(rounds, aim)}

    def influence(self, rounds: Rounds, use: Use) -> bool:
        if self.misses(rounds, use.aim):
            return False
        rounds.watch.dark.append(use.aim)
        return True

    def lasts(self, game: Match, use: Use, later: int) -> bool:
        return use.aim in game.state.watch.dark


class MakeNoise(OnGuards, OnAnyHex):
    """Makes a noise on any hex, which guards turn towards."""

    expires = "end of turn"
    miss = "unheard"
    picture = "rock"
    verb: Literal["make_noise"]
    range: Annotated[int, Field(ge=1, le=8)]
    """How many hexes away it is heard, through walls."""

    def icons(self) -> list[Icon]:
        return [Icon("noise", self.range), Icon("alert", sign="→")]

    def describe(self) -> Words:
        return say_n(
            "Make a noise on any hex. Guards within {count} hex who "
            "are not Pursuing or Returning turn towards it, Alert.",
            "Make a noise on any hex. Guards within {count} hexes who "
            "are not Pursuing or Returning turn towards it, Alert.",
            count=self.range,
        )

    def response(self, guard: Words) -> Words:
        return say("{guard:cap} would hear it, and turn.", guard=guard)

    def _turn(self, guard: Guard, aim: Hex) -> int | None:
        """How a guard within earshot comes to face. None if the noise changes nothing."""
        facing = towards(guard.hex, aim, guard.facing)
        unmoved = guard.status in HUNTING or (guard.status, guard.facing) == ("alert", facing)
        return None if unmoved else facing

    def misses(self, rounds: Rounds, aim: int) -> bool:
        return all(self._turn(guard, aim) is None for guard in rounds.within(self.range, aim))

    def reactions(self, rounds: Rounds) -> Reactions:
        found: defaultdict[Hex, dict[int, Looks]] = defaultdict(dict)
        for number, guard in enumerate(rounds.watch.guards):
            for aim in (guard.hex + offset for offset in disc(self.range)):
                if aim in rounds.keep.tile_of and (facing := self._turn(guard, aim)) is not None:
                    # A Stationary guard turns on from there. Others face their way again.
                    found[aim][number] = frozenset(
                        {(guard.hex, facing), (guard.hex, (facing + 1) % 6)}
                    )
        return dict(found)

    def influence(self, rounds: Rounds, use: Use) -> bool:
        rounds.watch.rocks.append(use.aim)
        causes = [Cause(use.seat, use.card, use.aim)]
        for guard in rounds.within(self.range, use.aim):
            if (facing := self._turn(guard, use.aim)) is None:
                continue
            guard.facing = facing
            if guard.status == "alert":
                rounds.report(TurnedToNoise, guard, causes)
            else:
                rounds.hear(guard, causes)
        return True


class SendGuard(OnGuards, OnAnyHex):
    """Sends the nearest guard to search any hex."""

    miss = "out_of_range"
    picture = "tip-off"
    verb: Literal["send_guard"]
    range: Annotated[int, Field(ge=1, le=30)]
    """The most steps that the guard may be from the hex."""

    def icons(self) -> list[Icon]:
        return [Icon("pursuing", self.range)]

    def describe(self) -> Words:
        return say_n(
            "Name any hex. The nearest guard within {count} step who is not "
            "already Pursuing runs to search it.",
            "Name any hex. The nearest guard within {count} steps who is not "
            "already Pursuing runs to search it.",
            count=self.range,
        )

    def response(self, guard: Words) -> Words:
        return say("{guard:cap} would run to search it.", guard=guard)

    def _nearest(self, rounds: Rounds, aim: Hex) -> int | None:
        """The number of the guard who would go: the first of those with the shortest walk."""
        best, fewest = None, self.range + 1
        for number, guard in enumerate(rounds.watch.guards):
            steps = rounds.keep.guard_steps(guard.hex)[aim]
            if steps < fewest and guard.status != "pursuing":
                best, fewest = number, steps
        return best

    def misses(self, rounds: Rounds, aim: int) -> bool:
        return self._nearest(rounds, aim) is None

    def reactions(self, rounds: Rounds) -> Reactions:
        found: dict[int, dict[int, Looks]] = {}
        for number, guard in enumerate(rounds.watch.guards):
            for aim, looks in self._setting_off(rounds.keep, guard).items():
                if self._nearest(rounds, aim) == number:
                    found[aim] = {number: looks}
        return found

    def _setting_off(self, keep: Keep, guard: Guard) -> dict[Hex, Looks]:
        """For each hex in range, the first steps of every shortest walk there."""
        steps, looks = keep.guard_steps(guard.hex), dict[Hex, Looks]()
        for aim, far in steps.items():
            if far > self.range:
                break
            sides = [side for side in SIDES if steps.get(aim - STEPS[side]) == far - 1]
            last = frozenset((aim, side) for side in sides if far <= PURSUIT_PACE)
            looks[aim] = last.union(*(looks[aim - STEPS[side]] for side in sides))
        return looks

    def influence(self, rounds: Rounds, use: Use) -> bool:
        if (number := self._nearest(rounds, use.aim)) is None:
            return False
        guard = rounds.watch.guards[number]
        guard.status, guard.target = "pursuing", use.aim
        cause = Cause(use.seat, use.card, use.aim)
        rounds.report(GuardSent, guard, use.aim, rounds.keep.references[use.aim], cause)
        return True

    def lasts(self, game: Match, use: Use, later: int) -> bool:
        return any(guard.target == use.aim for guard in game.state.watch.guards)
