"""What a bot remembers of its rivals. The whole table saw all of it."""

from collections import Counter

from app.engine import Event, Setup
from app.games.black_keep.bot.weapons import is_weapon
from app.games.black_keep.geometry.hexes import Hex, distance
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.state import KeepOptions
from app.games.black_keep.tracks import Track

TOO_CLOSE = 2
"""A rival's ambush within so many hexes of the bot's trail is taken personally."""


class Memory:
    def __init__(self, seat: int, setup: Setup[KeepPack, KeepOptions]) -> None:
        rivals = [other for other in range(setup.players) if other != seat]
        self._pack = setup.pack
        self.tracks = {rival: Track() for rival in rivals}
        self.held = {rival: Counter[str]() for rival in rivals}
        """The Guard cards that each has bought face up, and has not played since."""
        self._ambushes: list[tuple[int, Hex]] = []

    def observe(self, event: Event) -> None:
        """Matches only the facts that it needs, so that old games are followed too."""
        match event:
            case {"kind": "reveal", "cards": cards}:
                for rival, track in self.tracks.items():
                    self.tracks[rival] = track.after(cards[rival])
                    self.held[rival] -= Counter([cards[rival]])
            case {"kind": "rest" | "treasure" | "exposed" | "spotted", "seat": seat, "hex": place}:
                if seat in self.tracks:
                    self.tracks[seat] = Track(place)
            case {"kind": "bought", "seat": seat, "card": card} if seat in self.held:
                self.held[seat][card] += 1
            case {"kind": "aimed", "seat": seat, "card": card, "to": place}:
                self._note_card(seat, card, place)
            case {"kind": "status", "cause": {"seat": seat, "card": card}, "guard": {"hex": place}}:
                self._note_card(seat, card, place)

    def _note_card(self, seat: int, card: str, place: Hex) -> None:
        if seat in self.tracks and is_weapon(self._pack.card[card].effect):
            self._ambushes.append((seat, place))

    def grudge(self, trail: list[Hex]) -> int | None:
        """The rival who last roused the guards near these hexes."""
        for seat, place in reversed(self._ambushes):
            if any(distance(place, step) <= TOO_CLOSE for step in trail):
                return seat
        return None
