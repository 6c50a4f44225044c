"""What a page is given to draw a card with."""

import pytest

from app.engine.pack_check import check_pack
from app.engine.pack_text import PackError
from app.games import GAMES
from app.games.heat.pack.pictures import PICTURES
from tests.games.heat.table import FIRST_PACK, RULES

HOUSE = {face.key: face for face in RULES.house_pack.catalog()}


def hosts_card(effects, more=""):
    card = f'[[cards]]\nname = "Mine"\nkind = "muscle"\ncopies = [1, 1, 1]\neffects = [{effects}]\n'
    return check_pack(RULES.house_pack_source + (card + more).encode(), GAMES).catalog()[-1]


def line(face):
    return " ".join(f"{i.sign}{'' if i.count is None else i.count}{i.name}" for i in face.icons)


def test_every_design_of_today_and_of_the_first_release_has_its_own_picture():
    faces = [*HOUSE.values(), *FIRST_PACK.catalog()]
    assert all(face.picture == face.key for face in faces)
    assert {face.key for face in faces} == set(PICTURES)


def test_a_house_card_fits_a_phone_and_no_two_read_alike():
    assert all(2 <= len(face.icons) <= 4 for face in HOUSE.values())
    assert len({line(face) for face in HOUSE.values()}) == len(HOUSE)
    names = [face.name.split() for face in HOUSE.values()]
    # The rulebook names this one.
    assert [word for name in names for word in name if len(word) > 10] == ["Interrogation"]


@pytest.mark.parametrize(
    ("key", "icons"),
    [
        ("bank-job", "+13coin +2flame ?clash +4coin"),
        ("heavy", "+4coin ×muscle +1flame"),
        ("stick-up", "mark ?job 9steal"),
        ("pickpocket", "mark 3steal −1card"),
        ("interrogation", "−1flame mark 1steal ×flame"),
        ("tip-off", "−1flame rivals ?job +2flame"),
        ("lookout", "+2coin ?mark cancel"),
    ],
)
def test_a_line_of_icons(key, icons):
    assert line(HOUSE[key]) == icons


GAIN = '{ phase = "B", verb = "gain", amount = 2, when = "alone" }'


def test_a_hosts_card_names_a_picture_or_gets_one_that_fits():
    assert hosts_card(GAIN, 'picture = "Master Plan"').picture == "master-plan"
    assert (hosts_card(GAIN).picture, line(hosts_card(GAIN))) == ("heavy", "?0clash +2coin")
    assert hosts_card(GAIN + ', { phase = "C", verb = "steal", amount = 1 }').picture == "stick-up"


@pytest.mark.parametrize(
    ("effects", "more", "fault"),
    [
        (GAIN, 'picture = "bank-jb"', "'bank-jb' is not known here. Did you mean 'bank-job'?"),
        ('{ phase = "A", verb = "cancel", per = "record" }', "", "cannot be multiplied"),
        ('{ phase = "B", verb = "copy", amount = 5 }', "", "'B' is not known here"),
    ],
)
def test_a_fault_is_named(effects, more, fault):
    with pytest.raises(PackError) as refusal:
        hosts_card(effects, more)
    assert "“Mine”" in str(refusal.value)
    assert fault in str(refusal.value)
