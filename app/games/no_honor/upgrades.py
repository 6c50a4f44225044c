"""From each version of what No Honor Among Thieves stores to the next."""

import re

from app.engine import Upgrade
from app.engine.packs import key_of
from app.engine.upgrades import Json


class SentencesToFacts(Upgrade):
    """Version 1 kept a play's target as its option's value and label, and some sentences."""

    def saved(self, saved: Json) -> None:
        state = saved["state"]
        plays = list(state["chain"])
        for step in saved["steps"]:
            match step["step"]:
                case "PickDie":
                    plays.append(step["play"])
                case "Complications":
                    plays += step["declared"]
                case "Priority":
                    plays += step["plays"]
                case "Terms":
                    step["obstacle"] = _obstacle(step.pop("fault"))
        for play in plays:
            play["target"] = _target(state, play["target"], play.pop("aim"))
        if old := state["outcome"]:
            settlement = _untyped(old["title"]) | {"verdict": old["verdict"], "takes": old["takes"]}
            notes = [_untyped(note) for note in old["notes"]]
            state["outcome"] = {"number": old["number"], "settlement": settlement, "notes": notes}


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
    piles = [state[pile] for pile in ("characters", "novices", "pool", "jail", "graveyard")]
    piles += [player["crew"] for player in state["players"]]
    cards = {member["id"]: member["card"] for pile in piles for member in pile}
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
