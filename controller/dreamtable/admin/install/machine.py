"""The system being changed. Every change goes through here, so a dry run can make none."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from dreamtable.errors import UserError
from dreamtable.files import lock, replacing, write_whole

# Takes a command and whether to capture its output; gives its exit status and that output.
Runner = Callable[[Sequence[str], bool], tuple[int, str]]


class Machine:
    """Paths are given as the installed system sees them. Without a runner, only files are changed."""

    def __init__(self, root: Path, runner: Runner | None, dry_run: bool = False) -> None:
        self.root = root.resolve()
        self.dry_run = dry_run
        self.live = runner is not None
        self._runner = runner

    def path(self, name: str) -> Path:
        path = self.root / name.lstrip("/")
        # An absolute link in a mounted image points into the computer that mounted it.
        if not Path(os.path.realpath(path.parent)).is_relative_to(self.root):
            raise UserError(f"{path.parent} is a link that leads out of {self.root}")
        return path

    def exists(self, name: str) -> bool:
        return os.path.lexists(self.path(name))

    def read(self, name: str) -> bytes | None:
        """None if it is missing, or closed to the user of a dry run."""
        path = self.path(name)
        return path.read_bytes() if os.access(path, os.R_OK if self.dry_run else os.F_OK) else None

    def link_target(self, name: str) -> str | None:
        path = self.path(name)
        return os.readlink(path) if os.path.islink(path) else None

    def announce(self, change: str) -> bool:
        """Says what comes next, and whether to really do it."""
        print(f"would {change}" if self.dry_run else change, flush=True)
        return not self.dry_run

    def print_notes(self, notes: list[str]) -> None:
        print("", *(["That was a dry run: nothing was changed."] if self.dry_run else notes), sep="\n")

    def write(self, name: str, content: bytes) -> bool:
        """Whether it differed. A power cut leaves the old file or the new one."""
        if self.read(name) == content:
            return False
        if self.announce(f"write {name}"):
            write_whole(self.path(name), content)
        return True

    def link(self, name: str, target: str) -> None:
        if self.link_target(name) != target and self.announce(f"link {name} to {target}"):
            with replacing(self.path(name)) as draft:
                draft.symlink_to(target)

    def remove(self, name: str) -> None:
        path = self.path(name)
        if self.exists(name) and self.announce(f"remove {name}"):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()

    def output_of(self, *command: str) -> str | None:
        """The output of a command that changes nothing, or None if it fails."""
        status, output = self._runner(command, True) if self._runner else (1, "")
        return None if status else output

    def try_to_run(self, *command: str) -> bool:
        if self._runner and self.announce(f"run {shlex.join(command)}"):
            return self._runner(command, False)[0] == 0
        return True

    def run(self, *command: str, otherwise: str = "") -> None:
        if not self.try_to_run(*command):
            raise UserError(otherwise or f"'{shlex.join(command)}' failed; its own message is above")


def run_command(command: Sequence[str], capture: bool) -> tuple[int, str]:
    """The real Runner. `env` says so itself if the program is missing."""
    path = f"PATH={os.environ.get('PATH', os.defpath)}:/usr/sbin:/sbin"  # plain `su` leaves these out
    line = ["/usr/bin/env", path, "DEBIAN_FRONTEND=noninteractive", *command]
    done = subprocess.run(line, stdin=subprocess.DEVNULL, capture_output=capture, text=True)
    return done.returncode, done.stdout or ""


@contextmanager
def open_machine(root: str | None, dry_run: bool) -> Iterator[Machine]:
    """This computer, or the files of another below `root`."""
    if os.name != "posix":
        raise UserError("the service needs Linux with systemd; 'dreamtable sim' plays on this computer")
    if root is None:
        machine = Machine(Path("/"), run_command, dry_run)
    elif not root or not os.path.isdir(root):
        raise UserError(f"--root: {root!r} is not a folder")
    elif os.path.samefile(root, "/"):
        raise UserError("--root is for another system's files; leave it out to change this one")
    else:
        machine = Machine(Path(root), None, dry_run)
    with changing(machine, os.geteuid()):
        yield machine


@contextmanager
def changing(machine: Machine, uid: int) -> Iterator[None]:
    """Holds the lock, and turns a system error into a message."""
    with ExitStack() as held:
        held.callback(os.umask, os.umask(0o022))  # the service's user must be able to read what root writes
        try:
            if machine.live and not machine.dry_run:
                if not machine.exists("/run/systemd/system"):
                    raise UserError("this system does not run systemd; start the table with 'dreamtable run'")
                if uid != 0:
                    raise UserError("this needs root: run it with sudo, or look first with --dry-run")
                (file := machine.path("/run/dreamtable-install.lock")).touch()
                held.enter_context(lock(file, "another install or uninstall is running; wait for it to end"))
            yield
        except OSError as error:
            place = error.filename or machine.root
            raise UserError(f"{place}: {error.strerror}; mend that and run this again") from None
