"""Why an answer was not taken. The game is unchanged whenever one of these is raised."""

from typing import ClassVar


class AnswerError(Exception):
    code: ClassVar[str]


class StalePromptError(AnswerError):
    """The seat has no such prompt, or no longer has it."""

    code = "stale_prompt"


class InvalidAnswerError(AnswerError):
    """The prompt is open, but its fields do not allow this answer."""

    code = "invalid_answer"
