"""Success or Failure, the Moment of Truth and the clean-up."""

from collections.abc import Iterable

from app.engine import (
    Choice,
    Option,
    Pick,
    Prompt,
    Question,
    SealedRound,
    Step,
    Words,
    say,
    sentences,
)
from app.games.no_honor.events.resolution import (
    Betrayed,
    Failed,
    Freed,
    HonorBroken,
    JailBroken,
    Robbed,
    Take,
    TreasureLost,
    TreasureWon,
    TruthBegan,
    TurnedOver,
)
from app.games.no_honor.events.supply import Cause, HaulGrew, JobDone, Veiled
from app.games.no_honor.pack.effects import Turned
from app.games.no_honor.play import crews
from app.games.no_honor.play.endgame import score
from app.games.no_honor.play.heists import shares
from app.games.no_honor.play.heists.challenges import bypassed, have, need
from app.games.no_honor.play.heists.consequences import Consequence, Fines
from app.games.no_honor.play.supply import lay_out_job, pay_incomes, replace_defense
from app.games.no_honor.state import (
    Attempt,
    Job,
    Match,
    Outcome,
    Settlement,
    has_treasure,
    haul,
    heist_of,
    objective,
    objective_key,
    this_heist,
)

CONSOLATION = 2
SETTLEMENT_MS = 3500
TRUTH_MS = 2500
REVEAL_MS = 1700
CONSEQUENCE_MS = 3000


def _settle(game: Match, settlement: Settlement) -> None:
    """Pays the takes, and puts the account on the table."""
    state, heist = game.state, heist_of(game)
    attempts = [
        Attempt(post.defense, bypassed(game, post), have(game, post), need(game, post))
        for post in heist.posts
    ]
    number = state.outcome.number + 1 if state.outcome else 1
    state.outcome = Outcome(number, settlement, [], attempts, state.stashes)
    dwell = SETTLEMENT_MS + CONSEQUENCE_MS * sum(not attempt.bypassed for attempt in attempts)
    if heist.phase == "truth":
        dwell += TRUTH_MS + REVEAL_MS * len(heist.party)
    heist.phase = "aftermath"
    for take in settlement.takes:
        state.players[take.seat].coins += take.coins
    game.announce(settlement, moment=True, dwell=dwell)


class SuccessOrFailure(Step[Match], tag="Verdict"):
    def run(self, game: Match) -> None:
        heist = heist_of(game)
        passed = [bypassed(game, post) for post in heist.posts]
        if not all(passed):
            _fail(game, passed)
        elif heist.job is None:
            _settle(game, JailBroken(*this_heist(game), takes=[]))
            _credit_the_party(game)
            game.push(FreePrisoner(), Cleanup(success=True))
        elif len(heist.party) > 1:
            heist.phase = "truth"
            game.announce(TruthBegan(*this_heist(game), heist.party))
            game.push(MomentOfTruth())
        else:
            _succeed(game, {})


def _fail(game: Match, passed: list[bool]) -> None:
    heist, place = heist_of(game), objective(game)
    takes, replacements = {seat: Take(seat) for seat in heist.party}, []
    for slot, post in enumerate(heist.posts):
        if passed[slot] and place and heist.job is not None:
            owners = {crews.find(game, member)[0] for member in post.members}
            for seat in owners:
                takes[seat].coins += CONSOLATION // len(owners)
            if place.special != "veiled":
                replacements.append(replace_defense(game, heist.job, slot))
    _settle(game, Failed(*this_heist(game), list(takes.values()), passed, replacements))
    failed = [post for post, ok in zip(heist.posts, passed, strict=True) if not ok]
    game.push(*map(Consequence, failed), Fines(failed), Cleanup(success=False))


class MomentOfTruth(SealedRound[Match]):
    apart = True
    pace = 1.5

    def seats(self, game: Match) -> Iterable[int]:
        return [seat for seat in heist_of(game).party if game.state.players[seat].hand]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        def option(place: int, key: str) -> Option:
            return Option(str(place), game.pack.names[key], f"hand:{place}", _if_laid(game, key))

        hand = game.state.players[seat].hand
        alike = len(set(hand)) == 1
        pick = Pick("card", [option(*held) for held in enumerate(hand[:1] if alike else hand)])
        hint = say("A Betrayal robs your partners. Any other card keeps your word.")
        yield Prompt("truth", say("Lay a card face down"), [pick], hint=hint, forced=alike)

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        cards = {}
        for seat, choice in choices.items():
            hand, place = game.state.players[seat].hand, int(choice.one("card"))
            cards[seat] = key = hand[place]
            card = game.pack.scheme[key]
            spent = card.type == "truth"
            game.announce(TurnedOver(seat, key, card.effect.betrayal(), spent))
            if spent:
                game.state.played.append(hand.pop(place))
                game.count_use(key, seat)
        _succeed(game, cards)


def _if_laid(game: Match, key: str) -> Words:
    card = game.pack.scheme[key]
    if card.type != "truth":
        return say("You stay loyal. Everybody sees this card, and then you take it back.")
    if not card.effect.betrayal():
        return sentences([card.describe(), say("You stay loyal, and the card is spent.")])
    told = [
        card.describe(),
        say("Equal Betrayals split the haul."),
        say("Two traitors lose the Treasure.") if has_treasure(game) else None,
        say("It breaks honor for good.") if game.state.honor else None,
    ]
    return sentences(told)


def _succeed(game: Match, cards: dict[int, str]) -> None:
    """`cards` has what each seat turned over at the Moment of Truth."""
    heist, place = heist_of(game), objective(game)
    traitors = _divide_haul(game, cards)
    if traitors:
        _break_faith(game, traitors)
    for seat, key in cards.items():
        if (card := game.pack.scheme[key]).type == "truth":
            card.effect.apply(game, Turned(seat, key, traitors))
    _award_treasure(game, traitors or [heist.treasure_to])
    _credit_the_party(game)
    game.push(Cleanup(success=True))
    if place and place.special == "draining":
        for member in [member for post in heist.posts for member in post.members]:
            crews.harm(game, "exhaust", member, Cause("objective", objective_key(game)))


def _credit_the_party(game: Match) -> None:
    heist, players = heist_of(game), game.state.players
    players[heist.leader].deeds.led += 1
    for ally in heist.party[1:]:
        players[ally].deeds.joined += 1
    pay_incomes(game, "success", heist.party)


def _divide_haul(game: Match, cards: dict[int, str]) -> list[int]:
    """Returns the traitors."""
    heist, whole = heist_of(game), haul(game)
    assert heist.job is not None
    values = {seat: game.pack.scheme[key].effect.betrayal() for seat, key in cards.items()}
    traitors = sorted(seat for seat, value in values.items() if value)
    promised = shares.agreed(whole, heist.leader, heist.shares)
    taken = shares.betrayed(whole, dict.fromkeys(heist.party, 0) | values) if traitors else promised
    takes = [Take(seat, taken[seat], cards.get(seat)) for seat in heist.party]
    facts = heist.leader, heist.job, objective_key(game), takes, whole
    _settle(game, Betrayed(*facts, traitors, promised) if traitors else Robbed(*facts))
    return traitors


def _break_faith(game: Match, traitors: list[int]) -> None:
    state = game.state
    for traitor in traitors:
        state.players[traitor].deeds.betrayals += 1
        game.count_betrayal(traitor)
    for seat in heist_of(game).party:
        state.players[seat].deeds.wronged_by += [other for other in traitors if other != seat]
    if state.honor:
        state.honor = False
        crews.report(game, HonorBroken(traitors))
    pay_incomes(game, "betrayal", game.seats)


def _award_treasure(game: Match, claimants: list[int]) -> None:
    place, state = objective(game), game.state
    if not (place and place.treasure and state.treasures):
        return
    if len(claimants) > 1:
        crews.report(game, TreasureLost(claimants))
        return
    seat, key = claimants[0], state.treasures.pop()
    state.players[seat].treasures.append(key)
    game.count_use(key, seat)
    crews.report(game, TreasureWon(seat, key))


class FreePrisoner(Question[Match]):
    def whom(self, game: Match) -> int | None:
        leader = heist_of(game).leader
        return leader if game.state.jail and crews.has_room(game, leader) else None

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        yield crews.choice_of(game, "free", say("Choose a prisoner to free"), game.state.jail)

    def resolve(self, game: Match, choice: Choice) -> None:
        member = crews.take_from(game.state.jail, choice.one("member"))
        crews.enlist(game, choice.seat, member)
        game.state.players[choice.seat].deeds.jailbreaks += 1
        crews.report(game, Freed(choice.seat, member.id, member.card))


class Cleanup(Step[Match]):
    success: bool

    def run(self, game: Match) -> None:
        heist, state, place = heist_of(game), game.state, objective(game)
        if not self.success:
            pay_incomes(game, "failure", (seat for seat in game.seats if seat not in heist.party))
        state.heist = state.roll = None
        if heist.job is None or not place:
            return
        job, other = state.jobs[heist.job], state.jobs[1 - heist.job]
        if self.success:
            state.robbed.append(state.jobs.pop(heist.job).card)
            game.announce(JobDone(heist.job, job.card, _unguard(game, job), _truth_cards(game)))
        elif place.special == "veiled":
            game.announce(Veiled(heist.job, job.card, _unguard(game, job)))
        if self.success and place.stage == 3:
            score(game)
            return
        other.coins += 1
        game.announce(HaulGrew(1 - heist.job, other.card, 1))
        if self.success:
            lay_out_job(game, heist.job)


def _unguard(game: Match, job: Job) -> list[str]:
    defenses, job.defenses = job.defenses, []
    game.state.old_defenses += defenses
    return defenses


def _truth_cards(game: Match) -> list[str]:
    assert game.state.outcome
    turned = (take.card for take in game.state.outcome.settlement.takes if take.card)
    return [key for key in turned if game.pack.scheme[key].type == "truth"]
