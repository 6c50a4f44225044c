"""The thirteen moves, the four characteristics and the special bonuses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.engine import CardFace, Words, lines, say
from app.engine.words import Arguments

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
RATING_NAMES = {
    "danger": say("danger"),
    "magic": say("magic"),
    "persuasion": say("persuasion"),
    "stealth": say("stealth"),
    "bond": say("your bond"),
    "trust": say("their trust in you"),
    "harm": say("harm"),
    "curse": say("curse"),
}

DEEDS = {
    "conceal": say("Do it unseen"),
    "danger": say("Risk your neck"),
    "manipulate": say("Talk somebody round"),
    "spell": say("Wrestle with magic"),
    "case": say("Look the place over"),
    "eyeball": say("Read somebody"),
    "size_up": say("Weigh up what is going on"),
    "sight": say("Look for magic"),
}
"""Each move as a thing that a thief does, where no trouble words it better."""


@dataclass(frozen=True, slots=True)
class MoveQuestion:
    text: Words
    good: Words | None = None
    bad: Words | None = None
    price: str = ""
    """The list of consequences that is used when it goes unanswered."""
    hope: bool | None = None
    """Whether the thief hopes for a yes. A question that studies has no such reply."""


@dataclass(frozen=True, slots=True)
class Move:
    name: Words
    draws: str
    """The rating that says how many cards are drawn."""
    trigger: Words
    attempt: Callable[[Arguments], Words] | None = None
    """How the log tells that a thief makes it. Harm and curses have events of their own."""
    questions: tuple[MoveQuestion, ...] = ()
    crux: int = 0
    """The question that says whether the move came off."""
    second_only: Words | None = None
    """The outcome, where it is a special one, of settling the second question alone."""


def _asking(*texts: Words) -> tuple[MoveQuestion, ...]:
    return tuple(map(MoveQuestion, texts))


MOVES = {
    "conceal": Move(
        say("Conceal"),
        "stealth",
        say("Hide what you are doing."),
        lambda facts: say("{actor:cap} tries to go unseen.", facts),
        (
            MoveQuestion(
                say("Does anyone find out?"),
                good=say("Nobody finds out."),
                bad=say("Somebody notices."),
                hope=False,
            ),
            MoveQuestion(
                say("Does it cost you?"),
                good=say("It costs nothing."),
                bad=say("It has a price."),
                price="cost",
                hope=False,
            ),
        ),
        second_only=say("Somebody notices before anything is gained, but in good time to run."),
    ),
    "danger": Move(
        say("Danger"),
        "danger",
        say("Take a risk with life or limb."),
        lambda facts: say("{actor:cap} takes the risk.", facts),
        (
            MoveQuestion(
                say("Do you do it?"),
                good=say("It is done."),
                bad=say("It is not done."),
                hope=True,
            ),
            MoveQuestion(
                say("Do you get away with it?"),
                good=say("There is no reckoning."),
                bad=say("There is a reckoning."),
                price="reckoning",
                hope=True,
            ),
        ),
        second_only=say("It is not done, but there is time to pull back and think again."),
    ),
    "manipulate": Move(
        say("Manipulate"),
        "persuasion",
        say("Charm somebody, or lie to them."),
        lambda facts: say("{actor:cap} tries charm and lies.", facts),
        (
            MoveQuestion(
                say("Are you convincing?"),
                good=say("The act is believed."),
                bad=say("The act is seen through."),
                hope=True,
            ),
            MoveQuestion(
                say("Are you motivating?"),
                good=say("They do as they are asked."),
                bad=say("They will not budge."),
                hope=True,
            ),
        ),
        crux=1,
        second_only=say("They do it if it is quick, and see through the act a moment later."),
    ),
    "spell": Move(
        say("Spell"),
        "magic",
        say("Wrestle with a spell: cast it, bend it or resist it."),
        lambda facts: say("{actor:cap} grapples with magic.", facts),
        (
            MoveQuestion(
                say("Are you affected?"),
                good=say("The spell obeys."),
                bad=say("The spell has its own way."),
                hope=False,
            ),
            MoveQuestion(
                say("Is anyone else affected?"),
                good=say("It touches only whom it should."),
                bad=say("It spills where it should not."),
                price="spill",
                hope=False,
            ),
        ),
    ),
    "case": Move(
        say("Case the joint"),
        "stealth",
        say("Study a place."),
        lambda facts: say("{actor:cap} cases the joint.", facts),
        _asking(
            say("What went on here earlier?"),
            say("Which is the best way in or out?"),
            say("What is hidden or amiss?"),
            say("Where are the valuables?"),
        ),
    ),
    "eyeball": Move(
        say("Eyeball a mark"),
        "persuasion",
        say("Study a person."),
        lambda facts: say("{actor:cap} eyeballs a mark.", facts),
        _asking(
            say("What would make them do it?"),
            say("Where are they vulnerable?"),
            say("What do they want?"),
            say("What are they worth?"),
        ),
    ),
    "size_up": Move(
        say("Size up a con"),
        "danger",
        say("Study a scheme or a tight spot."),
        lambda facts: say("{actor:cap} sizes things up.", facts),
        _asking(
            say("How do I get in on it, or out of it?"),
            say("How might it go wrong?"),
            say("What do they stand to gain?"),
            say("What is the worst threat?"),
        ),
    ),
    "sight": Move(
        say("Use the Sight"),
        "magic",
        say("Look at the magic in things."),
        lambda facts: say("{actor:cap} opens the Sight.", facts),
        _asking(
            say("How is this magic undone?"),
            say("What is it capable of?"),
            say("What here is enchanted?"),
            say("Where does it come from?"),
        ),
    ),
    "get_help": Move(
        say("Get help"),
        "bond",
        say("Call on somebody you have a bond with, as you make a move."),
        lambda facts: say("{actor:cap} calls on {ally}.", facts),
        (
            MoveQuestion(
                say("Do they help you?"),
                good=say("Help comes."),
                bad=say("No help comes."),
                hope=True,
            ),
            MoveQuestion(
                say("Are they put in danger?"),
                good=say("They stay safe."),
                bad=say("It puts them in danger."),
                price="ally",
                hope=False,
            ),
        ),
    ),
    "help": Move(
        say("Help"),
        "trust",
        say("Back up the move of a thief in your scene."),
        lambda facts: say("{actor:cap} lends a hand.", facts),
        (
            MoveQuestion(
                say("Do you help them?"),
                good=say("It helps."),
                bad=say("It is no use."),
                hope=True,
            ),
            MoveQuestion(
                say("Are you put in danger?"),
                good=say("It draws no danger."),
                bad=say("It draws danger."),
                price="exposure",
                hope=False,
            ),
        ),
    ),
    "hinder": Move(
        say("Hinder"),
        "trust",
        say("Spoil the move of a thief in your scene."),
        lambda facts: say("{actor:cap} plays false.", facts),
        (
            MoveQuestion(
                say("Do they fall for it?"),
                good=say("The trick works."),
                bad=say("The trick fails."),
                hope=True,
            ),
            MoveQuestion(
                say("Does it come back on you now?"),
                good=say("Nothing can be done about it yet."),
                bad=say("It rebounds at once."),
                price="exposure",
                hope=False,
            ),
        ),
    ),
    "harm": Move(
        say("Suffer harm"),
        "harm",
        say(
            "Harm rises by 1, then you draw it. One answer: you falter. "
            "Two: you are out of the scene. Three: you die."
        ),
    ),
    "curse": Move(
        say("Be cursed"),
        "curse",
        say(
            "Curse rises by 1, then you draw it. One answer: you falter. "
            "Two: madness ends the scene. Three: it never lifts."
        ),
    ),
}


class Bonus(NamedTuple):
    """One more card for a move, in one circumstance."""

    move: Virtue
    name: Words


BONUSES = {
    "revenge": Bonus("danger", say("Danger, for revenge")),
    "escape": Bonus("danger", say("Danger, to escape")),
    "treasure": Bonus("danger", say("Danger, to lay hands on treasure")),
    "casting": Bonus("spell", say("Magic, while the spell is being cast")),
    "unbinding": Bonus("spell", say("Magic, to get free of a spell")),
    "thieving": Bonus("spell", say("Magic, when the spell helps a theft")),
    "forgery": Bonus("manipulate", say("Persuasion, with fakes and forgeries")),
    "innocence": Bonus("manipulate", say("Persuasion, to look innocent to the law")),
    "wealthy": Bonus("manipulate", say("Persuasion, on the rich")),
    "night": Bonus("conceal", say("Stealth, by night")),
    "burglary": Bonus("conceal", say("Stealth, to break in")),
    "ambush": Bonus("conceal", say("Stealth, to lay an ambush")),
}


def bonuses_for(stats: list[str]) -> list[str]:
    return [key for key, bonus in BONUSES.items() if MOVES[bonus.move].draws in stats]


def move_faces() -> list[CardFace]:
    return [_move_face(key, move) for key, move in MOVES.items()]


def _move_face(key: str, move: Move) -> CardFace:
    rating, text = RATING_NAMES[move.draws], [move.trigger]
    if key in HORSEMEN:
        text.append(say("Draw {rating}. Each answer asks one question:", rating=rating))
    elif move.questions:
        text.append(say("Draw {rating}. Each answer settles one question:", rating=rating))
    text += [question.text for question in move.questions]
    hopes = [question.hope for question in move.questions if question.hope is not None]
    on_the_sheet = move.draws in (*STATS, *WOUNDS)
    facts = {
        "draws": move.draws if on_the_sheet else rating,
        "hopes": hopes or None,
        "questions": [question.text for question in move.questions],
    }
    return CardFace(key, move.name, say("Moves"), lines(text), facts=facts)


def bonus_faces() -> list[CardFace]:
    group, text = say("Special bonuses"), say("Draw one more card when this applies.")
    return [CardFace(key, bonus.name, group, text) for key, bonus in BONUSES.items()]
