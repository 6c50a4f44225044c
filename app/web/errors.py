"""Every failure leaves in one shape, and none repeats what the caller sent."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from app.cluster import metrics
from app.engine import Words
from app.store.errors import ConflictError, UnavailableError
from app.tables.errors import QUOTA_WAIT_SECONDS, RefusalError, unavailable


class Problem(BaseModel, extra="allow"):
    code: str
    message: str


class ErrorBody(BaseModel):
    error: Problem


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorBody, "description": "Refused, and nothing changed."},
    503: {"model": ErrorBody, "description": "The outcome is unknown: send the same again."},
}

FAILURES = RefusalError, UnavailableError, ConflictError

_ROUTING = {
    400: ("bad_request", "The body could not be read. Send JSON in UTF-8."),
    404: ("not_found", "There is nothing at this address. /openapi.json lists the routes."),
    405: ("method_not_allowed", "This address does not take that method. See /openapi.json."),
    426: ("upgrade_required", "This address takes a websocket. A proxy may be dropping them."),
}


def as_refusal(error: Exception) -> RefusalError:
    refusal = error if isinstance(error, RefusalError) else unavailable()
    metrics.REFUSALS.labels(refusal.code).inc()
    return refusal


def respond(error: Exception, headers: Mapping[str, str] | None = None) -> JSONResponse:
    refusal = as_refusal(error)
    body = {"error": refusal.as_sent() | refusal.details}
    return JSONResponse(body, refusal.status, {**headers_of(refusal), **(headers or {})})


def headers_of(refusal: RefusalError) -> dict[str, str]:
    if refusal.status == 429:
        return {"Retry-After": str(refusal.details.get("retry_after", QUOTA_WAIT_SECONDS))}
    return {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else {}


def _in_plain_words(faults: Sequence[Any]) -> dict[str, Any]:
    """What a person has typed wrongly, which a page can say in their language."""
    cause = faults[0].get("ctx", {}).get("error")
    words = cause.args[0] if isinstance(cause, ValueError) and cause.args else None
    return {"words": words.message} if isinstance(words, Words) else {}


def explain(faults: Sequence[Any]) -> str:
    """Pydantic's faults as sentences that name the field."""
    sentences = []
    for fault in faults[:5]:
        path = [part for part in fault["loc"] if isinstance(part, str) and part.isidentifier()]
        name = ".".join(path[1:] or path)[:80] or "message"
        if fault["type"] == "json_invalid":
            sentences.append("The body is not valid JSON.")
        elif fault["type"].startswith("union_tag"):
            sentences.append("The type must be 'act', 'chat', 'react', 'looking' or 'ping'.")
        elif path == ["header"]:  # Its name is ours, and not the caller's.
            sentences.append(f"{fault['loc'][1]}: {fault['msg']}.")
        elif path == ["body"]:
            sentences.append("Send a JSON object, with Content-Type: application/json.")
        else:
            sentences.append(f"{name}: {fault['msg'].removeprefix('Value error, ')}.")
    return " ".join(dict.fromkeys(sentences))


async def failed(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        faults = error.errors()
        return respond(
            RefusalError(422, "invalid_request", explain(faults), **_in_plain_words(faults))
        )
    if isinstance(error, HTTPException):
        code, message = _ROUTING.get(error.status_code, _ROUTING[400])
        return respond(RefusalError(error.status_code, code, message), error.headers)
    return respond(error)


def install(app: FastAPI) -> None:
    for kind in (*FAILURES, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, failed)
