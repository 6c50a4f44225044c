"""Where temporary files go."""

import os
import tempfile

MEMORY = "/dev/shm"
LEAST_FREE_BYTES = 4 * 2**30


def keep_in_memory() -> None:
    """For this process and those that it starts, if Linux has room and no place has been chosen.

    Databases then wait for no disk, and Chromium makes no file on one for each request.
    """
    if "TMPDIR" in os.environ or not os.access(MEMORY, os.W_OK):
        return
    room = os.statvfs(MEMORY)
    runs_programs = not room.f_flag & getattr(os, "ST_NOEXEC", 0)
    if runs_programs and room.f_bavail * room.f_frsize >= LEAST_FREE_BYTES:
        tempfile.tempdir = os.environ["TMPDIR"] = MEMORY
