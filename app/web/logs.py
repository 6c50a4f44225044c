"""Structured logs that hold no token, seed, hand or invitation."""

import logging
import sys
import traceback
from collections.abc import MutableMapping
from typing import Any

import structlog


def where_it_failed(
    _: object, __: str, entry: MutableMapping[str, Any]
) -> MutableMapping[str, Any]:
    """An exception's type and stack. Its message and locals may quote secrets, so they stay out."""
    given = entry.pop("exc_info", None)
    error = sys.exception() if given is True else given[1] if isinstance(given, tuple) else given
    if error:
        frames = traceback.extract_tb(error.__traceback__)[-12:]
        entry["error"] = type(error).__name__
        entry["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    return entry


def configure() -> None:
    shared: list[structlog.typing.Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        where_it_failed,
    ]
    renderer = (
        structlog.dev.ConsoleRenderer()
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer()
    )
    structlog.configure(
        [*shared, renderer], logger_factory=structlog.PrintLoggerFactory(sys.stderr)
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=shared)
    )
    # Below WARNING, uvicorn logs each socket's path, and a table's path is its invitation.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
