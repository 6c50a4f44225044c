"""A game's lessons still play, and its rulebook covers all that a player is asked."""

from collections.abc import Collection

from app.engine.ruleset import AnyRuleset
from app.teaching.lessons import FIRST, LONGEST_ADVICE, Lesson, LessonError, lessons_of, rehearse
from app.teaching.pictures import pictures_of
from app.teaching.rulebook import Node, rulebook_of

LONGEST_TIP = 100
"""Two lines under the stage of a small phone."""


def check_lesson(rules: AnyRuleset, lesson: Lesson) -> None:
    try:
        *_, (game, _) = rehearse(rules, lesson)
    except LessonError as error:
        raise AssertionError(f"“{lesson.title}” is broken. {error}") from None
    assert not game.result, "A lesson leaves a game to play on with."
    for step in lesson.steps:
        assert len(step.say) <= LONGEST_ADVICE, f"Too long for the coach: {step.say}"

    assert not lesson.moves_of(lesson.steps[-1]), "The last step is the coach's farewell."


def check_teaching(rules: AnyRuleset, kinds: Collection[str]) -> None:
    """`kinds` are those of every prompt that the game has."""
    assert FIRST in lessons_of(rules), f"There is no lessons/{FIRST}.toml."
    for lesson in lessons_of(rules).values():
        check_lesson(rules, lesson)
    book = rulebook_of(rules)
    ids = [section.id for section in book.sections]
    assert len(set(ids)) == len(ids), "Two sections have one title."
    assert not (untaught := set(kinds) - book.guide.tips.keys()), f"No tip: {sorted(untaught)}"
    for tip in book.guide.tips.values():
        assert 0 < len(tip) <= LONGEST_TIP, f"A tip has 1 to {LONGEST_TIP} characters: {tip}"
    assert book.guide.terms, "There is no glossary."
    assert all(book.guide.terms.values()), "A term of the glossary has no meaning after a colon."
    known = {
        "a": {f"#{one}" for one in ids},
        "picture": {*pictures_of(rules), "stage"},
        "cards": {card.key for card in rules.catalog(rules.house_pack)},
    }
    for section in book.sections:
        for node in section.body:
            _check_references(node, known)


def _check_references(node: Node, known: dict[str, set[str]]) -> None:
    if isinstance(node, list):
        tag, attributes, *children = node
        for name in attributes.get("of") or ([attributes["href"]] if tag == "a" else []):
            assert name in known[tag], f"The rulebook names “{name}”, which is not there."
        for child in children:
            _check_references(child, known)
