"""Where Characters go: into crews, out of them, to Jail and to the Graveyard."""

from msgspec.structs import replace

from app.engine import Option, Pick, Prompt, Words
from app.games.no_honor.events.crews import Arrested, Exhausted, Fired, Killed
from app.games.no_honor.events.places import Pile
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.pack.cards import Injury
from app.games.no_honor.pack.model import CREW_LIMIT
from app.games.no_honor.pack.skills import Row, added
from app.games.no_honor.pack.targets import CharacterTarget
from app.games.no_honor.play.endgame import declare_martial_law
from app.games.no_honor.play.supply import pay_incomes, refill_pool
from app.games.no_honor.state import Match, Member, Note, objective

FEWEST_AT_LARGE = 6


def everybody(game: Match) -> list[tuple[int, Member]]:
    """Every Character who is in a crew, and whose."""
    return [(seat, m) for seat, player in enumerate(game.state.players) for m in player.crew]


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
    return game.pack.option(CharacterTarget(member.id, member.card, owner))


def choice_of(game: Match, kind: str, label: Words, members: list[Member]) -> Prompt:
    """Asks for one of some Characters. Where they are all alike, there is nothing to choose."""
    alike = all(replace(member, id=members[0].id) == members[0] for member in members)
    options = [option(game, member) for member in (members[:1] if alike else members)]
    return Prompt(kind, label, [Pick("member", options)], forced=alike)


def is_committed(game: Match, member_id: str) -> bool:
    heist = game.state.heist
    return bool(heist and heist.committed and heist.post_of(member_id))


def has_room(game: Match, seat: int) -> bool:
    return len(game.state.players[seat].crew) < CREW_LIMIT


def skills_with(game: Match, member: Member, *more: Row) -> list[int]:
    """A Character's printed skills, with its Modifiers and any more."""
    rows = (game.pack.scheme[key].effect.modifier() for key in member.modifiers)
    return added(game.pack.character[member.card].skills.row, *rows, *more)


def strip(game: Match, member: Member) -> list[str]:
    """Discards a Character's Modifiers, and returns them."""
    lost, member.modifiers = member.modifiers, []
    game.state.discards += lost
    member.skills = skills_with(game, member)
    return lost


def for_hire(game: Match) -> list[Member]:
    """The pool, and the top card of each kind in the cost 0 stack."""
    return [*game.state.pool, *{novice.card: novice for novice in game.state.novices}.values()]


def take_for_hire(game: Match, member_id: str) -> tuple[Member, Pile]:
    source: Pile = "pool" if any(one.id == member_id for one in game.state.pool) else "novices"
    return take_from(game.state.pile(source), member_id), source


def enlist(game: Match, seat: int, member: Member) -> None:
    game.state.players[seat].crew.append(member)
    game.count_use(member.card, seat)


def dismiss(game: Match, member: Member, *, to_pool: bool = False) -> tuple[Pile, list[str]]:
    """Puts back a Character who is alive and free. Returns where, and the Modifiers it lost."""
    state = game.state
    member.refresh()
    if not game.pack.character[member.card].cost:
        state.novices.append(member)
        state.novices.sort(key=lambda novice: novice.id)
        return "novices", strip(game, member)
    if to_pool:
        state.pool.append(member)
        return "pool", []
    state.characters.insert(0, member)
    return "characters", strip(game, member)


def fire(game: Match, seat: int, member_id: str, *, to_pool: bool = False) -> None:
    member = take_from(game.state.players[seat].crew, member_id)
    game.announce(Fired(seat, member.id, member.card, *dismiss(game, member, to_pool=to_pool)))
    refill_pool(game)


def exhaustion_kills(game: Match, member: Member) -> bool:
    place = objective(game)
    deadly = place and place.special == "deadly" and is_committed(game, member.id)
    return bool(member.exhausted or deadly)


def harm(game: Match, injury: Injury, member_id: str, cause: Cause) -> None:
    if game.result:
        return
    seat, member = find(game, member_id)
    who = seat, member.id, member.card
    if injury == "exhaust" and not exhaustion_kills(game, member):
        member.exhausted, member.spent = True, cause.rule == "used"
        report(game, Exhausted(*who, cause))
    elif injury == "arrest":
        report(game, Arrested(*who, "jail", _lose(game, member_id, "jail"), cause))
        pay_incomes(game, "arrest", game.seats)
    else:
        modifiers = _lose(game, member_id, "graveyard")
        report(game, Killed(*who, "graveyard", modifiers, cause, injury == "exhaust"))
        pay_incomes(game, "kill", game.seats)
    if _at_large(game) < FEWEST_AT_LARGE:
        declare_martial_law(game)


def _lose(game: Match, member_id: str, to: Pile) -> list[str]:
    """Takes a Character out of its crew and any heist. Returns the Modifiers that it had."""
    seat, member = find(game, member_id)
    player, heist = game.state.players[seat], game.state.heist
    player.crew.remove(member)
    player.deeds.losses += 1
    if heist and heist.committed and (post := heist.post_of(member_id)):
        post.members.remove(member_id)
    member.refresh()
    game.state.pile(to).append(member)
    return strip(game, member)


def _at_large(game: Match) -> int:
    state = game.state
    return len(everybody(game)) + len(state.pool) + len(state.characters) + len(state.novices)


def report(game: Match, note: Note) -> None:
    """Announces something, and adds it to the account of a heist that is being settled."""
    state = game.state
    game.announce(note)
    if state.heist and state.heist.phase == "aftermath" and state.outcome:
        state.outcome.notes.append(note)
