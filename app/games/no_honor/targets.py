"""What each effect may be aimed at."""

from collections.abc import Iterator

from app.engine import Option, seat_options
from app.games.no_honor.challenges import THE_LINE, printed
from app.games.no_honor.crews import is_committed, option, title
from app.games.no_honor.effects import Harm, SchemeEffect, Shift
from app.games.no_honor.skills import SKILLS
from app.games.no_honor.state import CREW_LIMIT, Match, Member

UNAIMED = [Option("", "")]
"""The one target of an effect that needs none."""


def targets(game: Match, seat: int, effect: SchemeEffect) -> list[Option]:
    """An effect with no target cannot be played."""
    state, pack = game.state, game.pack
    players = state.players
    match effect.verb:
        case "raise" | "lower":
            return list(_shifts(game, effect))
        case "exhaust" | "arrest" | "kill":
            return [
                option(game, m, s) for s, m in _crews(game) if _exposed(game, seat, effect, s, m)
            ]
        case "attach":
            return [option(game, m, s) for s, m in _crews(game)]
        case "ready":
            return [option(game, m, s) for s, m in _crews(game) if m.exhausted]
        case "strip":
            return [option(game, m, s) for s, m in _crews(game) if m.modifiers]
        case "poach" if len(players[seat].crew) < CREW_LIMIT:
            return [
                option(game, member, owner)
                for owner, member in _crews(game)
                if owner != seat
                and pack.character[member.card].cost <= players[seat].coins
                and not is_committed(game, member.id)
            ]
        case "enlist" if len(players[seat].crew) < CREW_LIMIT:
            return [option(game, member) for member in pile(game, effect.source)]
        case "steal":
            return seat_options(other for other in game.others(seat) if players[other].coins)
        case "discard" | "pickpocket" | "peek":
            return seat_options(other for other in game.others(seat) if players[other].hand)
        case "silence":
            return seat_options(s for s in game.others(seat) if s not in state.turn.silenced)
        case "recover":
            return [
                Option(key, pack.names[key], hint=pack.texts[key])
                for key in sorted({*state.discards, *state.played})
                if not _recovers(game, key)
            ]
        case "sweeten":
            return [
                Option(str(n), pack.names[j.card], f"job:{n}") for n, j in enumerate(state.jobs)
            ]
        case "swap" if not state.heist:
            return [
                Option(f"{place}/{slot}", pack.names[key], f"defense:{place}:{slot}")
                for place, job in enumerate(state.jobs)
                for slot, key in enumerate(job.defenses)
            ]
        case "hurry" if seat == state.turn.seat:
            return UNAIMED
        case "gain" | "draw" | "counter":
            return UNAIMED
    return []


def pile(game: Match, name: str) -> list[Member]:
    state = game.state
    return {"pool": state.pool, "jail": state.jail, "graveyard": state.graveyard}[name]


def _crews(game: Match) -> list[tuple[int, Member]]:
    return [(seat, m) for seat, player in enumerate(game.state.players) for m in player.crew]


def _recovers(game: Match, key: str) -> bool:
    """Two such cards could fetch each other for ever."""
    card = game.pack.scheme[key]
    return any(effect and effect.verb == "recover" for effect in (card.effect, card.no_honor))


def _exposed(game: Match, seat: int, effect: Harm, owner: int, member: Member) -> bool:
    limit = effect.most_cost
    if owner == seat or (limit is not None and game.pack.character[member.card].cost > limit):
        return False
    match effect.whom:
        case "committed":
            return is_committed(game, member.id)
        case "exhausted":
            return member.exhausted
        case "betrayer":
            return owner in game.state.players[seat].deeds.wronged_by
    return True


def _shifts(game: Match, effect: Shift) -> Iterator[Option]:
    """Values are "slot/member/skill". Only skills that a chosen line asks for are on offer."""
    heist = game.state.heist
    for slot, post in enumerate(heist.posts if heist and heist.phase == "complications" else ()):
        line = printed(game, post)
        skills = [s for s, n in zip(SKILLS, line, strict=True) if n and s in effect.skills]
        if not skills:
            continue
        things = []
        if effect.on != "character":
            things.append((THE_LINE, f"the {game.pack.names[post.defense]}", f"post:{slot}"))
        if effect.on != "defense":
            things += [(one, title(game, one), f"member:{one}") for one in post.members]
        for thing, name, ref in things:
            for skill in skills:
                label = f"{name} ({skill.title()})"
                yield Option(f"{slot}/{thing}/{skill}", label, ref if len(skills) == 1 else None)
