"""Cases, genders, plurals and lists, and what happens without a translation."""

from app.engine import all_of, named, printed, say, say_n, verbatim
from app.games import GAMES
from app.languages.reader import Reader

GERMAN = """
msgctxt "pack"
msgid "the Lion"
msgstr "der Löwe |acc=den Löwen |dat=dem Löwen |gender=m"

msgid "the {beast}, asleep"
msgstr "{beast:*}, schlafend"

msgid "{who} feeds {whom}, who eats."
msgstr "{who:cap} füttert {whom:acc}, {whom?f=die/m=der} frisst."

#, fuzzy
msgid "Stale"
msgstr "Alt"

msgid "Pay {amount}"
msgstr "Zahle {betrag}"
"""
LION = printed("the Lion")


def feeds(who, whom):
    return say("{who} feeds {whom}, who eats.", who=who, whom=whom)


def test_a_noun_takes_the_case_that_its_sentence_asks_for_and_a_name_takes_none(catalog):
    catalog("de", GERMAN)
    read = Reader("de").say
    assert read(feeds(LION, LION)) == "Der Löwe füttert den Löwen, der frisst."
    assert read(feeds(named(1), verbatim("the Lion"))) == "{seat:1} füttert the Lion, der frisst."
    asleep = say("the {beast}, asleep", beast=LION)
    assert "füttert den Löwen, schlafend und {seat:2}," in read(
        feeds(LION, all_of([asleep, named(2)]))
    )


def test_a_missing_stale_or_unsound_entry_falls_back_to_english(catalog):
    catalog("de", GERMAN)
    read = Reader("de").say
    assert [read(say("New")), read(say("Stale"))] == ["New", "Stale"]
    assert read(say("Pay {amount}", amount=2.5)) == "Pay 2,5"


def test_a_hosts_pack_is_read_as_it_was_written(catalog):
    catalog("de", GERMAN)
    assert Reader("de", GAMES["heat"], house_pack=False).say(LION) == "the Lion"


def test_an_article_merges_with_the_word_before_it_but_a_name_does_not(catalog):
    catalog(
        "es",
        """
msgctxt "grammar"
msgid "contractions"
msgstr "de el=del, a el=al"

msgctxt "pack"
msgid "the Lion"
msgstr "el León |gender=m"

msgid "To {one} from {other}"
msgstr "A {one} de {other}"
""",
    )
    sent = say("To {one} from {other}", one=LION, other=verbatim("el Niño"))
    assert Reader("es").say(sent) == "Al León de el Niño"


def test_a_language_has_as_many_plurals_as_it_needs(catalog):
    catalog(
        "pl",
        """
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "jedna karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"
""",
        "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)",
    )
    cards = (say_n("{count} card", "{count} cards", count=count) for count in (1, 3, 12, 22))
    assert [*map(Reader("pl").say, cards)] == ["jedna karta", "3 karty", "12 kart", "22 karty"]
