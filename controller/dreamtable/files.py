"""Locking a file, replacing one whole, and handing one back after `sudo`."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from dreamtable.errors import UserError


def lock(path: str | Path, busy: str) -> ExitStack:
    """Holds a file or folder until `close`, or the process's end. `busy` is the error if another has it."""
    with ExitStack() as held:
        handle = os.open(path, os.O_RDONLY)  # Windows, which has no fcntl, refuses this for a folder
        held.callback(os.close, handle)
        import fcntl

        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UserError(busy) from None
        return held.pop_all()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path beside this one, which then takes its place in one step."""
    from tempfile import TemporaryDirectory

    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".draft-", dir=path.parent) as folder:
        yield Path(folder, path.name)
        os.replace(Path(folder, path.name), path)


def write_whole(path: Path, content: bytes) -> None:
    """A power cut leaves the old file or the new one."""
    with replacing(path) as draft, draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file)


def give_to_owner(folder: str, *paths: str | Path) -> None:
    """What root makes in the state folder must belong to that folder's owner, who runs the service."""
    if os.name == "posix" and os.geteuid() == 0:
        owner = os.stat(folder)
        for path in paths:
            with suppress(OSError):
                os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
