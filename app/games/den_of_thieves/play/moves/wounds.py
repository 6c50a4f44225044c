"""Harm and curses, and recovery."""

from collections.abc import Iterable
from typing import Literal

from app.engine import Choice, Option, Prompt, Step, Words, say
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
from app.games.den_of_thieves.events.scenes import WalkedAway
from app.games.den_of_thieves.moves import WOUNDS
from app.games.den_of_thieves.play import checkpoints, deck
from app.games.den_of_thieves.play.calls import Call, Request, ThiefQuestion
from app.games.den_of_thieves.play.moves.draws import came_off
from app.games.den_of_thieves.play.protagonists.holdings import discard_held
from app.games.den_of_thieves.play.telling import announce, narrate, narrate_line, unsaid
from app.games.den_of_thieves.state import Draw, Story, scene_of, standing
from app.games.den_of_thieves.wording import filled

MOST_ILL_ANSWERS = 3


class Suffer(Step[Story]):
    """The rating rises first, and is then drawn. Here an answer is bad news."""

    thief: int
    wound: str
    chosen: bool = False
    """Somebody at the table asked for it."""
    untold: bool = False
    """The consequence that caused it was left out of the story."""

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
        tell = narrate if self.chosen or self.untold else announce
        tell(game, wounded(thief.character, rating, answers, cards=cards), dwell=READING_MS)
        if answers:
            game.push(Toll(thief.id, self.wound, min(answers, MOST_ILL_ANSWERS), self.chosen))
        if self.chosen:
            game.push(Accept(thief.id, answers))


class Accept(ThiefQuestion, tag="AcceptWound"):
    """Play waits after a wound of a player's own asking, if it would go on too soon to undo it."""

    answers: int

    def whom(self, game: Story) -> int | None:
        thief, checkpoint = self.actor(game), game.state.checkpoint
        own_slip = checkpoint and checkpoint.what in WOUNDS and checkpoint.seat == thief.seat
        play_waits = not self.answers and thief is standing(game)[0]
        return thief.seat if own_slip and not play_waits else None

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = say("Let it stand, or take it back as a slip")
        yield Prompt("let_stand", say("Let it stand"), heading=heading, instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        checkpoints.drop(game)


class Toll(Call):
    """The antagonist says what the ill answers do."""

    wound: str
    answers: int
    chosen: bool = False

    kind = "toll"
    by = "antagonist"

    def question(self, game: Story) -> Words:
        thief = self.actor(game).called
        if self.wound == "harm":
            return say("Say what the harm does to {thief}", thief=thief)
        return say("Say what the curse does to {thief}", thief=thief)

    def options(self, game: Story) -> list[Option]:
        table = game.pack.tolls(self.wound, self.answers)
        thief = self.actor(game).called
        return [Option(str(n), filled(table[n], thief=thief)) for n in unsaid(game, table)]

    def open_ended(self, game: Story) -> bool:
        return True

    def told_own(self, game: Story) -> None:
        self._exact(game, None)

    def decide(self, game: Story, value: str) -> None:
        self._exact(game, int(value))

    def _exact(self, game: Story, line: int | None) -> None:
        thief, scene = self.actor(game), scene_of(game)
        faltered = Faltered(thief.character, self.wound, line)
        if (self.answers > 1 or faltered.is_flight(game.pack)) and thief.id not in scene.out:
            scene.out.append(thief.id)
        if self.answers == 1:
            narrate_line(game, faltered, moment=False)
            return
        if self.answers == 2:
            # Madness ends the scene, but nobody can end another's scene by asking for it.
            scene.over |= self.wound == "curse" and (not self.chosen or thief.id == scene.lead)
            narrate_line(game, LaidLow(thief.character, self.wound, line), moment=True)
            return
        cards = [held.card for held in thief.held]
        for card in cards:
            discard_held(game, thief, card)
        thief.retired, thief.at = True, None
        narrate_line(game, Retired(thief.character, self.wound, line, cards), moment=True)


class Rest(Request):
    subject = "rest"

    def wish(self, game: Story) -> Wish:
        return Wish("rest", self.actor(game).character)

    def is_earned(self, game: Story) -> bool:
        return not scene_of(game).obstacle

    def grant(self, game: Story) -> None:
        scene, thief = scene_of(game), self.actor(game)
        scene.done.append(f"rest/{thief.id}")
        if scene.dealer is None:
            scene.out.append(thief.id)
        rest = standing(game) if scene.obstacle else []
        if scene.obstacle and not rest:
            narrate(game, WalkedAway(thief.character, scene.obstacle.trouble))
        thief.harm -= 1
        successor = rest[0].character if rest and thief not in rest else None
        narrate(game, Rested(thief.character, thief.harm, successor))


class Inflict(Request):
    """An antagonist portrays the enemies. Whether they do harm is the dealer's to say."""

    wound: Literal["harm", "curse"]

    subject = "inflict"

    def wish(self, game: Story) -> Wish:
        return Wish(self.wound, self.actor(game).character)

    def is_earned(self, game: Story) -> bool:
        """The thief's latest move went wrong, and has not yet hurt anybody."""
        draws = scene_of(game).draws
        if not draws or draws[0].thief != self.thief or any(d.move in WOUNDS for d in draws):
            return False
        return not came_off(draws[0])

    def grant(self, game: Story) -> None:
        wound(game, self.thief, self.wound)


def wound(game: Story, thief: int, kind: str) -> None:
    """Harm or a curse that somebody at the table has asked for."""
    scene_of(game).draws = []
    game.push(Suffer(thief, kind, chosen=True))
