"""The thirteen moves, the four characteristics and the special bonuses."""

from dataclasses import dataclass
from typing import Literal

from app.engine import CardFace

Stat = Literal["danger", "magic", "persuasion", "stealth"]
Token = Literal["item", "spell", "companion", "location"]
Virtue = Literal["conceal", "danger", "manipulate", "spell"]
OwnMove = Literal["conceal", "danger", "manipulate", "spell", "case", "eyeball", "size_up", "sight"]

STATS: tuple[Stat, ...] = ("danger", "magic", "persuasion", "stealth")
VIRTUES: tuple[Virtue, ...] = ("conceal", "danger", "manipulate", "spell")
HORSEMEN = ("case", "eyeball", "size_up", "sight")
WOUNDS = ("harm", "curse")
TOKEN_FOR: dict[str, Token] = dict(
    zip(STATS, ("item", "spell", "companion", "location"), strict=True)
)


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    good: str = ""
    bad: str = ""
    price: str = ""
    """The list of consequences that is used when it goes unanswered."""
    hope: bool | None = None
    """Whether the thief hopes for a yes. A question that studies has no such reply."""


@dataclass(frozen=True, slots=True)
class Move:
    name: str
    draws: str
    trigger: str
    doing: str
    questions: tuple[Question, ...] = ()
    crux: int = 0
    """The question that says whether the move came off."""
    second_only: str = ""
    """The outcome, where it is a special one, of settling the second question alone."""


def _asking(*texts: str) -> tuple[Question, ...]:
    return tuple(map(Question, texts))


# A bar parts wordings that take turns, so that the story does not repeat itself.
MOVES = {
    "conceal": Move(
        "Conceal",
        "stealth",
        "Hide what you are doing.",
        "tries to go unseen|keeps to the shadows|waits for a turned back|makes no sound at all",
        (
            Question(
                "Does anyone find out?",
                "Nobody finds out.|Not a head turns.|No one is the wiser.",
                "Somebody notices.",
                hope=False,
            ),
            Question(
                "Does it cost you?",
                "It costs nothing.|No trace is left.",
                "It has a price.",
                "cost",
                hope=False,
            ),
        ),
        second_only="Somebody notices before anything is gained, but in good time to run.",
    ),
    "danger": Move(
        "Danger",
        "danger",
        "Take a risk with life or limb.",
        "takes the risk|goes at it headlong|trusts to nerve and knuckles|does the reckless thing",
        (
            Question(
                "Do you do it?",
                "It is done.|It comes off.|Somehow it works.",
                "It is not done.",
                hope=True,
            ),
            Question(
                "Do you get away with it?",
                "There is no reckoning.|Nothing comes of it but a racing heart.",
                "There is a reckoning.",
                "reckoning",
                hope=True,
            ),
        ),
        second_only="It is not done, but there is time to pull back and think again.",
    ),
    "manipulate": Move(
        "Manipulate",
        "persuasion",
        "Charm somebody, or lie to them.",
        "tries charm and lies|spins a tale|smiles, and starts talking|puts on an honest face",
        (
            Question(
                "Are you convincing?",
                "The act is believed.|It rings true.|Nobody doubts a word.",
                "The act is seen through.",
                hope=True,
            ),
            Question(
                "Are you motivating?",
                "They do as they are asked.|They come round.|That settles it.",
                "They will not budge.",
                hope=True,
            ),
        ),
        crux=1,
        second_only="They do it if it is quick, and see through the act a moment later.",
    ),
    "spell": Move(
        "Spell",
        "magic",
        "Wrestle with a spell: cast it, bend it or resist it.",
        "grapples with magic|takes hold of a spell|says the old words",
        (
            Question(
                "Are you affected?", "The spell obeys.", "The spell has its own way.", hope=False
            ),
            Question(
                "Is anyone else affected?",
                "It touches only whom it should.",
                "It spills where it should not.",
                "spill",
                hope=False,
            ),
        ),
    ),
    "case": Move(
        "Case the joint",
        "stealth",
        "Study a place.",
        "cases the joint",
        _asking(
            "What went on here earlier?",
            "Which is the best way in or out?",
            "What is hidden or amiss?",
            "Where are the valuables?",
        ),
    ),
    "eyeball": Move(
        "Eyeball a mark",
        "persuasion",
        "Study a person.",
        "eyeballs a mark",
        _asking(
            "What would make them do it?",
            "Where are they vulnerable?",
            "What do they want?",
            "What are they worth?",
        ),
    ),
    "size_up": Move(
        "Size up a con",
        "danger",
        "Study a scheme or a tight spot.",
        "sizes things up",
        _asking(
            "How do I get in on it, or out of it?",
            "How might it go wrong?",
            "What do they stand to gain?",
            "What is the worst threat?",
        ),
    ),
    "sight": Move(
        "Use the Sight",
        "magic",
        "Look at the magic in things.",
        "opens the Sight",
        _asking(
            "How is this magic undone?",
            "What is it capable of?",
            "What here is enchanted?",
            "Where does it come from?",
        ),
    ),
    "get_help": Move(
        "Get help",
        "your bond",
        "Call on somebody you have a bond with, as you make a move.",
        "calls on an ally",
        (
            Question("Do they help you?", "Help comes.", "No help comes.", hope=True),
            Question(
                "Are they put in danger?",
                "The ally stays safe.",
                "The ally is left in danger.",
                "ally",
                hope=False,
            ),
        ),
    ),
    "help": Move(
        "Help",
        "their trust in you",
        "Back up the move of a thief in your scene.",
        "lends a hand",
        (
            Question("Do you help them?", "It helps.", "It is no use.", hope=True),
            Question(
                "Are you put in danger?",
                "The helper stays safe.",
                "The helper is exposed.",
                "exposure",
                hope=False,
            ),
        ),
    ),
    "hinder": Move(
        "Hinder",
        "their trust in you",
        "Spoil the move of a thief in your scene.",
        "plays false",
        (
            Question("Do they fall for it?", "The trick works.", "The trick fails.", hope=True),
            Question(
                "Does it come back on you now?",
                "Nothing can be done about it yet.",
                "It rebounds at once.",
                "exposure",
                hope=False,
            ),
        ),
    ),
    "harm": Move(
        "Suffer harm",
        "harm",
        "Harm rises by 1, then you draw it. One answer: you falter. "
        "Two: you are out of the scene. Three: you die.",
        "is hurt",
    ),
    "curse": Move(
        "Be cursed",
        "curse",
        "Curse rises by 1, then you draw it. One answer: you falter. "
        "Two: madness ends the scene. Three: it never lifts.",
        "is cursed",
    ),
}

BONUSES: dict[str, tuple[Virtue, str]] = {
    "revenge": ("danger", "Danger, for revenge"),
    "escape": ("danger", "Danger, to escape"),
    "treasure": ("danger", "Danger, to lay hands on treasure"),
    "casting": ("spell", "Magic, while the spell is being cast"),
    "unbinding": ("spell", "Magic, to get free of a spell"),
    "thieving": ("spell", "Magic, when the spell helps a theft"),
    "forgery": ("manipulate", "Persuasion, with fakes and forgeries"),
    "innocence": ("manipulate", "Persuasion, to look innocent to the law"),
    "wealthy": ("manipulate", "Persuasion, on the rich"),
    "night": ("conceal", "Stealth, by night"),
    "burglary": ("conceal", "Stealth, to break in"),
    "ambush": ("conceal", "Stealth, to lay an ambush"),
}
"""Each gives one more card for a move, in one circumstance."""


def bonuses_for(stats: list[str]) -> list[str]:
    return [key for key, (move, _) in BONUSES.items() if MOVES[move].draws in stats]


def move_faces() -> list[CardFace]:
    def face(key: str, move: Move) -> CardFace:
        lines = [move.trigger]
        if move.questions:
            buys = "asks" if key in HORSEMEN else "settles"
            lines += [f"Draw {move.draws}. Each answer {buys} one question:"]
            lines += [question.text for question in move.questions]
        hopes = [question.hope for question in move.questions if question.hope is not None]
        facts = {"draws": move.draws, "hopes": hopes or None}
        return CardFace(key, move.name, "Moves", "\n".join(lines), facts=facts)

    return [face(key, move) for key, move in MOVES.items()]
