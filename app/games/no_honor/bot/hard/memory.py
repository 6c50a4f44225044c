"""What one seat's events tell it, beyond what its view shows."""

from collections import Counter
from typing import get_args

from app.engine import Happening
from app.engine.bots import Listener
from app.games.no_honor.events.effects import HandSeen, Lifted, Recovered, SchemesTaken, Swapped
from app.games.no_honor.events.exchange import Exchanged, OfferSentBack, SchemesHanded
from app.games.no_honor.events.planning import InvitationSentBack, Unveiled
from app.games.no_honor.events.resolution import Failed, TurnedOver
from app.games.no_honor.events.schemes import LAUNCHES, DeclaredTogether, Launched, Play
from app.games.no_honor.events.setup import DraftBegan
from app.games.no_honor.events.supply import Discarded, JobCameUp, JobDone, Replacement, Veiled
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.state import Note, Settlement


class Memory(Listener):
    hears = (
        HandSeen, Lifted, Recovered, SchemesTaken, SchemesHanded, Exchanged, Discarded, TurnedOver,
        JobCameUp, Unveiled, Swapped, JobDone, Veiled,
        DraftBegan, DeclaredTogether, OfferSentBack, InvitationSentBack,
        *LAUNCHES.values(), *get_args(Settlement), *get_args(Note),
    )  # fmt: skip

    def __init__(self, pack: NoHonorPack, seat: int, players: int) -> None:
        self.held: list[Counter[str]] = [Counter() for _ in range(players)]
        """The Schemes that each rival is known to have."""
        self.starter = 0
        self.plays: list[Play] = []
        self.old_defenses: list[str] = []
        self.settlement: Settlement | None = None
        self.notes: list[Note] = []
        """All since the last settlement. Its account has only the first of them."""
        self.sent_back: OfferSentBack | InvitationSentBack | None = None
        self._seat = seat
        self._defenses_left = sum(card.copies for card in pack.defenses)

    def hear(self, happening: Happening) -> None:
        self._follow_schemes(happening)
        self._follow_defenses(happening)
        match happening:
            case Launched(seat=seat, card=card, member=member, target=target):
                self.plays.append(Play(seat, happening.use, card, member, target))
            case DraftBegan():
                self.starter = happening.seat
            case DeclaredTogether():
                self.plays += happening.plays
            case OfferSentBack() | InvitationSentBack():
                self.sent_back = happening
        if isinstance(happening, Settlement):
            self.settlement, self.notes = happening, []
        elif isinstance(happening, Note):
            self.notes.append(happening)

    def _follow_schemes(self, happening: Happening) -> None:
        held = self.held
        match happening:
            case HandSeen(victim=seat, cards=cards):
                held[seat] = Counter(cards)
            case Recovered(seat=seat, scheme=card):
                held[seat][card] += 1
            case TurnedOver(seat=seat, card=card, spent=False):
                held[seat] |= Counter([card])
            case TurnedOver(seat=seat, card=card) | Launched(seat=seat, card=card, member=""):
                held[seat] -= Counter([card])
            case Discarded(seat=seat, cards=cards):
                held[seat] -= Counter(cards)
            case (
                Lifted(victim=giver, seat=taker, cards=cards)
                | SchemesHanded(seat=giver, to=taker, cards=cards)
            ):
                held[giver] -= Counter(cards)
                held[taker] += Counter(cards)
            case SchemesTaken(victim=giver, seat=taker):
                self._lose_track(giver, taker)
            case Exchanged():
                for goods in happening.goods:
                    if goods.schemes:
                        self._lose_track(goods.seat, goods.to)

    def _lose_track(self, giver: int, taker: int) -> None:
        """Only the two parties see which Schemes change hands."""
        if self._seat not in (giver, taker):
            self.held[giver].clear()

    def _follow_defenses(self, happening: Happening) -> None:
        match happening:
            case JobCameUp() | Unveiled():
                for _ in happening.defenses:
                    self._deal_defense()
            case JobDone() | Veiled():
                self.old_defenses += happening.defenses
            case Swapped():
                self._replace(happening.replacement)
            case Failed():
                for replacement in happening.replacements:
                    self._replace(replacement)

    def _replace(self, replacement: Replacement) -> None:
        self._deal_defense()
        self.old_defenses.append(replacement.old)

    def _deal_defense(self) -> None:
        """No event tells of this deck's reshuffle, so its cards are counted."""
        if not self._defenses_left:
            self._defenses_left, self.old_defenses = len(self.old_defenses), []
        self._defenses_left -= 1
