"""Decks, Coins and the passive abilities that pay them out."""

from collections.abc import Iterable, Iterator

from app.engine import draw
from app.games.no_honor.events.supply import (
    Cause,
    Discarded,
    Drew,
    JobCameUp,
    PoolFilled,
    Replacement,
    Reshuffled,
)
from app.games.no_honor.pack.traits import Held, Occasion, PerkName, Trait
from app.games.no_honor.state import HAND_LIMIT, POOL, Job, Match, Member


def draw_schemes(game: Match, seat: int, count: int, cause: Cause) -> int:
    """Draws what there is, and returns how many that was."""
    state = game.state

    def reshuffled() -> None:
        game.announce(Reshuffled(len(state.schemes)))

    drawn = draw(game.rng, state.schemes, state.discards, count, reshuffled)
    state.players[seat].hand += drawn
    if drawn:
        game.tell([seat], Drew(seat, drawn, cause))
    return len(drawn)


def take_from_hand(game: Match, seat: int, places: Iterable[int]) -> list[str]:
    hand = game.state.players[seat].hand
    return [hand.pop(place) for place in sorted(places, reverse=True)]


def discard(game: Match, seat: int, places: Iterable[int], cause: Cause) -> None:
    if cards := take_from_hand(game, seat, places):
        game.state.discards += cards
        game.announce(Discarded(seat, cards, cause))


def pay(game: Match, payer: int, amount: int, payee: int | None = None) -> int:
    """Moves as much of `amount` as the payer has, to a player or the bank. Returns that."""
    players = game.state.players
    amount = min(amount, players[payer].coins)
    players[payer].coins -= amount
    if payee is not None:
        players[payee].coins += amount
    return amount


def deal_to_pool(game: Match) -> list[str]:
    """Returns the cards that join it."""
    state, had = game.state, len(game.state.pool)
    while len(state.pool) < POOL and state.characters:
        state.pool.append(state.characters.pop())
    return [member.card for member in state.pool[had:]]


def refill_pool(game: Match, returned: Iterable[str] = ()) -> None:
    if dealt := deal_to_pool(game):
        game.announce(PoolFilled(dealt, list(returned)))


def _deal_defense(game: Match, job: Job) -> str:
    """The next Defense, whose reward joins the haul."""
    (key,) = draw(game.rng, game.state.defenses, game.state.old_defenses)
    job.coins += game.pack.defense[key].reward
    return key


def replace_defense(game: Match, place: int, slot: int) -> Replacement:
    job = game.state.jobs[place]
    old, job.defenses[slot] = job.defenses[slot], _deal_defense(game, job)
    game.state.old_defenses.append(old)
    return Replacement(place, slot, old, job.defenses[slot])


def guard(game: Match, job: Job) -> None:
    job.defenses = [_deal_defense(game, job) for _ in range(game.pack.objective[job.card].slots)]


def lay_out_job(game: Match, place: int) -> None:
    key = game.state.objectives.pop()
    card = game.pack.objective[key]
    job = Job(key, card.coins)
    if card.special != "veiled":
        guard(game, job)
    game.state.jobs.insert(place, job)
    game.announce(JobCameUp(place, key, card.stage, job.coins, job.defenses))


def traits(game: Match, crew: list[Member], treasures: list[str]) -> Iterator[tuple[str, Trait]]:
    """The passive abilities that work now for whoever has these, each with its card."""
    pack, honor = game.pack, game.state.honor
    for member in crew:
        trait = pack.character[member.card].trait
        if trait and not member.exhausted and not (trait.no_honor and honor):
            yield member.card, trait
    for key in treasures:
        if not (pack.treasure[key].trait.no_honor and honor):
            yield key, pack.treasure[key].trait


def perk(game: Match, seat: int, name: PerkName) -> int:
    player = game.state.players[seat]
    return _total(traits(game, player.crew, player.treasures), name)


def _total(working: Iterable[tuple[str, Trait]], name: PerkName) -> int:
    return sum(trait.perk(name) for _, trait in working)


def hand_limit_with(game: Match, crew: list[Member], treasures: list[str]) -> int:
    return HAND_LIMIT + _total(traits(game, crew, treasures), "hand_size")


def hand_limit(game: Match, seat: int) -> int:
    player = game.state.players[seat]
    return hand_limit_with(game, player.crew, player.treasures)


def pay_incomes(game: Match, occasion: Occasion, seats: Iterable[int]) -> None:
    for seat in seats:
        player = game.state.players[seat]
        for key, trait in traits(game, player.crew, player.treasures):
            if trait.answers(occasion):
                trait.apply(game, Held(seat, key))
