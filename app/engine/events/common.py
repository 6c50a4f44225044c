"""The events that the engine itself tells, in every game."""

from app.engine.events.happenings import Happening, Seat
from app.engine.prompts import Answer, Number, Pick, Prompt
from app.engine.words import Words, commas, say, verbatim


class GameOver(Happening, tag="game_over"):
    """Its sentence is the result's."""

    winners: list[Seat]
    reason: str


class TimeRanOut(Happening, tag="stand_in.clock"):
    seat: Seat
    says = "Time ran out, so a stand-in moves for {seat}."


class StandInChose(Happening, tag="stand_in.chose"):
    """Tells a seat's player what was done in their name."""

    seat: Seat
    timed_out: bool
    prompt: str
    """The prompt's kind."""
    answer: Answer

    def account(self, prompt: Prompt) -> Words:
        chosen: list[Words] = []
        for field in prompt.fields:
            value = self.answer[field.name]
            if isinstance(field, Pick):
                chosen += [one.words("label") for one in field.options if one.value in value]
            elif isinstance(field, Number) or value:
                chosen.append(verbatim(str(value)))
        facts = {"question": prompt.words("label"), "answer": commas(chosen)}
        if self.timed_out and chosen:
            return say("Time ran out: a stand-in answered “{question}” with {answer}.", facts)
        if self.timed_out:
            return say("Time ran out: a stand-in chose “{question}”.", facts)
        if chosen:
            return say("Your stand-in answered “{question}” with {answer}.", facts)
        return say("Your stand-in chose “{question}”.", facts)


class Undone(Happening, tag="undo"):
    """The game is as it was before the move `move`, whose events no longer count."""

    seat: Seat
    move: int
    says = "{seat} takes back their last move."


COMMON: tuple[type[Happening], ...] = GameOver, TimeRanOut, StandInChose, Undone
