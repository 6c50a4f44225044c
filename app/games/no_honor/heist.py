"""Success or Failure, the Moment of Truth, the consequences and the clean-up."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Option, Pick, Prompt, SealedRound, Step, named, plural
from app.games.no_honor import crews, shares
from app.games.no_honor.challenges import bypassed
from app.games.no_honor.effects import Hedge
from app.games.no_honor.ending import score
from app.games.no_honor.penalties import Consequence, Fines
from app.games.no_honor.state import CREW_LIMIT, Heist, Match, Outcome, Post, Take
from app.games.no_honor.supply import draw, next_job, pay, pay_incomes, replace_defense

CONSOLATION = 2
READING_MS = 4000


def heist_of(game: Match) -> Heist:
    assert game.state.heist
    return game.state.heist


def haul(game: Match) -> int:
    place = heist_of(game).job
    return 0 if place is None else game.state.jobs[place].coins


def place_name(game: Match) -> str:
    place = crews.objective(game)
    return place.name if place else "Jail"


def _settle(game: Match, outcome: Outcome) -> None:
    """Pays the takes, and puts the account on the table."""
    state = game.state
    outcome.number = state.outcome.number + 1 if state.outcome else 1
    state.outcome, heist_of(game).phase = outcome, "aftermath"
    for take in outcome.takes:
        state.players[take.seat].coins += take.coins
    paid = ", ".join(f"{named(t.seat)} takes {t.coins}" for t in outcome.takes if t.coins)
    text = f"{outcome.title}{': ' + paid if paid else ''}."
    game.announce(outcome.verdict, text, moment=True, dwell=READING_MS)


class Verdict(Step[Match]):
    def run(self, game: Match) -> None:
        heist = heist_of(game)
        passed = [bypassed(game, post) for post in heist.posts]
        if not all(passed):
            _fail(game, passed)
        elif heist.job is None:
            _settle(game, Outcome(0, "The jailbreak succeeds", "success", []))
            game.push(FreePrisoner(), Cleanup(success=True))
        elif len(heist.party) > 1:
            heist.phase = "truth"
            game.announce("truth", "Every Defense is bypassed. Now for the Moment of Truth.")
            game.push(MomentOfTruth())
        else:
            _succeed(game, {})


def _fail(game: Match, passed: list[bool]) -> None:
    heist = heist_of(game)
    takes = {seat: Take(seat) for seat in heist.party}
    place = crews.objective(game)
    for slot, post in enumerate(heist.posts):
        if passed[slot] and place and heist.job is not None:
            owners = {crews.find(game, member)[0] for member in post.members}
            for seat in owners:
                takes[seat].coins += CONSOLATION // len(owners)
            if place.special != "veiled":
                replace_defense(game, game.state.jobs[heist.job], slot)
    title = f"The heist on the {place_name(game)} fails"
    _settle(game, Outcome(0, title, "failure", list(takes.values())))
    failed: list[Post] = [post for post, ok in zip(heist.posts, passed, strict=True) if not ok]
    game.push(*map(Consequence, failed), Fines(failed), Cleanup(success=False))


class MomentOfTruth(SealedRound[Match]):
    pace = 1.5

    def seats(self, game: Match) -> Iterable[int]:
        return [seat for seat in heist_of(game).party if game.state.players[seat].hand]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        def option(place: int, key: str) -> Option:
            card = game.pack.scheme[key]
            loyal = "You stay loyal. Everybody sees this card, and then you take it back."
            hint = card.describe() if card.type == "truth" else loyal
            return Option(str(place), card.name, f"hand:{place}", hint)

        options = [option(*held) for held in enumerate(game.state.players[seat].hand)]
        hint = "A Betrayal robs your partners. Any other card keeps your word."
        yield Prompt("truth", "Lay a card face down", [Pick("card", options)], hint=hint)

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        cards = {}
        for seat, choice in choices.items():
            hand, place = game.state.players[seat].hand, int(choice.one("card"))
            cards[seat] = key = hand[place]
            game.announce("reveal", f"{named(seat)} turns over {game.pack.names[key]}.")
            if game.pack.scheme[key].type == "truth":
                game.state.played.append(hand.pop(place))
                game.count_use(key, seat)
        _succeed(game, cards)


def _succeed(game: Match, cards: dict[int, str]) -> None:
    heist, state = heist_of(game), game.state
    effects = {seat: game.pack.scheme[key].effect for seat, key in cards.items()}
    values = {seat: effect.value for seat, effect in effects.items() if effect.verb == "betray"}
    traitors = sorted(values)
    if traitors:
        coins = shares.betrayed(haul(game), dict.fromkeys(heist.party, 0) | values)
        verb = "betrays" if len(traitors) == 1 else "betray"
        outcome = Outcome(0, f"{named(*traitors)} {verb} the crew", "betrayal", [])
    else:
        coins = shares.agreed(haul(game), heist.leader, heist.shares)
        outcome = Outcome(0, f"The crew robs the {place_name(game)}", "success", [])
    outcome.takes = [Take(seat, coins[seat], cards.get(seat)) for seat in heist.party]
    _settle(game, outcome)
    if traitors:
        _break_faith(game, traitors)
    for seat, effect in effects.items():
        if effect.verb == "hedge" and (effect.when == "betrayed") == bool(traitors):
            reward = _hedge(game, seat, effect, traitors)
            text = f"{game.pack.names[cards[seat]]} brings {named(seat)} {reward}."
            crews.report(game, "hedge", text)
    _award_treasure(game, traitors or [heist.treasure_to])
    state.players[heist.leader].deeds.led += 1
    for ally in heist.party[1:]:
        state.players[ally].deeds.joined += 1
    pay_incomes(game, "success", heist.party)
    game.push(Cleanup(success=True))
    place = crews.objective(game)
    if place and place.special == "draining":
        for member in [member for post in heist.posts for member in post.members]:
            crews.harm(game, "exhaust", member)


def _break_faith(game: Match, traitors: list[int]) -> None:
    state = game.state
    for seat in heist_of(game).party:
        deeds = state.players[seat].deeds
        deeds.betrayals += seat in traitors
        deeds.wronged_by += [traitor for traitor in traitors if traitor != seat]
    if state.honor:
        state.honor = False
        crews.report(game, "honor_broken", "Honor is broken: No Honor effects work from now on.")
    pay_incomes(game, "betrayal", game.seats)


def _hedge(game: Match, seat: int, effect: Hedge, traitors: list[int]) -> str:
    if effect.reward == "schemes":
        return plural(draw(game, seat, effect.amount), "Scheme")
    if effect.reward == "damages":
        return plural(sum(pay(game, traitor, effect.amount, seat) for traitor in traitors), "Coin")
    game.state.players[seat].coins += effect.amount
    return plural(effect.amount, "Coin")


def _award_treasure(game: Match, claimants: list[int]) -> None:
    place, state = crews.objective(game), game.state
    if not (place and place.treasure and state.treasures):
        return
    if len(claimants) > 1:
        crews.report(game, "treasure_lost", "With more than one traitor, nobody gets the Treasure.")
        return
    seat, key = claimants[0], state.treasures.pop()
    state.players[seat].treasures.append(key)
    game.count_use(key, seat)
    crews.report(game, "treasure", f"{named(seat)} gets a Treasure: the {game.pack.names[key]}.")


class FreePrisoner(Decision[Match]):
    def waiting(self, game: Match) -> list[int]:
        state, leader = game.state, heist_of(game).leader
        return [leader] if state.jail and len(state.players[leader].crew) < CREW_LIMIT else []

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [crews.option(game, member) for member in game.state.jail]
        yield Prompt("free", "Choose a prisoner to free", [Pick("member", options)])

    def resolve(self, game: Match, choice: Choice) -> None:
        member = crews.take_from(game.state.jail, choice.one("member"))
        crews.enlist(game, choice.seat, member)
        game.state.players[choice.seat].deeds.jailbreaks += 1
        text = f"{named(choice.seat)} frees the {game.pack.names[member.card]}."
        crews.report(game, "jailbreak", text)


class Cleanup(Step[Match]):
    success: bool

    def run(self, game: Match) -> None:
        heist, state, place = heist_of(game), game.state, crews.objective(game)
        state.heist = state.roll = None
        if not self.success:
            pay_incomes(game, "failure", (seat for seat in game.seats if seat not in heist.party))
        if heist.job is None or not place:
            return
        job = state.jobs[heist.job]
        state.jobs[1 - heist.job].coins += 1
        if self.success or place.special == "veiled":
            state.old_defenses += job.defenses
            job.defenses = []
        if not self.success:
            return
        state.robbed.append(state.jobs.pop(heist.job).card)
        if place.stage == 3:
            score(game)
        else:
            state.jobs.insert(heist.job, next_job(game))
