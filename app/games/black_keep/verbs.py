"""The verbs that Guard cards and Treasures are made of."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine import Option, Words, one_of, say, say_n
from app.games.black_keep.events.facts import Cause
from app.games.black_keep.events.guards import GuardSent, StatusSet
from app.games.black_keep.events.thieves import Exposed
from app.games.black_keep.geometry.hexes import towards
from app.games.black_keep.guards import HUNTING, Marker, Rounds
from app.games.black_keep.pack.effects import Effect, Penalty, Use
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.play.lookout import Burdened, Lookout
from app.games.black_keep.play.targets import every_hex, guard_option, hex_options
from app.games.black_keep.state import Match, keep_of
from app.games.black_keep.terms import STATUSES, Calm

# Guard cards


class OnGuards:
    """An effect on the guards and markers alone, which a bot can therefore try in a forecast."""

    def influence(self, rounds: Rounds, use: Use) -> bool:
        """Do it, and say whether it changed anything."""
        raise NotImplementedError

    def apply(self, game: Match, use: Use, /) -> bool:
        return self.influence(Lookout(game), use)


class SetStatus(OnGuards, Effect):
    """Changes one guard's status until the next Resource Phase."""

    aim = "guard"
    expires = "end of turn"
    verb: Literal["set_status"]
    of: Annotated[list[Calm], Field(min_length=1, max_length=4)]
    """The statuses that the guard may have beforehand."""
    to: Calm

    def describe(self) -> Words:
        return say(
            "One {before} guard is {after} until the next Resource Phase.",
            before=one_of(STATUSES[status] for status in self.of),
            after=STATUSES[self.to],
        )

    def targets(self, game: Match, seat: int) -> list[Option]:
        keep, guards = keep_of(game), enumerate(game.state.watch.guards)
        return [guard_option(keep, n, guard) for n, guard in guards if guard.status in self.of]

    def influence(self, rounds: Rounds, use: Use) -> bool:
        guard = rounds.watch.guards[use.aim]
        if guard.status not in self.of:
            return False
        before, guard.status = guard.status, self.to
        rounds.report(StatusSet, guard, before, Cause(use.seat, use.card))
        return True

    def lasts(self, game: Match, use: Use, later: int) -> bool:
        return game.state.watch.guards[use.aim].status == self.to


class LiftPenalty(Effect):
    """Lifts the penalty of the player's Treasure for the rest of the turn."""

    expires = "end of turn"
    verb: Literal["lift_penalty"]

    def describe(self) -> Words:
        return say("Your Treasure does not slow you for the rest of this turn.")

    def apply(self, game: Match, use: Use, /) -> bool:
        game.state.thieves[use.seat].unburdened = True
        return True


class ProlongChase(OnGuards, Effect):
    """Keeps the next guard who would give up a chase at it for one more phase."""

    prolongs_chase = True
    verb: Literal["prolong_chase"]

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

    verb: Literal["pick_locks"]

    def describe(self) -> Words:
        return say(
            "Until you leave the tile that you are on, any move may take you into a Special Hex."
        )

    def apply(self, game: Match, use: Use, /) -> bool:
        thief = game.state.thieves[use.seat]
        thief.unlocked = keep_of(game).tile_of[thief.hex]
        # Discarded at once: if it left the table when it ran out, all would know of the crossing.
        return False


class SilenceRun(Effect):
    """Makes the player's Run silent in the next phase."""

    expires = "next card"
    verb: Literal["silence_run"]

    def describe(self) -> Words:
        return say("If your next card is Run, it makes no noise.")

    def apply(self, game: Match, use: Use, /) -> bool:
        game.state.thieves[use.seat].silent = True
        return True


class Decoy(OnGuards, Effect):
    """Puts the player's marker, as bait, on a hex that their thief can see."""

    aim = "hex in sight"
    places_marker = True
    verb: Literal["decoy"]

    def describe(self) -> Words:
        return say("Put your marker on a hex that you can see. Any guard who sees it gives chase.")

    def targets(self, game: Match, seat: int) -> list[Option]:
        keep = keep_of(game)
        return hex_options(keep, keep.thief_sight(game.state.thieves[seat].hex))

    def influence(self, rounds: Rounds, use: Use) -> bool:
        rounds.watch.markers[use.seat] = Marker(use.aim, "decoy")
        return True

    def lasts(self, game: Match, use: Use, later: int) -> bool:
        return game.state.watch.markers[use.seat] == Marker(use.aim, "decoy")


class OnAnyHex(Effect):
    aim = "hex"

    def targets(self, game: Match, seat: int) -> list[Option]:
        return every_hex(keep_of(game))


class Douse(OnGuards, OnAnyHex):
    """Puts an Extinguished Torch on any hex."""

    verb: Literal["douse"]

    def describe(self) -> Words:
        return say(
            "Darken any hex. Nobody is spotted there until a guard walks in and relights it."
        )

    def influence(self, rounds: Rounds, use: Use) -> bool:
        if use.aim in rounds.watch.dark:
            return False
        rounds.watch.dark.append(use.aim)
        return True

    def lasts(self, game: Match, use: Use, later: int) -> bool:
        return use.aim in game.state.watch.dark


class MakeNoise(OnGuards, OnAnyHex):
    """Makes a noise on any hex, which guards turn towards."""

    expires = "end of turn"
    verb: Literal["make_noise"]
    range: Annotated[int, Field(ge=1, le=8)]
    """How many hexes away it is heard, through walls."""

    def describe(self) -> Words:
        return say_n(
            "Make a noise on any hex. Guards within {count} hex who "
            "are not Pursuing or Returning turn towards it, Alert.",
            "Make a noise on any hex. Guards within {count} hexes who "
            "are not Pursuing or Returning turn towards it, Alert.",
            count=self.range,
        )

    def influence(self, rounds: Rounds, use: Use) -> bool:
        rounds.watch.rocks.append(use.aim)
        for guard in rounds.within(self.range, use.aim):
            rounds.hear(guard, [Cause(use.seat, use.card, use.aim)])
            if guard.status == "alert":
                guard.facing = towards(guard.hex, use.aim, guard.facing)
        return True


class SendGuard(OnGuards, OnAnyHex):
    """Sends the nearest guard to search any hex."""

    verb: Literal["send_guard"]
    range: Annotated[int, Field(ge=1, le=30)]
    """The most steps that the guard may be from the hex."""

    def describe(self) -> Words:
        return say_n(
            "Name any hex. The nearest guard within {count} step who is not "
            "already Pursuing runs to search it.",
            "Name any hex. The nearest guard within {count} steps who is not "
            "already Pursuing runs to search it.",
            count=self.range,
        )

    def influence(self, rounds: Rounds, use: Use) -> bool:
        if not (guard := rounds.nearest(use.aim, self.range)):
            return False
        guard.status, guard.target = "pursuing", use.aim
        cause = Cause(use.seat, use.card, use.aim)
        rounds.report(GuardSent, guard, use.aim, rounds.keep.references[use.aim], cause)
        return True

    def lasts(self, game: Match, use: Use, later: int) -> bool:
        return any(guard.target == use.aim for guard in game.state.watch.guards)


# Treasures


class Rattle(Penalty):
    """Each movement card makes the guards on the thief's tile Alert."""

    trigger = "movement card"
    noisy = True
    verb: Literal["rattle"]

    def describe(self) -> Words:
        return say("Each movement card that you play is a noise to every guard on your tile.")

    def apply(self, game: Match, use: Burdened, /) -> None:
        lookout, tile_of = use.lookout, use.lookout.keep.tile_of
        for guard in use.guards:
            if tile_of[guard.hex] == tile_of[use.thief.hex]:
                lookout.hear(guard, lookout.noises)


_FORBIDDEN = {card.action: card.name for card in THIEF_CARDS.values()}


class Forbid(Penalty):
    """Some cards do nothing. Direction cards and Rest always work, so there is a way out."""

    verb: Literal["forbid"]
    cards: Annotated[
        list[Literal["run", "hide", "pick_pocket", "arrow"]], Field(min_length=1, max_length=4)
    ]
    """`arrow` is the Rope Arrow and every Guard card that is marked as an arrow."""

    def describe(self) -> Words:
        names = (say("any Arrow") if card == "arrow" else _FORBIDDEN[card] for card in self.cards)
        return say("You cannot use {cards}.", cards=one_of(names))

    def forbids(self, card: str) -> bool:
        return card in self.cards


class Shine(Penalty):
    """Guards on the thief's tile turn towards the thief after they move."""

    trigger = "guard's move"
    verb: Literal["shine"]

    def describe(self) -> Words:
        return say(
            "After they move, Bored, Interested and Alert guards on your tile turn towards you."
        )

    def apply(self, game: Match, use: Burdened, /) -> None:
        tile_of, light = use.lookout.keep.tile_of, use.thief.hex
        for guard in use.guards:
            heeds = guard.status != "distracted" and guard.status not in HUNTING
            if heeds and tile_of[guard.hex] == tile_of[light]:
                guard.facing = towards(guard.hex, light, guard.facing)


class Expose(Penalty):
    """The thief's marker follows the thief."""

    trigger = "cards resolved"
    verb: Literal["expose"]

    def describe(self) -> Words:
        return say("Your marker always shows where you really are.")

    def apply(self, game: Match, use: Burdened, /) -> None:
        markers, here = game.state.watch.markers, use.thief.hex
        marker, markers[use.seat] = markers[use.seat], Marker(here, "exposed")
        came_from = marker.hex if marker else None
        if came_from != here:
            place = use.lookout.keep.references[here]
            exposed = Exposed(use.seat, here, place, use.thief.treasure, came_from)
            game.announce(exposed, moment=False)
