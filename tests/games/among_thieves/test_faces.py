"""What the catalog gives a page to draw cards with."""

from textwrap import wrap

import pytest

from app.engine.pack_check import check_pack
from app.engine.pack_text import PackError
from app.engine.packs import key_of
from app.games import GAMES
from tests.games.among_thieves.table import CORVID, FIRST_PACK, PARAGON

RULES = GAMES["among-thieves"]


def faces(pack=RULES.house_pack):
    return {face.key: face for face in RULES.catalog(pack)}


def edited(*changes):
    source = RULES.house_pack_source.decode()
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    return faces(check_pack(source.encode(), GAMES))


def line(face):
    return " ".join(f"{i.sign}{'' if i.count is None else i.count}{i.name}" for i in face.icons)


def test_every_name_fits_two_lines_of_ten_letters():
    for face in faces().values():
        lines = wrap(face.name, 10, break_long_words=False)
        assert len(lines) <= 2, face.name
        assert max(map(len, lines)) <= 10, face.name


@pytest.mark.parametrize("pack", [RULES.house_pack, FIRST_PACK], ids=["house", "first"])
def test_each_event_and_ending_has_its_own_picture_and_icons(pack):
    drawn = [face for key, face in faces(pack).items() if key in pack.event or pack.ending(key)]
    assert [face.picture for face in drawn] == [key_of(face.name) for face in drawn]
    assert len({line(face) for face in drawn}) == len(drawn) == 28


def test_icons_say_who_and_then_what():
    assert line(faces()["protection-racket"]) == "heistmaster −1honor ↓honor −3coin"
    assert line(faces()["open-season"]) == "next ×3betray"
    assert line(faces(FIRST_PACK)["leaked-recording"]) == "promise betray −1honor −3coin"
    assert line(faces(FIRST_PACK)[f"{PARAGON}/end"]) == "out <coin win ↑honor"


def test_a_hosts_card_names_a_picture_or_gets_one_that_fits():
    cards = edited(
        ('"Hush Money"', '"Windfall"\npicture = "Friends in Low Places"'),
        ('"Firewall"', '"Bad Luck"'),
        ('"Marked Bills"', '"Slim Times"'),
        ('"Forensic Audit"', '"Raid"'),
        ('"Hostile Takeover"', '"Coup", picture = "blackout"'),
    )
    keys = "windfall", "bad-luck", "slim-times", f"{CORVID}/end", f"{PARAGON}/end"
    pictures = "friends-in-low-places", "firewall", "marked-bills", "forensic-audit", "blackout"
    assert tuple(cards[key].picture for key in keys) == pictures


def test_an_unknown_picture_is_refused_with_the_likely_one():
    with pytest.raises(PackError, match=r"Hush Money.*picture.*Did you mean 'firewall'"):
        edited(('"Hush Money"', '"Hush Money"\npicture = "firewal"'))
