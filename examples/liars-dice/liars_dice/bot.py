"""A bot that trusts its own dice, and expects a sixth of the others to show any face."""

from app.engine import Bot, Pack, Reply, View
from liars_dice.state import DiceOptions
from liars_dice.view import Private, Public


class Counter(Bot[View[Public, Private], Pack, DiceOptions]):
    def choose(self, view: View[Public, Private]) -> Reply:
        cup, bid = view.private.cup, view.public.bid
        unseen = sum(view.public.dice) - len(cup)

        def margin(count: int, face: int) -> float:
            return cup.count(face) + unseen / 6 - count + self.rng.fraction() / 2

        raises = [(p.fields[0].min, p) for p in view.awaited if p.kind == "bid"]
        call = view.prompt("call")
        if call and bid and (not raises or margin(bid.count, bid.face) < 0):
            return Reply(call)
        count, prompt = max(raises, key=lambda pair: margin(pair[0], int(pair[1].subject)))
        return Reply(prompt, count=count)
