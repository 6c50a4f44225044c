"""Cursors into listings of tables: the time and the id of the last table on a page."""

import re

from app.tables.errors import RefusalError, invalid


def bad_cursor() -> RefusalError:
    return invalid("invalid_cursor", "Pass the `next` of an earlier page as the cursor.")


def read_cursor(cursor: str | None) -> tuple[int, str] | None:
    if not cursor:
        return None
    if not (found := re.fullmatch(r"([0-9]{1,15})-([A-Za-z0-9]{1,40})", cursor)):
        raise bad_cursor()
    return int(found[1]), found[2]
