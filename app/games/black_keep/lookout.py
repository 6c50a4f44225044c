"""Where guards meet thieves. A true position reaches the table only through what is told here."""

from app.engine import named
from app.games.black_keep.effects import Expose, Shine
from app.games.black_keep.hexes import STEPS, towards
from app.games.black_keep.keep import VAULT_TILE, Keep, Kind
from app.games.black_keep.state import Match, Thief, at_large, burden, keep_of
from app.games.black_keep.watch import HUNTING, Guard, Marker, Rounds


def title_of(keep: Keep, guard: Guard) -> str:
    return f"{guard.kind.capitalize()} guard of the {keep.tiles[guard.tile].plan.name}"


class Lookout(Rounds):
    """The guards of a real game."""

    def __init__(self, game: Match) -> None:
        super().__init__(keep_of(game), game.state.watch, game.state.first)
        self.game = game
        self.inside = {seat: game.state.thieves[seat] for seat in at_large(game)}

    def roll(self, guard: Guard) -> int:
        return self.game.rng.between(1, 6)

    def report(self, guard: Guard, kind: str, deed: str) -> None:
        self.game.announce(kind, f"The {title_of(self.keep, guard)} {deed}.")

    def post(self, kind: Kind, tile: int, mover: int) -> None:
        """Put a new guard on a tile."""
        start = self.keep.routes[tile][kind][0]
        if kind == "wandering":
            # A shuffle draws as much from the seed wherever the thieves are. Rerolls would not.
            taken = {thief.hex for thief in self.inside.values() if thief.trail}
            shields = self.game.rng.shuffled(self.keep.shields(tile))
            start = next(shield for shield in shields if shield not in taken)
        guard = Guard(kind, tile, start, mover=mover)
        self.resume(guard)
        self.watch.guards.append(guard)

    def wake_the_vault(self, seat: int) -> None:
        if not self.watch.vault_is_guarded:
            self.post("wandering", VAULT_TILE, seat)
            text = f"{named(seat)} sets foot on the vault tile, and its guard appears."
            self.game.announce("vault_guard", text, seat=seat, moment=True)

    def sees(self, guard: Guard, thief: Thief) -> bool:
        if thief.hex not in self.sight(guard) or thief.hex in self.watch.dark:
            return False
        return not thief.hiding or thief.hex - guard.hex in STEPS

    def notice_thieves(self, guard: Guard) -> None:
        status = guard.status
        for seat, thief in list(self.inside.items()):
            if thief.hex == guard.hex and status != "distracted":
                self._catch(guard, seat)
            elif self.sees(guard, thief):
                self._spot(guard, seat)
        if guard.status != status:
            self.notice_thieves(guard)  # A pursuer looks wider, and may see somebody else.

    def notice_light(self, guard: Guard) -> None:
        if guard.status == "distracted" or guard.status in HUNTING:
            return
        tile_of = self.keep.tile_of
        for thief in self.inside.values():
            if (
                isinstance(burden(self.game, thief), Shine)
                and tile_of[thief.hex] == tile_of[guard.hex]
            ):
                guard.facing = towards(guard.hex, thief.hex, guard.facing)

    def expose(self) -> None:
        """Keep the markers of exposed thieves on them, and let go of those no longer exposed."""
        markers = self.watch.markers
        for seat, thief in self.inside.items():
            marker = markers[seat]
            if isinstance(burden(self.game, thief), Expose):
                markers[seat] = Marker(thief.hex, "exposed")
                if not marker or marker.hex != thief.hex:
                    self._give_away(seat, "exposed", f"The Treasure gives {named(seat)} away")
            elif marker and marker.why == "exposed":
                markers[seat] = Marker(marker.hex, "seen")

    def note_near_misses(self) -> None:
        """At most one a turn for each thief, who alone knows of it until the game is over."""
        for seat, thief in self.inside.items():
            marker = self.watch.markers[seat]
            known = marker and marker.why in ("seen", "exposed")
            if known or thief.near_miss == self.game.state.turn:
                continue
            for guard in self.watch.guards:
                if thief.hex in self.sight(guard):
                    how = "looks straight at {}, and sees only shadows"
                elif thief.hex - guard.hex in STEPS:
                    how = "is one step from {}, and notices nothing"
                else:
                    continue
                thief.near_miss = self.game.state.turn
                who = f"The {title_of(self.keep, guard)}"
                text, moment = (f"{who} {how.format(whom)}." for whom in ("you", named(seat)))
                self.game.tell([seat], "near_miss", text, moment=moment)
                break

    def _spot(self, guard: Guard, seat: int) -> None:
        place, marker = self.inside[seat].hex, self.watch.markers[seat]
        chasing = guard.status == "pursuing"
        guard.status = "pursuing"
        if not (known := marker in (Marker(place, "seen"), Marker(place, "exposed"))):
            self.watch.markers[seat] = Marker(place, "seen")
        if not (chasing and known):
            news = (
                f"The {title_of(self.keep, guard)} {'sees' if chasing else 'spots'} {named(seat)}"
            )
            self._give_away(seat, "spotted", news, moment=not chasing)

    def _catch(self, guard: Guard, seat: int) -> None:
        news = f"The {title_of(self.keep, guard)} catches {named(seat)}"
        self._give_away(seat, "caught", news, moment=True)
        thief = self.inside.pop(seat)
        self.game.state.discards += thief.guard_cards
        thief.caught, thief.hiding, thief.guard_cards = True, False, []
        self.watch.markers[seat] = None

    def _give_away(self, seat: int, kind: str, news: str, *, moment: bool = False) -> None:
        place = self.inside[seat].hex
        text = f"{news} at {self.keep.names[place]}."
        self.game.announce(kind, text, seat=seat, hex=place, moment=moment)
