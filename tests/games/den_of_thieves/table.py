from msgspec.structs import replace

from app.games import GAMES
from app.games.den_of_thieves.cards import CODES
from app.games.den_of_thieves.moves import MOVES
from app.games.den_of_thieves.play.city import CENTRE
from app.games.den_of_thieves.play.protagonists.holdings import gain
from app.games.den_of_thieves.play.telling import checksum
from app.games.den_of_thieves.state import Held
from app.testing import Sitting

HERE = 2
"""The northern tip, where the first scene is played."""
MENDING = {"redraw", "undo_slip", "query"}
NAMES = ["Moth", "Wren", "Pike", "Ash", "Lark", "Tam"]
BLANKS = ["2S", "3S", "4S", "5S", "6S", "2D", "3D", "4D", "6D", "3H", "4H", "6H"]
PACK = GAMES["den-of-thieves"].house_pack
QUIET = [
    checksum(one.text)
    for price in ("cost", "reckoning", "spill", "miss", "exposure")
    for one in PACK.consequences.table(price)
    if one.does != "nothing"
]
ALTERNATIVES = [
    number
    for card, entry in PACK.entry.items()
    if not entry.gaol
    for number in PACK.troubles_written_for(card)[1:]
]


class Den(Sitting):
    """Thieves with Danger 4, Magic 3, Persuasion 2 and Stealth 1, on a map with nothing on it.

    The Big Score is a bare pile, so that every card is free for a test to place. Each card
    brings the first of its own troubles.
    """

    def __init__(self, players=2, **options):
        super().__init__(GAMES["den-of-thieves"], players, **options)
        for seat, name in zip(self.game.waiting, NAMES, strict=False):
            self.act(seat, "own_thief", name=name, look="", best="danger")
            self.act(seat, "ratings", order="magic persuasion stealth")
            self.act(seat, "bonus", bonus0="night")
        for seat in self.game.waiting:
            if "usual_trust" in self.kinds(seat):
                self.act(seat, "usual_trust")
        state = self.state
        state.deck, state.face_down, state.score = list(CODES), {}, []
        state.cells[CENTRE] = []
        state.troubles_seen = list(ALTERNATIVES)
        self.seat = self.moth.seat

    def kinds(self, seat):
        """Less the means of mending, which are there at almost every step."""
        return super().kinds(seat) - MENDING

    def mending(self, seat):
        return super().kinds(seat) & MENDING

    @property
    def moth(self):
        return self.state.thieves[0]

    @property
    def scene(self):
        return self.state.scene

    @property
    def shown(self):
        return self.game.rules.public(self.game)

    @property
    def story(self):
        return " ".join(told.event["text"] for told in self.told)

    @property
    def prose(self):
        return " ".join(told.event["text"] for told in self.told if told.event.get("story"))

    def pull(self, card):
        state = self.state
        for pile in (state.deck, state.discards, *state.cells):
            if card in pile:
                pile.remove(card)
        return card

    def put(self, space, cards):
        self.state.cells[space] += [self.pull(card) for card in cards.split()]
        return self

    def stack(self, cards):
        """These are drawn next, in this order."""
        self.state.deck += reversed([self.pull(card) for card in cards.split()])
        return self

    def visit(self, cards="3C", draws=""):
        """Moth's first scene, on these cards."""
        self.put(HERE, cards).stack(draws)
        self.act(self.seat, "travel", to=str(HERE))
        return self

    def hold(self, card, role="item", draws=""):
        self.stack(draws)
        self.game.told = []
        if self.scene or role != "companion":
            gain(self.game, self.moth, self.pull(card), role)
        else:
            self.moth.held.append(Held(self.pull(card), role))
        self.game.settle()
        self.told += self.game.told
        return self

    def beset(self, *moves):
        """The scene's trouble becomes one that these moves can overcome."""
        troubles = enumerate(self.game.pack.troubles)
        number = next(
            number
            for number, trouble in troubles
            if set(moves) <= set(trouble.moves) and trouble.costs == "nothing"
        )
        self.scene.obstacle = replace(self.scene.obstacle, trouble=number, hard=False)
        return self

    def calm(self):
        """With no trouble in the way, a move is played as the book has it."""
        self.scene.obstacle = None
        return self

    def quieten(self):
        """The house's consequences are only words from now on."""
        self.state.said += QUIET
        return self

    def fail(self, move="manipulate"):
        """A move with no answers."""
        self.quieten()
        hinders = self.shown.scene.obstacle.hinders
        return self.move(move, " ".join(BLANKS[: hinders + self.moth.ratings[MOVES[move].draws]]))

    def suffer(self, wound, draws):
        self.move(wound, draws)
        return self.do("let_stand") if "let_stand" in self.kinds(self.seat) else self

    def move(self, move, draws):
        self.stack(draws)
        self.act(self.seat, "move", move=move)
        return self

    def do(self, kind, subject=None, /, **answer):
        """Whoever has such a prompt answers it."""
        offered = (s for s in self.game.seats if kind in self.kinds(s) | self.mending(s))
        seat = next(offered, self.seat)
        self.act(seat, kind, subject, **answer)
        assert self.game.rules.hidden.census(self.game)[0] == sorted(CODES)
        return self

    def options(self, kind, field):
        return self.prompt(self.seat, kind).values(field)

    def held(self):
        return [held.card for held in self.moth.held]

    def where(self, card):
        return next((n for n, cards in enumerate(self.state.cells) if card in cards), None)


def in_a_scene(players=2, company=0, calm=True, **options):
    """Moth at the Race Track, with some of the others."""
    den = Den(players, **options)
    for thief in den.state.thieves[1 : 1 + company]:
        thief.at = HERE
    den.visit("2C")
    for _ in range(company):
        den.do("join")
    if den.scene.dealer is not None:
        den.do("frame")
    return den.calm() if calm else den
