"""Why an answer was not taken, or a game cannot go on."""

from typing import ClassVar

from app.engine.words import say


class UnknownStepError(TypeError):
    """The rules pushed a step that could be saved, but not found again."""


class NewerVersionError(ValueError):
    """Something was stored by a later release of its game."""


class AnswerError(Exception):
    """The game is unchanged whenever one of these is raised."""

    code: ClassVar[str]

    @property
    def words(self) -> str:
        """The message as it was given, which `str` would make untranslatable."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class StalePromptError(AnswerError):
    """The seat has no such prompt, or no longer has it."""

    code = "stale_prompt"


class InvalidAnswerError(AnswerError):
    """The prompt is open, but its fields do not allow this answer."""

    code = "invalid_answer"


class RevealedError(AnswerError):
    """The latest move cannot be taken back. The message never says what it showed, or to whom."""

    code = "revealed"

    def __init__(self) -> None:
        super().__init__(say("That move may have shown somebody something, so it stands. Play on."))
