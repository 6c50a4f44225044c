"""Fixed ways to play that a person might settle on. None should beat the normal bots."""

from collections.abc import Iterator

from app.engine import Prompt, Reply
from app.engine.bots import BotMaker
from app.games.no_honor.bot import dealing
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.bot.casing import Plan
from app.games.no_honor.bot.mastermind import Mastermind, Scored
from app.games.no_honor.state import HAND_LIMIT
from app.games.no_honor.view import SeatView


class Snake(Mastermind):
    """It plays its highest Betrayal whenever it has one."""

    def truth(self, sight: Appraisal, prompt: Prompt) -> Reply:
        cards = {card: self.pack.scheme[sight.hand[int(card)]] for card in prompt.values("card")}
        card = max(cards, key=lambda card: cards[card].effect.betrayal())
        if cards[card].effect.betrayal():
            return Reply(prompt, card=card)
        return super().truth(sight, prompt)


class CardSharp(Snake):
    """It spends every spare action on digging for Betrayals."""

    def actions(self, sight: Appraisal) -> Iterator[Scored]:
        yield from super().actions(sight)
        if draw := sight.view.prompt("legwork" if len(sight.hand) < HAND_LIMIT - 1 else "rest"):
            yield 3.0, Reply(draw)


class LoneWolf(Mastermind):
    """It leads heists, and joins none."""

    def answer_invitation(self, sight: Appraisal) -> Reply:
        return Reply(sight.view.awaited[-1])


class Haggler(Mastermind):
    """It goes on every heist, after asking for the most that a bot will pay."""

    def answer_invitation(self, sight: Appraisal) -> Reply:
        heist, price = sight.table.heist, dealing.most_to_ask(sight)
        assert heist
        demand = sight.view.prompt("demand")
        if (
            demand
            and heist.shares[self.seat] < price
            and sight.table.turn.invitations < dealing.LAST_ASKING
        ):
            return dealing.ask_for(demand, price)
        return Reply(sight.view.awaited[0])


class Miser(Mastermind):
    """It hoards its Coins, and after the draft hires only those who cost nothing."""

    def actions(self, sight: Appraisal) -> Iterator[Scored]:
        for worth, reply in super().actions(sight):
            hired = sight.members[reply.prompt.subject] if reply.prompt.kind == "recruit" else None
            if not (hired and self.pack.character[hired[1].card].cost):
                yield worth, reply


class Spendthrift(Mastermind):
    """It hires whoever would improve its crew, whatever they cost."""

    def actions(self, sight: Appraisal) -> Iterator[Scored]:
        yield from super().actions(sight)
        for prompt in sight.view.awaited:
            if prompt.kind == "recruit":
                leaver = {"fire": sight.weakest.id} if prompt.fields else {}
                yield sight.gain_from(sight.members[prompt.subject][1]), Reply(prompt, **leaver)


class Spoiler(Mastermind):
    """It wrecks every heist that it is not on, if it can."""

    def appraise(self, view: SeatView) -> Appraisal:
        sight = super().appraise(view)
        if sight.stake < 0:
            sight.stake = -10.0
        return sight


class Padder(Mastermind):
    """It sends its whole crew on its own heists, to make the allies' part look small."""

    def plan(self, sight: Appraisal, place: int | None) -> Plan | None:
        plan = super().plan(sight, place)
        return plan and sight.casing(place).padded(plan)


class Peddler(Mastermind):
    """It sells its worst Schemes to whoever has room, and draws more for nothing."""

    def _buyer(self, sight: Appraisal) -> tuple[int, int]:
        """How many Schemes it can sell, and to whom."""
        return max(
            (min(HAND_LIMIT - boss.cards, len(sight.hand) - 1, boss.coins + 1, 5), seat)
            for seat, boss in enumerate(sight.table.bosses)
            if seat != self.seat
        )

    def actions(self, sight: Appraisal) -> Iterator[Scored]:
        yield from super().actions(sight)
        count, buyer = self._buyer(sight)
        exchange, turn = sight.view.prompt("exchange"), sight.table.turn
        if exchange and count > 1 and turn.actions > 1 and not turn.drafts:
            yield count, Reply(exchange, **{"with": str(buyer)})

    def offer(self, sight: Appraisal, prompt: Prompt) -> Reply:
        if sight.view.private.objection:
            return super().offer(sight, prompt)
        count, _ = self._buyer(sight)
        cards = [f"hand:{place}" for place in sight.worst_cards[:count]]
        terms = {"give": cards, "take": [], "take_coins": count - 1}
        return Reply(prompt, **{field.name: terms.get(field.name, 0) for field in prompt.fields})


STRATEGIES: dict[str, BotMaker] = {
    "always-betray": Snake,
    "dig-and-betray": CardSharp,
    "never-join": LoneWolf,
    "ask-the-most": Haggler,
    "hoard": Miser,
    "big-spender": Spendthrift,
    "always-hinder": Spoiler,
    "pad-the-team": Padder,
    "sell-schemes": Peddler,
}
