"""From each version of what Heat stores to the next."""

from app.engine import Upgrade, places
from app.engine.upgrades import Json


class FromFirstRelease(Upgrade):
    def saved(self, saved: Json) -> None:
        if stage := saved["state"]["last_stage"]:
            for outcome in stage["outcomes"]:
                outcome["kind"] = "untyped"

    def view(self, view: Json) -> None:
        public, result = view["public"], view["result"]
        public |= {"heists": 3, "turn": None if result else _turn(public), "discards": []}
        for play in _plays(view):
            play["cancelled"] = False
        if result and result["winners"]:
            ranks = [(thief["after_bill"], -thief["heat"]) for thief in public["thieves"]]
            for score, place in zip(result["scores"], places(ranks), strict=True):
                score["place"] = place


def _turn(public: Json) -> Json:
    if public["passes"] < 3:
        return {"kind": "pass", "number": public["passes"] + 1, "of": 3}
    return {"kind": "stage", "number": len(public["thieves"][0]["record"]) + 1, "of": 4}


def _plays(view: Json) -> list[Json]:
    public, private = view["public"], view["private"]
    plays = [play for thief in public["thieves"] for play in thief["record"] + thief["last_record"]]
    if public["last_stage"]:
        plays += public["last_stage"]["plays"]
    if private and private["play"]:
        plays.append(private["play"])
    return plays


UPGRADES = (FromFirstRelease(),)
