"""Decks, Coins and the passive abilities that pay them out."""

from collections.abc import Iterable, Iterator

from app.engine import named, plural
from app.games.no_honor.state import HAND_LIMIT, POOL, Job, Match, Member
from app.games.no_honor.traits import Occasion, PerkName, Trait


def draw(game: Match, seat: int, count: int) -> int:
    """Draws what there is, and returns how many that was."""
    state = game.state
    drawn: list[str] = []
    while len(drawn) < count and (state.schemes or state.discards):
        if not state.schemes:
            state.schemes, state.discards = game.rng.shuffled(state.discards), []
            game.announce("reshuffle", "The discarded Schemes are shuffled into a new deck.")
        drawn.append(state.schemes.pop())
    state.players[seat].hand += drawn
    if drawn:
        game.tell([seat], "drawn", f"You draw {card_names(game, drawn)}.")
    return len(drawn)


def discard(game: Match, seat: int, places: Iterable[int]) -> None:
    hand = game.state.players[seat].hand
    if cards := [hand.pop(place) for place in sorted(places, reverse=True)]:
        game.state.discards += cards
        game.announce("discard", f"{named(seat)} discards {card_names(game, cards)}.")


def card_names(game: Match, keys: Iterable[str]) -> str:
    return ", ".join(game.pack.names[key] for key in keys) or "nothing"


def pay(game: Match, payer: int, amount: int, payee: int | None = None) -> int:
    """Moves as much of `amount` as the payer has, to a player or the bank. Returns that."""
    players = game.state.players
    amount = min(amount, players[payer].coins)
    players[payer].coins -= amount
    if payee is not None:
        players[payee].coins += amount
    return amount


def refill_pool(game: Match) -> None:
    state = game.state
    while len(state.pool) < POOL and state.characters:
        state.pool.append(state.characters.pop())


def deal_defense(game: Match, job: Job) -> str:
    """The next Defense, whose reward joins the haul."""
    state = game.state
    if not state.defenses:
        state.defenses, state.old_defenses = game.rng.shuffled(state.old_defenses), []
    key = state.defenses.pop()
    job.coins += game.pack.defense[key].reward
    return key


def replace_defense(game: Match, job: Job, slot: int) -> None:
    old, job.defenses[slot] = job.defenses[slot], deal_defense(game, job)
    game.state.old_defenses.append(old)


def guard(game: Match, job: Job) -> None:
    job.defenses = [deal_defense(game, job) for _ in range(game.pack.objective[job.card].slots)]


def next_job(game: Match) -> Job:
    key = game.state.objectives.pop()
    card = game.pack.objective[key]
    job = Job(key, card.coins)
    if card.special != "veiled":
        guard(game, job)
    game.announce("objective", f"A Stage {card.stage} job comes up: the {card.name}.")
    return job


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
    return sum(trait.amount for _, trait in working if trait.verb == name)


def hand_limit_with(game: Match, crew: list[Member], treasures: list[str]) -> int:
    return HAND_LIMIT + _total(traits(game, crew, treasures), "hand_size")


def hand_limit(game: Match, seat: int) -> int:
    player = game.state.players[seat]
    return hand_limit_with(game, player.crew, player.treasures)


def pay_incomes(game: Match, occasion: Occasion, seats: Iterable[int]) -> None:
    for seat in seats:
        player = game.state.players[seat]
        for key, trait in traits(game, player.crew, player.treasures):
            if trait.verb != "income" or trait.on != occasion:
                continue
            if trait.reward == "coins":
                player.coins += trait.amount
                reward = plural(trait.amount, "Coin")
            else:
                reward = plural(draw(game, seat, trait.amount), "Scheme")
            game.announce("income", f"The {game.pack.names[key]} brings {named(seat)} {reward}.")
