"""What lies in the open, and what lies behind one's own screen."""

from msgspec import UNSET, Struct, UnsetType

from app.engine import CardKey, Seat, View, Worded, Wording, printed
from app.games.among_thieves.play.haggling import undecided
from app.games.among_thieves.play.heist import disc_of
from app.games.among_thieves.state import Disc, Heist, Match, Terms, spare_places, team_size


class DeckView(Worded):
    key: str
    name: Wording
    size: int
    tier: int | None
    """Printed on the back of the top card."""
    isk: int


class TermsView(Struct):
    events: list[CardKey]
    multiplier: int
    honor_stake: int
    loyalty_bonus: int
    extra_members: int
    bribes: bool
    heistmaster_home: bool


class BribeView(Struct):
    """All that one seat has paid another in a heist."""

    payer: Seat
    payee: Seat
    amount: int


class OfferView(Struct):
    """What a seat stands ready to pay the Heistmaster for a place."""

    seat: Seat
    amount: int


class Haggling(Struct):
    offers: list[OfferView]
    price: int | None
    """What the Heistmaster asks for a place."""
    no_offer: list[Seat]
    undecided: list[Seat]
    """Those who have yet to offer, pay or decline."""
    places: int
    """How many more the Heistmaster can promise, and still go if allowed to."""


class HeistView(Struct):
    number: int
    heistmaster: Seat
    terms: TermsView
    bribes: list[BribeView]
    sworn: list[Seat]
    promised_places: list[Seat]
    team: list[Seat]
    corporation: str | None
    honorable: list[Seat]
    dishonorable: list[Seat]
    cards: list[CardKey]
    events: list[CardKey]
    adjustment: int
    payout: int
    reward: int
    hits: list[list[Seat]] | UnsetType = UNSET
    """For each of the events, whom it hit. It is left out where none are on record."""


class Screen(Struct):
    isk: int
    stash: list[CardKey]


class Public(Struct):
    honor: list[int]
    decks: list[DeckView]
    team_size: int
    heist: HeistView
    last_heist: HeistView | None
    screens: list[Screen] | None
    """Everybody's, once the game is over."""
    haggling: Haggling | UnsetType = UNSET
    """It is there until the team is chosen, unless bribes are forbidden."""


class Private(Screen):
    disc: Disc | None


SeatView = View[Public, Private]


def public(game: Match) -> Public:
    state = game.state
    decks = [
        DeckView(
            key,
            printed(game.pack.corporation[key].name),
            len(deck.cards),
            game.pack.card[deck.cards[-1]].tier if deck.cards else None,
            deck.isk,
        )
        for key, deck in state.decks.items()
    ]
    return Public(
        honor=[player.honor for player in state.players],
        decks=decks,
        team_size=team_size(len(game.seats), state.heist.terms),
        heist=_heist(state.heist),
        last_heist=_heist(state.last_heist) if state.last_heist else None,
        screens=[Screen(p.isk, list(p.stash)) for p in state.players] if game.result else None,
        haggling=_haggling(game) if state.heist.bargaining else UNSET,
    )


def _haggling(game: Match) -> Haggling:
    heist = game.state.heist
    return Haggling(
        offers=[OfferView(seat, amount) for seat, amount in sorted(heist.offers.items())],
        price=heist.price,
        no_offer=sorted(heist.no_offer),
        undecided=undecided(heist, game.seats),
        places=max(0, spare_places(len(game.seats), heist.terms) - len(heist.promised_places)),
    )


def _heist(heist: Heist) -> HeistView:
    return HeistView(
        number=heist.number,
        heistmaster=heist.heistmaster,
        terms=_terms(heist.terms),
        bribes=[BribeView(bribe.payer, bribe.payee, bribe.amount) for bribe in heist.bribes],
        sworn=list(heist.sworn),
        promised_places=list(heist.promised_places),
        team=list(heist.team),
        corporation=heist.corporation,
        honorable=list(heist.honorable),
        dishonorable=list(heist.dishonorable),
        cards=list(heist.cards),
        events=list(heist.events),
        adjustment=heist.adjustment,
        payout=heist.payout,
        reward=heist.reward,
        hits=[list(hit) for hit in heist.hits] or UNSET,
    )


def _terms(terms: Terms) -> TermsView:
    return TermsView(
        events=list(terms.events),
        multiplier=terms.multiplier,
        honor_stake=terms.honor_stake,
        loyalty_bonus=terms.loyalty_bonus,
        extra_members=terms.extra_members,
        bribes=terms.bribes,
        heistmaster_home=terms.heistmaster_home,
    )


def private(game: Match, seat: int) -> Private:
    player, sealed = game.state.players[seat], game.sealed(seat)
    return Private(player.isk, list(player.stash), disc_of(sealed) if sealed else None)
