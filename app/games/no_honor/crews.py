"""Where Characters go: into crews, out of them, to Jail and to the Graveyard."""

from app.engine import Option, named
from app.games.no_honor.cards import Objective
from app.games.no_honor.ending import declare_martial_law
from app.games.no_honor.skills import added
from app.games.no_honor.state import Match, Member
from app.games.no_honor.supply import pay_incomes, refill_pool

FEWEST_AT_LARGE = 6


def find(game: Match, member_id: str) -> tuple[int, Member]:
    """A Character who is in some crew, and whose."""
    for seat, player in enumerate(game.state.players):
        for member in player.crew:
            if member.id == member_id:
                return seat, member
    raise LookupError(member_id)


def take_from(pile: list[Member], member_id: str) -> Member:
    return pile.pop([member.id for member in pile].index(member_id))


def option(game: Match, member: Member, owner: int | None = None) -> Option:
    name = game.pack.names[member.card]
    label = name if owner is None else f"{{seat:{owner}}}'s {name}"
    return Option(member.id, label, f"member:{member.id}")


def title(game: Match, member_id: str) -> str:
    seat, member = find(game, member_id)
    return f"{named(seat)}'s {game.pack.names[member.card]}"


def is_committed(game: Match, member_id: str) -> bool:
    heist = game.state.heist
    return bool(heist and heist.committed and heist.post_of(member_id))


def objective(game: Match) -> Objective | None:
    """What the present heist is against, unless that is the Jail."""
    heist = game.state.heist
    if not heist or heist.job is None:
        return None
    return game.pack.objective[game.state.jobs[heist.job].card]


def refit(game: Match, member: Member) -> None:
    """Works out a Character's skills again, after its Modifiers have changed."""
    effects = (game.pack.scheme[key].effect for key in member.modifiers)
    rows = [effect.skills.row for effect in effects if effect.verb == "attach"]
    member.skills = added(game.pack.character[member.card].skills.row, *rows)


def strip(game: Match, member: Member) -> None:
    game.state.discards += member.modifiers
    member.modifiers = []
    refit(game, member)


def enlist(game: Match, seat: int, member: Member) -> None:
    game.state.players[seat].crew.append(member)
    game.count_use(member.card, seat)


def dismiss(game: Match, member: Member, *, to_pool: bool = False) -> None:
    """Puts back a Character who has left a crew or the pool alive and free."""
    state = game.state
    member.exhausted = False
    if not game.pack.character[member.card].cost:
        strip(game, member)
        state.novices.append(member)
        state.novices.sort(key=lambda novice: novice.id)
    elif to_pool:
        state.pool.append(member)
    else:
        strip(game, member)
        state.characters.insert(0, member)


def fire(game: Match, seat: int, member_id: str, *, to_pool: bool = False) -> None:
    game.announce("fire", f"{title(game, member_id)} is fired.")
    dismiss(game, take_from(game.state.players[seat].crew, member_id), to_pool=to_pool)
    refill_pool(game)


def harm(game: Match, how: str, member_id: str) -> None:
    """`how` is "exhaust", "arrest" or "kill"."""
    if game.result:
        return
    _, member = find(game, member_id)
    place = objective(game)
    deadly = place and place.special == "deadly" and is_committed(game, member_id)
    if how == "exhaust" and not member.exhausted and not deadly:
        member.exhausted = True
        report(game, "exhaust", f"{title(game, member_id)} is exhausted.")
    elif how == "arrest":
        report(game, "arrest", f"{title(game, member_id)} is arrested.")
        _remove(game, member_id, game.state.jail)
        pay_incomes(game, "arrest", game.seats)
    else:
        cause = "dies of exhaustion" if how == "exhaust" else "is killed"
        report(game, "kill", f"{title(game, member_id)} {cause}.")
        _remove(game, member_id, game.state.graveyard)
        pay_incomes(game, "kill", game.seats)
    if at_large(game) < FEWEST_AT_LARGE:
        declare_martial_law(game)


def at_large(game: Match) -> int:
    state = game.state
    in_crews = sum(len(player.crew) for player in state.players)
    return in_crews + len(state.pool) + len(state.characters) + len(state.novices)


def report(game: Match, kind: str, text: str) -> None:
    """Announces something, and adds it to the account of a heist that is being settled."""
    state = game.state
    game.announce(kind, text)
    if state.heist and state.heist.phase == "aftermath" and state.outcome:
        state.outcome.notes.append(text)


def _remove(game: Match, member_id: str, pile: list[Member]) -> None:
    seat, member = find(game, member_id)
    player, heist = game.state.players[seat], game.state.heist
    player.crew.remove(member)
    player.deeds.losses += 1
    if heist and heist.committed and (post := heist.post_of(member_id)):
        post.members.remove(member_id)
    member.exhausted = False
    strip(game, member)
    pile.append(member)
