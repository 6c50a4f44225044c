"""Each card's name and kinds, and the gist of each row of its tables, in the book's order."""

import pytest

from app.games import GAMES
from app.games.den_of_thieves.cards import CODES

PACK = GAMES["den-of-thieves"].house_pack

NAMES = """
AD Market Instability: event | 2D A Butterfly Corpse: item | 3D A Stack of Papers: item
4D A Shipment of Luxury Goods: item | 5D The Golden Temple's Donation Box: item location
6D The Gambler: person | 7D Skeleton Keys: item | 8D A Prize Animal: item monster person
9D Auditions: event location | 10D A Fortune in Gold: item | JD Jacqueline: person
QD Elissa Nai: person | KD The Old Lion: person
AH Romance: event | 2H A Maze: location | 3H An Enchanted Mirror: item
4H The Legendary Sword: item | 5H The Nightingale's Tears: item | 6H The Honest Bookie: person
7H Magic Rope: item | 8H A Courtesan's Box of Keepsakes: item | 9H Daybreak: event
10H A Heart: item | JH Robin Red-Fellow: person | QH The Little Match Girl: person
KH Dr. Barton Fell: person
AC A Death in the Family: event | 2C The Race Track: event location | 3C The Bank: location
4C The Jockey Club: location | 5C The Bitter Sea: location
6C The Late Messenger: event item person | 7C The Smoke Dream: location
8C Autumn Festival: event location | 9C The House of Leaves and Flowers: location
10C The Thicket Edge: location | JC Stanislas: person | QC The Wolf-Blooded Girl: person
KC The Old Wolf: person
AS Rumours: event | 2S The Baker's Arms: location
3S Villemina's Instrument Shop: location person | 4S The Rat's Nest: location
5S The Opera House: location | 6S A Famous Painter: person | 7S The House of Tongue: location
8S The House of Fear Itself: location | 9S The Fights: event location | 10S The Pines: location
JS Detective Inspector Sala: person | QS Griselda, the Hollow Lady: person
KS A Terrible Monster: monster person
"""

# A card, how one of its tables is drawn, and a word from each row. What the card is comes first.
TABLES = """
AD number protest glut bank
2D suit last orange green blue
2D suit note glass jar velvet
3D suit alchemical love promissory map
4D number stolen road delivered
5D suit thief priests nobody matters
6D suit flash casino broke clockwork
7D suit Cerinthus arms rust knows
7D suit favour box manacles jail
8D suit racehorse hound lapdog bird
8D number thief courtesan merchant witch
9D suit orchestra ballet festival opera
10D number newspapers glimpse {card} killed
JD suit moneylender cult librarian bouzouki
QD suit barque wealthy ambassador markets
KD number fixing protection lieutenant bookie
KD suit job pub loafing wrecking
2H suit mirrors rooms hedges alleys
2H suit broke followed sack changed
4H suit forged spells ghosts history
5H suit coins perfume sapphires opal
6H number track Grub delicatessen crime
6H suit bookies good-looking thug urchins
7H suit walls burns air trusses
7H suit merchant thief pines Fear
8H suit Elissa grief Leaves mystery
10H suit clockwork glass flesh Griselda
JH suit thief honest woman informer
JH suit feuding love hiding rumours
QH suit matches witch half-sister gossip
QH suit thickest lake empty happened
KH suit Bear Black Old Prickly
KH suit size temper reason arms
KH number face friends secrets heart
KH number physician health offers murderer
2C suit championship greyhounds empty usual
4C number cards ballet lecture wrestling
4C suit forced parcel kitchen stakes
5C suit brewery water tavern backgammon
5C suit pirates dear trouble business
6C number saddle blade late astonishment
6C suit mark friend enemy enemies
7C suit bouncer artist leaves whispering
7C suit nobody despaired Fear famous
8C suit rich brawling hunted murder
9C suit farewell courtesan fetch message
10C number shack river woodcutter shrine
10C suit glint lovers body woodcutter
JC suit window restaurant alley crowd
JC suit carting guitar races graveyard
QC number hunting art help
QC suit rich musician shadow urchins
KC suit Score wife criminal informer
AS suit sell shocking deny gossip
AS suit sale shocking denies gossip
2S suit party kitchen foreigner police
3S suit best owner other charmed
4S number short cleaver octopus monkey
4S number sings bouzouki mimes toffee
4S suit pocket fight drink heart
5S suit ballet playwright final premiere
6S number ballerinas walked portrait curses
6S suit debt love woods flattered
7S suit mockingbirds talent shut livery
7S suit valuable outside carry friend
9S suit dogs knuckles gamecocks brawling
9S suit underworld butchers pleasure nation
JS suit robbery killing vanished business
JS number gang drug dead devils
QS suit heiress matriarch hag underworld
QS suit Score lover ash asking
QS suit traps servants plants hounds
KS suit manticore chimera serpent shadow
KS suit troll dragon ghoul witch
"""

# The lists that the book has somebody choose from.
LISTS = [
    ("3H", "dealer", "desire enemy door"),
    ("3H", "antagonist", "enemy years blood ghosts"),
    ("5S", "dealer", "bar front heights box"),
    ("5S", "dealer", "cellar barman green alley"),
    ("5S", "dealer", "understudy soprano principal painter admirer choreographer cello"),
    ("5S", "dealer", "theft sedition borrowed affair letters jewels acid"),
    ("8S", "dealer", "evidence office desk further"),
    ("8S", "antagonist", "cell latrines questions below"),
    ("KS", "antagonist", "sunlight salt silver water"),
]


def steps(card, *verbs):
    scripts = PACK.entry[card].scripts.values()
    return [step for script in scripts for step in script if step.verb in verbs]


def says(rows, words):
    return len(rows) == len(words) and all(map(str.__contains__, rows, words))


def test_every_card_has_the_books_name_and_kinds():
    ours = [f"{entry.card} {entry.name}: {' '.join(entry.kinds)}" for entry in PACK.cards]
    assert ours == NAMES.strip().replace("\n", " | ").split(" | ")


@pytest.mark.parametrize("card", CODES)
def test_every_row_of_a_drawn_table_is_the_books(card):
    tables = [line.split()[1:] for line in TABLES.splitlines() if line.startswith(f"{card} ")]
    for step, (verb, *words) in zip(steps(card, "suit", "number"), tables, strict=True):
        assert step.verb == verb
        assert says(step.rows, words), step.rows


@pytest.mark.parametrize(("card", "by", "words"), LISTS)
def test_a_list_is_the_books_and_so_is_whoever_picks_from_it(card, by, words):
    assert [step.by for step in steps(card, "choose") if says(step.rows, words.split())] == [by]


def test_each_suit_has_the_books_two_schools():
    gist = ["glamours stone", "blood flame", "beasts flower", "thunder winds"]
    assert all(says(ours, words.split()) for ours, words in zip(PACK.schools, gist, strict=True))


def test_the_consequences_that_the_book_lists_do_what_it_says():
    cost, reckoning = PACK.consequences.cost[:5], PACK.consequences.reckoning[:5]
    assert [one.does for one in cost] == ["nothing", "lose_item", "harm", "nothing", "nothing"]
    assert [one.does for one in reckoning] == ["nothing", "nothing", "lose_item", "harm", "curse"]
    assert says(PACK.harm.one[:4], ["misses", "freezes", "fingers", "feet"])
    assert says(PACK.curse.one[:4], ["wrong way", "moment passes", "bolts", "squirm"])
