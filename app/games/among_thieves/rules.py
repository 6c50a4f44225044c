"""Set-up, and the parts of the game put together."""

from collections.abc import Iterable

from app.engine import (
    About,
    CardFace,
    Deed,
    Event,
    Level,
    Options,
    Rng,
    Ruleset,
    Setup,
    happenings_in,
)
from app.games.among_thieves import events, verbs, view  # noqa: F401 (packs need the verbs defined)
from app.games.among_thieves.bot.banter import ShopTalk
from app.games.among_thieves.bot.novice import Novice
from app.games.among_thieves.bot.sampler import Guesswork
from app.games.among_thieves.bot.schemer import Schemer
from app.games.among_thieves.bot.strategies import STRATEGIES
from app.games.among_thieves.bot.strategist import Strategist
from app.games.among_thieves.bot.thief import Thief
from app.games.among_thieves.deeds import deeds_in
from app.games.among_thieves.events import PursesDealt
from app.games.among_thieves.hidden import Screens
from app.games.among_thieves.pack.model import AmongThievesPack
from app.games.among_thieves.play.bargaining import Bribing, PromisingHonor, PromisingPlace
from app.games.among_thieves.play.haggling import HAGGLING
from app.games.among_thieves.play.turn import start_turn
from app.games.among_thieves.state import Deck, Feats, Heist, Match, Player, State


class AmongThieves(Ruleset[State, AmongThievesPack, Options]):
    about = About(
        id="among-thieves",
        title="Among Thieves",
        min_players=3,
        max_players=8,
        minutes="20–40",
        minutes_with_bots="4–6",
        practice_players=4,
        weight="light",
        blurb="Bribe your way onto the team, then share the loot or take it all.",
        credit="Designed by Floyd Pretz and published by Indie Boards & Cards.",
        house_made="Every corporation card, Game End card and event is house-made.",
        fortune="ISK",
    )
    rules_version = 2
    kinds_added = {
        2: ("offer", "no_offer", "pay_price", "take_offer", "ask_price", "no_price", "fine")
    }
    state_type = State
    pack_type = AmongThievesPack
    options_type = Options
    public_type = view.Public
    private_type = view.Private
    events = happenings_in(events)
    hidden = Screens()
    anytime = (Bribing(), PromisingHonor(), PromisingPlace(), *HAGGLING)
    strategies = STRATEGIES
    banter = ShopTalk
    house_pack_file = "pack/house.toml"

    def deal(self, setup: Setup[AmongThievesPack, Options], rng: Rng) -> State:
        pack, count = setup.pack, setup.players
        decks = {}
        for corporation in pack.corporation:
            cards = rng.shuffled(pack.deck(corporation, count))
            decks[corporation] = Deck(sorted(cards, key=lambda key: -pack.card[key].tier))
        first = rng.below(count)
        players = [Player(max(2, 4 - (seat - first) % count)) for seat in range(count)]
        second = (first + 1) % count
        heist, feats = Heist(1, first), [Feats() for _ in players]
        event_deck = rng.shuffled(pack.event_deck(count))
        return State(players, decks, event_deck, first, heist, second, feats=feats)

    def begin(self, game: Match) -> None:
        game.announce(PursesDealt([player.isk for player in game.state.players]))
        start_turn(game)

    def public(self, game: Match) -> view.Public:
        return view.public(game)

    def private(self, game: Match, seat: int) -> view.Private:
        return view.private(game, seat)

    def bot(self, seat: int, setup: Setup[AmongThievesPack, Options], rng: Rng) -> Schemer:
        return Schemer(seat, setup, rng)

    def bot_at(
        self, level: Level, seat: int, setup: Setup[AmongThievesPack, Options], rng: Rng
    ) -> Thief:
        if level == "hard":
            return Strategist(seat, setup, rng, self.sampler(seat, setup))
        return Novice(seat, setup, rng) if level == "easy" else self.bot(seat, setup, rng)

    def sampler(self, seat: int, setup: Setup[AmongThievesPack, Options]) -> Guesswork:
        return Guesswork(self, seat, setup)

    def catalog(self, pack: AmongThievesPack) -> list[CardFace]:
        return pack.catalog()

    def deeds(self, event: Event) -> Iterable[Deed]:
        return deeds_in(event)

    def fortunes(self, game: Match) -> list[int]:
        return [player.isk for player in game.state.players]

    def starter(self, game: Match) -> int:
        return game.state.first_heistmaster
