import pytest
from pydantic import TypeAdapter, ValidationError

from app.tables.names import look_alike
from app.tables.record import PackRef, Seat, Table
from app.tables.seating import distinct_name
from app.web.inputs import ChatText, GuestName

as_name, as_chat = TypeAdapter(GuestName).validate_python, TypeAdapter(ChatText).validate_python

BLANK = [
    *"\u3164\uffa0\u115f\u2800\u034f\ufe0f\u17b4\u180b\u2065\u0301\ufffc\U0001d159\U000e0020",
    "\u115f\u1160",
    " \u3164\u200d\u3000\u202e",
]
WELCOME = [
    *["Zoë", "Łukasz", "Анна", "Αλέξης", "محمد", "שרה", "किरण", "สมชาย", "민수", "泥棒", "ᠪᠠᠲᠤ"],
    *["علی\u200cرضا", "ශ්\u200dරී", "?", "7", "\uf8ff"],
    *["👩\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈", "👍🏽", "🇵🇱", "🇵🇹", "1\ufe0f\u20e3", "\U0001fa77"],
]
ALIKE = [
    ("Ann", "\u0410nn"),
    ("Ann", "\u0391NN"),
    ("Ann", "Ａｎｎ"),
    ("Ann", "𝐀𝐧𝐧"),
    ("Ann", "A\u3164nn\u2800"),
    ("Ann", "Ann\u180b"),
    ("Ann Lee", "Ann\u3164Lee"),
    ("Ann Lee", "ann  lee"),
    ("Alice", "AIice"),
    ("Bob", "B0b"),
    ("Вера", "Bepa"),
    ("Юля", "ЮЛЯ"),
    ("Αλέξης", "ΑΛΈΞΗΣ"),
    ("José", "Jose\u0301"),
    ("O'Neil", "O’Neil"),
    ("Strauß", "STRAUSS"),
    ("❤", "❤\ufe0f"),
]
APART = [
    ("Ann", "Anna"),
    ("Ann 2", "Ann 3"),
    ("Ali", "All"),
    ("José", "Jose"),
    ("Лена", "Лина"),
    ("किरण", "करण"),
    ("👍", "👍🏽"),
]


@pytest.mark.parametrize("text", BLANK, ids=ascii)
@pytest.mark.parametrize("check", [as_name, as_chat], ids=["name", "chat"])
def test_what_looks_blank_is_refused(check, text):
    with pytest.raises(ValidationError, match="one visible character"):
        check(text)


@pytest.mark.parametrize("name", WELCOME, ids=ascii)
def test_a_name_in_any_script_is_kept_as_written_and_is_like_no_other(name):
    assert as_name(name) == name
    assert [other for other in WELCOME if look_alike(name, other)] == [name]


def test_a_name_is_shown_in_the_order_of_its_letters():
    assert as_name("\u202ennA") == "nnA"
    assert as_name("\u202a Ann\u202c\u2069") == "Ann"


@pytest.mark.parametrize(("name", "other"), ALIKE + APART, ids=ascii)
def test_names_are_alike_if_they_look_it(name, other):
    assert look_alike(name, other) == look_alike(other, name) == ((name, other) in ALIKE)


def test_a_blank_name_that_the_first_release_let_in_gets_a_seat_that_can_be_read():
    table = Table(
        id="t",
        game="heat",
        created_at=0,
        host="",
        seats=[Seat("Guest")],
        pack=PackRef("", "", True),
        rules_version=1,
    )
    assert distinct_name(table, "\u3164") == "Guest 2"
