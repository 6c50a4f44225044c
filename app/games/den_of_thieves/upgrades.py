"""From each version of what Den of Thieves stores to the next."""

from app.engine import Upgrade
from app.engine.upgrades import Json


class SentencesAsFacts(Upgrade):
    """Version 1 kept English in its state and steps. What no fact can replace is kept as it is."""

    def saved(self, saved: Json) -> None:
        state = saved["state"]
        state["lore"] = {card: [*map(_untyped, lines)] for card, lines in state["lore"].items()}
        if state["scene"]:
            _stakes(state["scene"], state["cells"])
            _scene(state["scene"], state["thieves"])
        for step in saved["steps"]:
            _step(step, state)

    def view(self, view: Json) -> None:
        """Nothing in version 1 was at stake, so all that tells of the stakes is empty."""
        public = view["public"]
        stakes = {"alarm": 0, "watch": 0, "tries_left": 0, "edges": [], "ending": None}
        scene = public["scene"]
        dealing = "house" if not scene or scene["dealer"] is None else "rotating"
        public |= stakes | {"dealing": dealing, "correctable": []}
        for bond in (bond for thief in public["thieves"] for bond in thief["bonds"]):
            bond["label"] = bond["name"]
        if view["private"] is not None:
            view["private"] |= {"role": "thief", "duty": ""}
        if scene:
            part = min(scene["overcome"], 2) if scene["heist"] else None
            scene |= {"part": part, "approaches": [], "prospects": [], "find": None, "wish": None}
            for draw in scene["draws"]:
                draw |= {"maybes": [], "against": 0, "against_cards": []}
            if scene["obstacle"]:
                scene["obstacle"] |= {"needs": 1, "hinders": 0, "wins": "", "costs": ""}


def _untyped(text: str) -> Json:
    return {"type": "untyped", "text": text}


def _scene(scene: Json, thieves: list[Json]) -> None:
    scene["brief"] = [[_untyped(text)] for text in scene["brief"]]
    for draw in scene["draws"]:
        own = 4 if draw["move"] in ("case", "eyeball", "size_up", "sight") else 2
        for number, ask in enumerate(draw["asks"]):
            text = ask.pop("text")
            written = text if number >= own else ""
            ask["question"] = {"move": draw["move"], "number": number, "written": written}
    if obstacle := scene["obstacle"]:
        # It was posed to the first of the cast who stood then, and who may be out by now.
        cast = [thieves[one] for one in scene["cast"]]
        text = obstacle["text"].casefold()
        thief = next((one for one in cast if one["name"].casefold() in text), cast[0])
        actor = {key: thief[key] for key in ("id", "seat", "name", "card")}
        scene["obstacle"] = {
            "actor": actor,
            "trouble": obstacle["number"],
            "card": obstacle["card"],
        }


def _stakes(scene: Json, cells: list[list[str]]) -> None:
    """A success keeps what it had won, and a move under way counts against the trouble."""
    scene["earned"] = list(cells[scene["at"]]) if scene["successes"] else []
    fitting = scene["obstacle"]["moves"] if scene["obstacle"] else []
    for draw in scene["draws"][:1]:
        aimed_at_a_thief = draw["mark"] is not None or draw["resisting"] is not None
        draw["faces"] = draw["move"] in fitting and not aimed_at_a_thief


def _step(step: Json, state: Json) -> None:
    match step["step"]:
        case "Objection":
            step["doubtful"] = [option["value"] for option in step["doubtful"]]
        case "Shift":
            step["goal"] = _goal(step.pop("why"), state)
        case "Drawn":
            how = step.pop("how")
            step["goal"] = None if step.pop("leaving") else _goal(how, state)
        case "Reading" if step["occasion"] == "reunion":
            step["person"] = state["remembered"][step["card"]]
        case "Reading" if step["occasion"] == "meeting":
            entered = [one for one in state["scene"]["done"] if one.startswith("entered/")]
            step["person"] = entered[-1].removeprefix("entered/")


def _goal(phrase: str, state: Json) -> Json:
    kinds = {
        "into the Wasteland": "wasteland",
        "out into the street": "street",
        "towards the Big Score": "big_score",
    }
    if phrase in kinds:
        return {"kind": kinds[phrase]}
    name = phrase.partition("towards ")[2]
    is_thief = any(thief["name"] == name for thief in state["thieves"])
    return {"kind": "thief" if is_thief else "card", "name": name}


UPGRADES = (SentencesAsFacts(),)
