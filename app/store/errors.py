"""How a read or a write can fail, told without the database's own text, which may quote a row."""

import sqlite3

from sqlalchemy.exc import DBAPIError, SQLAlchemyError, StatementError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

FULL = "The database's disk is full"
REFUSED_BY_DISK = "The database's disk refused a write, so it may be full or over a quota"
READ_ONLY = "The database is read-only"
SILENT = "The database did not answer in time"
UNREACHABLE = "The database cannot be reached"

# By how a code begins: SQLite's name for it, or PostgreSQL's SQLSTATE. The first match counts.
_OUTAGES = {
    ("SQLITE_FULL", "53100"): FULL,
    ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_FSYNC"): REFUSED_BY_DISK,
    ("SQLITE_IOERR", "SQLITE_CANTOPEN", "58"): "The database cannot read or write its files",
    ("SQLITE_READONLY", "25006"): READ_ONLY,
    ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03"): "Another program has locked the database",
    ("SQLITE_NOTADB",): "The file is not a database",
    ("SQLITE_NOMEM", "53200"): "The database is out of memory",
    ("53300",): "The database has no connection to spare",
    ("57014", "25P03"): SILENT,
    ("57",): "The database is stopping or starting",
    ("28",): "The database refused the user or the password",
    ("42501",): "The database's user lacks a permission",
    ("55000",): "The database takes no connections",
    ("3D000",): "The database does not exist",
    ("08", "53"): UNREACHABLE,
}
_CONFLICTS = "SQLITE_CONSTRAINT", "23"
_DAMAGE = "SQLITE_CORRUPT", "XX001", "XX002"


class ConflictError(Exception):
    """Somebody else wrote first, and nothing of this write was kept."""


class UnavailableError(Exception):
    """A read or write failed. A write may or may not have been kept. The text names the cause."""


class OutageError(UnavailableError):
    """The database is at fault, and not what it was asked: any other write would fail too."""

    def __init__(self, cause: str, code: str) -> None:
        super().__init__(f"{cause} ({code}).")
        self.cause = cause


def translate(error: BaseException) -> BaseException:
    """A database's error as one of ours. Any other is returned as it is."""
    from_driver = type(error).__module__.startswith("asyncpg")  # Some come through unwrapped.
    if not (from_driver or isinstance(error, SQLAlchemyError | sqlite3.Error | OSError)):
        return error
    original = error.orig if isinstance(error, StatementError) and error.orig else error
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None)
    code = code or type(original.__cause__ or original).__name__
    if code.startswith(_CONFLICTS):
        return ConflictError()
    for beginnings, cause in _OUTAGES.items():
        if code.startswith(beginnings):
            return OutageError(cause, code)
    if isinstance(error, TimeoutError | PoolTimeoutError):
        return OutageError(SILENT, "timeout")
    hung_up = isinstance(error, DBAPIError) and error.connection_invalidated
    if from_driver or hung_up or isinstance(error, OSError):
        return OutageError(UNREACHABLE, code)
    if code.startswith(_DAMAGE):
        return UnavailableError(f"The database is damaged ({code}).")
    return UnavailableError(f"The database refused a statement ({code}).")
