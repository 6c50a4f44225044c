"""Reading a rulebook, and the checks that keep a lesson true."""

import pytest
from pydantic import ValidationError
from typer.testing import CliRunner

from app.cli.main import cli
from app.games import GAMES
from app.teaching.lessons import FIRST, Step, lessons_of
from app.teaching.rulebook import read_rulebook
from app.testing import check_teaching
from app.testing.teaching import check_lesson

HEAT = GAMES["heat"]

BOOK = """\
# Dice

Roll <b>well</b>, see [the end](#the-end) and [packs](../packs.md).

## The end

> **Example.** Two
> sixes win.

- **House rule.** No dice on the floor.

<!-- tip: bid call | Bid high. -->
<!-- picture: cups stage | The cups. -->

## Glossary

- **pip**: A dot: one of six.

---

Only for the manual.
"""


def test_a_rulebook_is_read_into_sections_tips_and_terms():
    book = read_rulebook(BOOK)
    title, end, _ = book.sections
    link = ["a", {"href": "#the-end"}, "the end"]
    assert title.body == [["p", {}, "Roll ", "well", ", see ", link, " and ", "packs", "."]]
    example, rules, picture = end.body
    assert example[:2] == ["blockquote", {"class": "example"}]
    assert rules[2][:2] == ["li", {"class": "house-rule"}]
    assert picture == ["picture", {"of": ["cups", "stage"]}, "The cups."]
    assert book.guide.model_dump() == {
        "sections": {"bid": "the-end", "call": "the-end"},
        "tips": {"bid": "Bid high.", "call": "Bid high."},
        "terms": {"pip": "A dot: one of six."},
    }
    assert "manual" not in book.model_dump_json()


def test_a_step_must_be_of_one_kind():
    with pytest.raises(ValidationError, match="not both"):
        Step(say="Go.", do={"kind": "a"}, moves=[{"seat": 1, "kind": "b"}])
    with pytest.raises(ValidationError, match="needs `say`"):
        Step(do={"kind": "a"})


def test_another_deal_breaks_a_lesson():
    with pytest.raises(AssertionError, match=r"is broken\. Step \d+"):
        check_lesson(HEAT, lessons_of(HEAT)[FIRST].model_copy(update={"seed": "another"}))


def test_a_card_that_pays_otherwise_breaks_a_lesson():
    richer = type(HEAT)()
    richer.house_pack_source = HEAT.house_pack_source.replace(b"amount = 9", b"amount = 7")
    assert richer.house_pack != HEAT.house_pack
    with pytest.raises(AssertionError, match=r"does not tell of “\$9”"):
        check_lesson(richer, lessons_of(HEAT)[FIRST])


def test_a_kind_of_prompt_without_a_tip_is_named():
    with pytest.raises(AssertionError, match=r"No tip: .*juggle"):
        check_teaching(HEAT, ["pass_card", "juggle"])


def test_an_author_sees_a_lesson_played_and_where_it_breaks():
    played = CliRunner().invoke(cli, ["lesson", "heat"])
    assert played.exit_code == 0
    assert "steals $9" in played.output
    assert 'seat = 0, kind = "pass_card"' in played.output
    broken = CliRunner().invoke(cli, ["lesson", "heat", "--seed", "another"])
    assert (broken.exit_code, "Step" in broken.stderr) == (1, True)
    assert "first-game" in CliRunner().invoke(cli, ["lesson", "heat", "second"]).stderr
