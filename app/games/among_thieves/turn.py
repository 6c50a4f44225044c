"""A Heistmaster's turn, step by step."""

from collections.abc import Iterable

from app.engine import (
    Choice,
    Decision,
    Option,
    Pick,
    Prompt,
    SealedRound,
    Step,
    named,
    seat_options,
)
from app.engine.events import listed
from app.games.among_thieves.bargaining import judge_promise
from app.games.among_thieves.effects import reveal_cards, stake_other_decks
from app.games.among_thieves.ending import end_game
from app.games.among_thieves.pack import EMPTY_DECK
from app.games.among_thieves.state import Heist, Match, Terms, team_size

STAKE = 2


def start_turn(game: Match) -> None:
    heist = game.state.heist
    game.new_round(f"Heist {heist.number}: {named(heist.heistmaster)} is Heistmaster")
    game.push(
        ChooseTeam(),
        ChooseCorporation(),
        ChooseDiscs(),
        DeterminePayout(),
        ResolveEvents(),
        Reward(),
        EndTurn(),
    )


class ChooseTeam(Decision[Match]):
    pace = 6.0  # A bot Heistmaster leaves time for offers.

    def waiting(self, game: Match) -> list[int]:
        return [game.state.heist.heistmaster]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        terms = game.state.heist.terms
        size = team_size(len(game.seats), terms)
        seats = game.others(seat) if terms.heistmaster_home else game.seats
        who = "You must stay at home" if terms.heistmaster_home else "You may go yourself"
        yield Prompt(
            "choose_team",
            f"Choose {size} for the heist",
            [Pick("team", seat_options(seats), size, size)],
            hint=f"{who}. Hear offers first: bribes stop once you confirm.",
        )

    def resolve(self, game: Match, choice: Choice) -> None:
        heist = game.state.heist
        heist.team = choice.seats("team")
        text = f"{named(choice.seat)} sends {named(*heist.team)} on the heist."
        game.announce("team", text, seat=choice.seat, team=list(heist.team))
        for hopeful in heist.promised_places:
            judge_promise(
                game, choice.seat, f"to take {named(hopeful)}", kept=hopeful in heist.team
            )


class ChooseCorporation(Decision[Match]):
    def waiting(self, game: Match) -> list[int]:
        return [game.state.heist.heistmaster]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [
            Option(key, corporation.name, f"deck:{key}")
            for key, corporation in game.pack.corporation.items()
        ]
        yield Prompt(
            "choose_corporation",
            "Choose a corporation to blackmail",
            [Pick("corporation", options)],
            hint=f"You pocket the ISK on its deck. The other two decks each get {STAKE} more.",
        )

    def resolve(self, game: Match, choice: Choice) -> None:
        key = game.state.heist.corporation = choice.one("corporation")
        deck = game.state.decks[key]
        taken, deck.isk = deck.isk, 0
        game.state.players[choice.seat].isk += taken
        stake_other_decks(game, STAKE)
        pocketed = f" and pockets the {taken} ISK on its deck" if taken else ""
        text = f"{named(choice.seat)} targets {game.pack.corporation[key].name}{pocketed}."
        game.announce("target", text, seat=choice.seat, corporation=key, amount=taken)


class ChooseDiscs(SealedRound[Match]):
    pace = 1.5

    def seats(self, game: Match) -> list[int]:
        heist = game.state.heist
        return [seat for seat in game.clockwise(heist.heistmaster) if seat in heist.team]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        terms = game.state.heist.terms
        share = (
            f"If all share, all get the payout. If betrayed, you gain {terms.honor_stake} honor."
        )
        betray = (
            f"Take {terms.multiplier}× the payout and stash a card. Lose {terms.honor_stake} honor."
        )
        options = [
            Option("honorable", "Share (honorable)", "disc:honorable", share),
            Option("dishonorable", "Betray (dishonorable)", "disc:dishonorable", betray),
        ]
        yield Prompt(
            "choose_disc",
            "Share the loot, or betray the team",
            [Pick("disc", options)],
            hint="Only honorable players turn up cards, so if all betray, there is no loot.",
        )

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        heist = game.state.heist
        for seat, choice in choices.items():
            honorable = choice.one("disc") == "honorable"
            (heist.honorable if honorable else heist.dishonorable).append(seat)
        betrayal = bool(heist.honorable and heist.dishonorable)
        if betrayal:
            text = f"{named(*heist.dishonorable)} betrayed {named(*heist.honorable)}."
        else:
            text = f"{named(*choices)} were {'honorable' if heist.honorable else 'dishonorable'}."
        game.announce(
            "reveal",
            f"The discs turn over: {text}",
            honorable=list(heist.honorable),
            dishonorable=list(heist.dishonorable),
            moment=bool(heist.dishonorable),
            dwell=4000,
        )
        for seat in choices:
            game.state.players[seat].betrayals += betrayal and seat in heist.dishonorable
            if seat in heist.sworn:
                judge_promise(game, seat, "to be honorable", kept=seat in heist.honorable)


class DeterminePayout(Step[Match]):
    def run(self, game: Match) -> None:
        heist = game.state.heist
        assert heist.corporation
        cards = game.state.decks[heist.corporation].cards
        for seat in heist.dishonorable[: len(cards)]:
            key = cards.pop()
            game.state.players[seat].stash.append(key)
            game.count_use(key, seat)
            game.tell([seat], "stash", f"You stash {game.pack.card[key].name}.", card=key)
        if names := reveal_cards(game, len(heist.honorable)):
            game.announce("cards", f"Turned up: {names}.", cards=list(heist.cards))


class ResolveEvents(Step[Match]):
    def run(self, game: Match) -> None:
        state, heist = game.state, game.state.heist
        # An event may add a card that has the icon too, so count again after each.
        while len(heist.events) < sum(game.pack.card[key].event for key in heist.cards):
            if not state.events:
                state.events, state.spent_events = game.rng.shuffled(state.spent_events), []
            self._resolve(game, state.events.pop())

    def _resolve(self, game: Match, key: str) -> None:
        heist, event = game.state.heist, game.pack.event[key]
        heist.events.append(key)
        game.state.spent_events.append(key)
        game.count_use(key)
        told, isk = list[str](), [0] * len(game.seats)
        for effect in event.effects:
            for seat, amount in effect.printed_isk(game).items():
                isk[seat] += amount
            told += filter(None, [effect.describe(), effect.apply(game)])
        game.announce("event", f"Event, {event.name}. {' '.join(told)}", card=key, isk=isk)


class Reward(Step[Match]):
    def run(self, game: Match) -> None:
        heist, players = game.state.heist, game.state.players
        terms = heist.terms
        if not heist.dishonorable:
            heist.adjustment += terms.loyalty_bonus
        heist.payout = max(
            0, sum(game.pack.card[key].isk for key in heist.cards) + heist.adjustment
        )
        heist.reward = heist.payout * (terms.multiplier if heist.dishonorable else 1)
        paid = heist.dishonorable or heist.honorable
        for seat in paid:
            players[seat].isk += heist.reward
        takes = "each take" if len(paid) > 1 else "takes"
        told = [f"The payout is {heist.payout}. {named(*paid)} {takes} {heist.reward} ISK."]
        if not heist.honorable:
            told = ["Nobody turned up a card, so there is no payout."]
        if heist.dishonorable:
            stakes = {
                s: terms.honor_stake * (1 if s in heist.honorable else -1) for s in heist.team
            }
            moved = {seat: players[seat].shift_honor(stake) for seat, stake in stakes.items()}
            if changes := listed(f"{named(seat)} {by:+}" for seat, by in moved.items() if by):
                told.append(f"Honor: {changes}.")
        game.announce("reward", " ".join(told), seats=list(paid), amount=heist.reward)


class EndTurn(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        heist = state.last_heist = state.heist
        state.discards += heist.cards
        if ending := next(filter(None, map(game.pack.ending, heist.cards)), None):
            end_game(game, ending, "game_end_card")
        elif not all(deck.cards for deck in state.decks.values()):
            end_game(game, EMPTY_DECK, "empty_deck")
        else:
            state.heist = Heist(heist.number + 1, state.next_heistmaster, state.next_terms)
            state.next_heistmaster = (state.next_heistmaster + 1) % len(game.seats)
            state.next_terms = Terms()
            start_turn(game)
