"""Bribes and promises. The ISK moves at once; nothing binds anybody."""

from collections.abc import Iterable

from app.engine import Anytime, Choice, Number, Pick, Prompt, named, seat_options
from app.games.among_thieves.state import Bribe, Match


class Bribing(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist, isk = game.state.heist, game.state.players[seat].isk
        if isk and heist.terms.bribes and not heist.team:
            yield Prompt(
                "bribe",
                "Pay a bribe",
                [
                    Pick("to", seat_options(game.others(seat)), label="Who gets it"),
                    Number("amount", 1, isk, label="ISK"),
                ],
                subject=str(heist.number),
                hint=f"{named(heist.heistmaster)} picks the team. Bribes are seen, not binding.",
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        payer, payee, amount = choice.seat, int(choice.one("to")), choice.number("amount")
        game.state.players[payer].isk -= amount
        game.state.players[payee].isk += amount
        bribes = game.state.heist.bribes
        # One running total a pair keeps the view small, however long they haggle.
        earlier = next((b for b in bribes if (b.payer, b.payee) == (payer, payee)), None)
        if earlier:
            earlier.amount += amount
        else:
            bribes.append(Bribe(payer, payee, amount))
        text = f"{named(payer)} pays {named(payee)} {amount} ISK."
        game.announce("bribe", text, payer=payer, payee=payee, amount=amount, moment=True)


class PromisingHonor(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = game.state.heist
        if seat not in heist.sworn and (seat in heist.team or not heist.team):
            hint = "“I will be honorable” goes on record. The reveal shows whether you lied."
            yield Prompt("promise", "Promise honor", subject=str(heist.number), hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        game.state.heist.sworn.append(choice.seat)
        text = f"{named(choice.seat)} promises: “I will be honorable.”"
        game.announce("promise", text, seat=choice.seat)


class PromisingPlace(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = game.state.heist
        if seat != heist.heistmaster or heist.team:
            return
        if hopefuls := [other for other in game.others(seat) if other not in heist.promised_places]:
            yield Prompt(
                "promise_place",
                "Promise a place",
                [Pick("to", seat_options(hopefuls), label="To whom")],
                subject=str(heist.number),
                hint="It goes on record, but you can still leave them at home.",
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        hopeful = int(choice.one("to"))
        game.state.heist.promised_places.append(hopeful)
        text = f"{named(choice.seat)} promises {named(hopeful)} a place on the team."
        game.announce("promise_place", text, seat=choice.seat, to=hopeful)


def judge_promise(game: Match, seat: int, promise: str, *, kept: bool) -> None:
    text = f"{named(seat)} {'kept' if kept else 'broke'} the promise {promise}."
    game.announce("promise_kept" if kept else "promise_broken", text, seat=seat, moment=True)
