"""Harm and curses, and recovery."""

from app.engine import Option, Step, Words, say
from app.games.den_of_thieves.cards import ill_answers
from app.games.den_of_thieves.events.consequences import (
    Cursed,
    Faltered,
    Harmed,
    LaidLow,
    Rested,
    Retired,
)
from app.games.den_of_thieves.events.moves import READING_MS
from app.games.den_of_thieves.events.rulings import Wish
from app.games.den_of_thieves.play import deck
from app.games.den_of_thieves.play.calls import Call, Request
from app.games.den_of_thieves.play.options import numbered
from app.games.den_of_thieves.play.protagonists.holdings import discard_held
from app.games.den_of_thieves.play.telling import narrate
from app.games.den_of_thieves.state import Draw, Story, scene_of
from app.games.den_of_thieves.wording import filled

MOST_ILL_ANSWERS = 3


class Suffer(Step[Story]):
    """The rating rises first, and is then drawn. Here an answer is bad news."""

    thief: int
    wound: str

    def run(self, game: Story) -> None:
        if (thief := game.state.thieves[self.thief]).retired:
            return
        rating = getattr(thief, self.wound) + 1
        setattr(thief, self.wound, rating)
        cards = deck.draw(game, rating)
        deck.discard_aside(game)
        answers = ill_answers(cards)
        draw = Draw(thief.id, self.wound, rating, cards=cards, answers=answers)
        scene_of(game).draws.append(draw)
        game.count_use(self.wound, thief.seat)
        wounded = Harmed if self.wound == "harm" else Cursed
        narrate(game, wounded(thief.character, rating, answers, cards=cards), dwell=READING_MS)
        if answers:
            game.push(Toll(thief.id, self.wound, min(answers, MOST_ILL_ANSWERS)))


class Toll(Call):
    """The antagonist says what the ill answers do."""

    wound: str
    answers: int

    kind = "toll"
    by = "antagonist"

    def question(self, game: Story) -> Words:
        thief = self.actor(game).called
        if self.wound == "harm":
            return say("Say what the harm does to {thief}", thief=thief)
        return say("Say what the curse does to {thief}", thief=thief)

    def options(self, game: Story) -> list[Option]:
        table = game.pack.tolls(self.wound, self.answers)
        return numbered(filled(line, thief=self.actor(game).called) for line in table)

    def open_ended(self, game: Story) -> bool:
        return True

    def told_own(self, game: Story) -> None:
        self._exact(game, None)

    def decide(self, game: Story, value: str) -> None:
        self._exact(game, int(value))

    def _exact(self, game: Story, line: int | None) -> None:
        thief, scene = self.actor(game), scene_of(game)
        if self.answers == 1:
            narrate(game, Faltered(thief.character, self.wound, line), moment=False)
            return
        if thief.id not in scene.out:
            scene.out.append(thief.id)
        if self.answers == 2:
            scene.over |= self.wound == "curse"
            narrate(game, LaidLow(thief.character, self.wound, line), moment=True)
            return
        cards = [held.card for held in thief.held]
        for card in cards:
            discard_held(game, thief, card)
        thief.retired, thief.at = True, None
        narrate(game, Retired(thief.character, self.wound, line, cards), moment=True)


class Rest(Request):
    subject = "rest"

    def wish(self, game: Story) -> Wish:
        return Wish("rest", self.actor(game).character)

    def grant(self, game: Story) -> None:
        scene, thief = scene_of(game), self.actor(game)
        scene.done.append(f"rest/{thief.id}")
        scene.over |= scene.dealer is None
        thief.harm -= 1
        narrate(game, Rested(thief.character, thief.harm))
