"""What each effect does, once nobody has countered it."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Option, Pick, Prompt, named, plural
from app.games.no_honor import crews
from app.games.no_honor.challenges import NOTHING, bypassed
from app.games.no_honor.effects import Counted, Gain, Shift, Simple
from app.games.no_honor.skills import DAGGERS, DIE, FACE_NAMES, SKILLS
from app.games.no_honor.state import CREW_LIMIT, Glimpse, Match, Play, Roll
from app.games.no_honor.supply import (
    card_names,
    discard,
    draw,
    pay,
    perk,
    refill_pool,
    replace_defense,
)
from app.games.no_honor.targets import pile, targets


def resolve(game: Match, play: Play) -> None:
    effect = game.pack.powers[play.use, play.card].effect
    stands = any(play.target == one.value for one in targets(game, play.seat, effect))
    if play.use != "ability" and not (stands and effect.verb == "attach"):
        game.state.played.append(play.card)
    if not stands:
        game.announce("fizzle", f"{game.pack.names[play.card]} has lost its target.")
        return
    match effect.verb:
        case "exhaust" | "arrest" | "kill":
            crews.harm(game, effect.verb, play.target)
        case "attach":
            _, member = crews.find(game, play.target)
            member.modifiers.append(play.card)
            crews.refit(game, member)
        case "enlist":
            crews.enlist(game, play.seat, crews.take_from(pile(game, effect.source), play.target))
            game.state.players[play.seat].deeds.jailbreaks += effect.source == "jail"
            refill_pool(game)
            game.announce("effect", f"{play.aim} joins {named(play.seat)}'s crew.")
        case _ if isinstance(effect, Simple):
            game.announce("effect", _simple(game, play, effect))
        case _ if isinstance(effect, Shift | Gain | Counted):
            if isinstance(effect.amount, int):
                _apply(game, play, effect.amount)
            else:
                _roll(game, play, 2 if effect.amount == "dice" else 1)


def _roll(game: Match, play: Play, dice: int) -> None:
    faces = [game.rng.choice(DIE) for _ in range(dice)]
    game.state.roll = Roll(play.seat, play.card, faces)
    shown = " and ".join(FACE_NAMES[face] for face in faces)
    game.announce("roll", f"{named(play.seat)} rolls {shown}.", faces=faces)
    amounts = sorted({DAGGERS[face] + perk(game, play.seat, "luck") for face in faces})
    if len(amounts) > 1:
        game.push(PickDie(play, amounts))
    else:
        _apply(game, play, amounts[0])


class PickDie(Decision[Match]):
    play: Play
    amounts: list[int]

    def waiting(self, game: Match) -> list[int]:
        return [self.play.seat]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [Option(str(amount), f"Take {amount}") for amount in self.amounts]
        hint = game.pack.powers[self.play.use, self.play.card].text
        label = f"Pick a die for {game.pack.names[self.play.card]}"
        yield Prompt("pick_die", label, [Pick("amount", options)], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        _apply(game, self.play, int(choice.one("amount")))


def _apply(game: Match, play: Play, amount: int) -> None:
    effect, state = game.pack.powers[play.use, play.card].effect, game.state
    if isinstance(effect, Shift):
        text = _shift(game, play, amount if effect.verb == "raise" else -amount)
    elif isinstance(effect, Gain):
        player = state.players[play.seat]
        counted = {"crew": player.crew, "prisoner": state.jail, "grave": state.graveyard}
        amount *= min(CREW_LIMIT, len(counted[effect.per])) if effect.per else 1
        player.coins += amount
        text = f"{named(play.seat)} gains {plural(amount, 'Coin')}."
    else:
        text = _counted(game, play, effect.verb, amount)
    game.announce("effect", text)


def _shift(game: Match, play: Play, change: int) -> str:
    assert game.state.heist
    slot, thing, skill = play.target.split("/")
    post = game.state.heist.posts[int(slot)]
    post.shifts.setdefault(thing, list(NOTHING))[SKILLS.index(skill)] += change
    standing = "is met" if bypassed(game, post) else "is not met"
    return f"{'−' if change < 0 else '+'}{abs(change)} to {play.aim}. That challenge {standing}."


def _counted(game: Match, play: Play, verb: str, amount: int) -> str:
    state, who = game.state, named(play.seat)
    match verb:
        case "draw":
            return f"{who} draws {plural(draw(game, play.seat, amount), 'Scheme')}."
        case "hurry":
            state.turn.actions += amount
            return f"{who} gains {plural(amount, 'action')}."
        case "sweeten":
            state.jobs[int(play.target)].coins += amount
            return f"The haul at the {play.aim} grows by {amount}."
        case "steal":
            taken = pay(game, int(play.target), amount, play.seat)
            return f"{who} takes {plural(taken, 'Coin')} from {play.aim}."
    victim = int(play.target)
    hand = state.players[victim].hand
    places = game.rng.sample(range(len(hand)), amount)
    if verb == "discard":
        discard(game, victim, places)
        return f"{play.aim} loses {plural(len(places), 'Scheme')}."
    cards = [hand.pop(place) for place in sorted(places, reverse=True)]
    state.players[play.seat].hand += cards
    game.tell([play.seat, victim], "pickpocket", f"{who} lifts {card_names(game, cards)}.")
    return f"{who} takes {plural(len(cards), 'Scheme')} from {play.aim}."


def _simple(game: Match, play: Play, effect: Simple) -> str:
    state, who = game.state, named(play.seat)
    player = state.players[play.seat]
    match effect.verb:
        case "ready":
            crews.find(game, play.target)[1].exhausted = False
            return f"{play.aim} is ready again."
        case "strip":
            crews.strip(game, crews.find(game, play.target)[1])
            return f"{play.aim} loses every Modifier."
        case "peek":
            hand = list(state.players[int(play.target)].hand)
            player.glimpse = Glimpse(int(play.target), hand)
            game.tell([play.seat], "peek", f"{play.aim} holds {card_names(game, hand)}.")
            return f"{who} looks at {play.aim}'s hand."
        case "silence":
            state.turn.silenced.append(int(play.target))
            return f"{play.aim} can play no more Anytimes this turn."
        case "recover":
            (state.played if play.target in state.played else state.discards).remove(play.target)
            player.hand.append(play.target)
            return f"{who} takes {play.aim} from the discard pile."
        case "swap":
            place, slot = map(int, play.target.split("/"))
            replace_defense(game, state.jobs[place], slot)
            new = game.pack.names[state.jobs[place].defenses[slot]]
            return f"{new} takes the place of {play.aim}."
        case "poach":
            owner, member = crews.find(game, play.target)
            paid = pay(game, play.seat, game.pack.character[member.card].cost, owner)
            crews.enlist(game, play.seat, crews.take_from(state.players[owner].crew, member.id))
            return f"{who} hires away {play.aim} for {plural(paid, 'Coin')}."
