"""A file system in memory that can be filled, while the machine's own disk is left alone."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Self

MIB = 2**20
SLACK_MIB = 8


class SmallDisk:
    """Mounting it takes Linux and root. Without them, entering raises `OSError`."""

    def __init__(self, mebibytes: int) -> None:
        self._size = mebibytes

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="thieves-disk-"))
        try:
            _run("mount", "-t", "tmpfs", "-o", f"size={self._size}m", "tmpfs", str(self.folder))
        except OSError:
            self.folder.rmdir()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        _run("umount", "--lazy", str(self.folder))
        self.folder.rmdir()

    def fill(self) -> None:
        """Shrink it to little more than it holds, and write into the rest."""
        assert self.folder.is_mount()
        self._resize(shutil.disk_usage(self.folder).used // MIB + SLACK_MIB)
        with (self.folder / "filler").open("ab", buffering=0) as filler, suppress(OSError):
            while True:
                filler.write(os.urandom(4096))

    def free(self) -> None:
        (self.folder / "filler").unlink()
        self._resize(self._size)

    def _resize(self, mebibytes: int) -> None:
        _run("mount", "-o", f"remount,size={mebibytes}m", str(self.folder))


def _run(*command: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise OSError(done.stderr.strip())
