"""From each version of what No Honor Among Thieves stores to the next."""

import re

from msgspec import convert, to_builtins

from app.engine import Upgrade
from app.engine.packs import key_of
from app.engine.upgrades import Json
from app.games.no_honor.pack.skills import shortfall
from app.games.no_honor.pack.targets import Target
from app.games.no_honor.state import PLANNING
from app.games.no_honor.view import Aim


class SentencesToFacts(Upgrade):
    """Version 1 kept a play's target as its option's value and label, and some sentences.

    Its views had no sums, and a heist's terms lay in several fields.
    """

    def saved(self, saved: Json) -> None:
        state = saved["state"]
        plays, turn = list(state["chain"]), state["turn"]
        turn["offers"] = {turn["seat"]: turn["offers"]}
        if heist := state["heist"]:
            heist["allies"] = _allies(heist)
        for step in saved["steps"]:
            match step["step"]:
                case "PickDie":
                    plays.append(step["play"])
                case "Complications":
                    plays += step["declared"]
                case "Priority":
                    coins = step["coins"]
                    state["queue"] = sorted(step.pop("plays"), key=lambda play: coins[play["seat"]])
                    plays += state["queue"]
                case "Terms" if obstacle := _obstacle(step.pop("fault")):
                    step["sent_back"] = {turn["seat"]: {"answer": {}, "obstacle": obstacle}}
        for play in plays:
            play["target"] = _target(state, play["target"], play.pop("aim"))
        if old := state["outcome"]:
            settlement = _untyped(old["title"]) | {"verdict": old["verdict"], "takes": old["takes"]}
            notes = [_untyped(note) for note in old["notes"]]
            state["outcome"] = {"number": old["number"], "settlement": settlement, "notes": notes}

    def view(self, view: Json) -> None:
        public = view["public"]
        for member in _members(public):
            member["spent"] = False
        for play in public["chain"]:
            target = _target(public, play["target"], play["aim"])
            play["aimed"] = target and to_builtins(Aim.at(convert(target, Target)))
        for standing in public["standings"]:
            standing |= {
                "short": shortfall(standing["have"], standing["need"]),
                "lines": [],
                "fits": {},
            }
        if heist := public["heist"]:
            _upgrade_heist(public, heist)
        if outcome := public["outcome"]:
            outcome |= {"leader": None, "objective": None, "haul": 0}
            outcome |= {"posts": [], "ledger": [], "harms": []}
        public |= {"open_offer": _open_offer(public["offers"]), "declared": []}
        if view["private"]:
            view["private"] |= {"giving": [], "objection": "", "barred": {}}


def _open_offer(offers: list[Json]) -> int | None:
    """The first that has yet to be written, or failing that to be answered."""

    def written(offer: Json) -> bool:
        goods = ("coins", "members", "treasures", "schemes")
        return any(offer[side][what] for side in ("offered", "asked") for what in goods)

    unsettled = [n for n, offer in enumerate(offers) if not offer["agreed"]]
    return min(unsettled, key=lambda n: written(offers[n]), default=None)


def _upgrade_heist(public: Json, heist: Json) -> None:
    haul = 0 if heist["job"] is None else public["jobs"][heist["job"]]["coins"]
    heist |= {
        "allies": [{"seat": seat, **ally} for seat, ally in sorted(_allies(heist).items())],
        "haul": haul,
        "keeps": haul - sum(heist["shares"].values()),
        "short": sum(standing["short"] for standing in public["standings"]),
    }


def _allies(heist: Json) -> dict[int, Json]:
    """A refusal was kept after its share had been forgotten."""

    def ally(seat: int) -> Json:
        price = heist["demands"].get(str(seat))
        answer = "demand" if price else "pending"
        if seat in heist["refused"]:
            answer = "refuse"
        elif seat in heist["joined"] or heist["phase"] not in PLANNING:
            answer = "join"
        coins, treasure = heist["shares"].get(str(seat), 0), heist["treasure_to"] == seat
        return {"coins": coins, "treasure": treasure, "answer": answer, "price": price}

    return {seat: ally(seat) for seat in heist["party"][1:] + heist["refused"]}


def _members(table: Json) -> list[Json]:
    """Of a state or of a public view, which has bosses for players and no deck."""
    piles = [table.get(pile, []) for pile in ("characters", "novices", "pool", "jail", "graveyard")]
    piles += [player["crew"] for player in table.get("players") or table["bosses"]]
    return [member for pile in piles for member in pile]


def _untyped(text: str) -> Json:
    return {"kind": "untyped", "text": text}


def _seat_in(text: str) -> int | None:
    named = re.match(r"\{seat:(\d)\}", text)
    return int(named[1]) if named else None


def _obstacle(fault: str) -> Json | None:
    endings = {
        "change hands": "empty",
        "than they have": "overdrawn",
        "Characters": "crew_limit",
        "hand limit": "hand_limit",
    }
    whys = (why for ending, why in endings.items() if fault.endswith(ending))
    return {"why": next(whys), "seat": _seat_in(fault)} if fault else None


def _target(state: Json, value: str, label: str) -> Json | None:
    seat = _seat_in(label)
    cards = {member["id"]: member["card"] for member in _members(state)}
    jobs = {str(place): job for place, job in enumerate(state["jobs"])}
    match value.split("/"):
        case [""]:
            return None
        case [slot, member, skill]:
            card = cards[member] if member else state["heist"]["posts"][int(slot)]["defense"]
            where = {"slot": int(slot), "member": member, "seat": seat}
            return {"type": "skill", "skill": skill, "card": card, **where}
        case [job, slot]:
            card = jobs[job]["defenses"][int(slot)]
            return {"type": "defense", "job": int(job), "slot": int(slot), "card": card}
    if label == f"{{seat:{value}}}":
        return {"type": "rival", "seat": seat}
    if value in jobs and jobs[value]["card"] == key_of(label):
        return {"type": "job", "job": int(value), "card": jobs[value]["card"]}
    if value in cards:
        return {"type": "character", "member": value, "card": cards[value], "seat": seat}
    return {"type": "discard", "card": value}


UPGRADES = (SentencesToFacts(),)
