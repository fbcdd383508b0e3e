"""The commands. Each is imported only when it is called, so that `run` starts quickly."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from dreamtable.errors import UserError


class _Parser(argparse.ArgumentParser):
    """Reports a wrong argument like any other mistake."""

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see '{self.prog} --help')")

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="", flush=True)  # argparse's own hides a failed write


def _port(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 6 and int(text) < 65536):
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _add_config(*parsers: argparse.ArgumentParser) -> None:
    for parser in parsers:
        parser.add_argument("--config", metavar="FILE", help="the build's configuration")


def _add_state_dir(*parsers: argparse.ArgumentParser) -> None:
    for parser in parsers:
        parser.add_argument("--state-dir", metavar="DIR", help="where games and settings are saved")


def _parser(run_only: bool = False) -> argparse.ArgumentParser:
    parser = _Parser(prog="dreamtable", description="A game-night table: timer, scoring board and dragon.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, job: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=job, description=job.capitalize() + ".")

    run = command("run", "run the table")
    run.add_argument("--mock", action="store_true", help="use mock drivers instead of hardware")
    _add_config(run)
    _add_state_dir(run)
    if run_only:
        return parser
    sim = command("sim", "run the virtual table in a browser")
    sim.add_argument(
        "--port", type=_port, default=8765, help="on loopback; 0 picks a free one (default 8765)"
    )
    sim.add_argument("--no-browser", action="store_true", help="only print the address")
    play = command("play", "play a script on a virtual clock, printing the state after each line")
    play.add_argument("file", metavar="FILE", help="the script; - is standard input")
    play.add_argument("--audio", metavar="FILE.wav", help="also write all that the speaker would play")
    say = command("say", "speak in the table's voice and language")
    say.add_argument("text", metavar="TEXT", help="put -- before a text that starts with a dash")
    say.add_argument("--out", metavar="FILE.wav", help="write a file instead of using the speaker")
    voices = command("voices", "fetch the voices, and make the fixed lines ahead")
    half = voices.add_mutually_exclusive_group()
    half.add_argument("--fetch-only", action="store_true", help="make no lines")
    half.add_argument("--make-only", action="store_true", help="fetch nothing")
    config = command("config", "show or check the build's configuration")
    config_jobs = config.add_subparsers(dest="job", metavar="JOB", required=True)
    show = config_jobs.add_parser("show", help="print the whole effective configuration as TOML")
    config_jobs.add_parser("check", help="check a file").add_argument("file", metavar="FILE")
    pins = command("pins", "print the build's pin table")
    doctor = command("doctor", "check a build, and say how to mend what fails")
    doctor.add_argument("--self-test", action="store_true", help="then run the guided self-test on the table")
    flash = command("flash", "load the firmware onto the Pico")
    flash.add_argument("--port", metavar="PATH", help="the Pico's serial port (default: found by its USB ID)")
    install = command("install", "set up the service, so that the table starts at power-on")
    install.add_argument("--no-voice", action="store_true", help="leave out Piper, its voices and espeak-ng")
    uninstall = command("uninstall", "remove the service, keeping saved games and the configuration")
    for changer in (install, uninstall):
        changer.add_argument("--dry-run", action="store_true", help="only say what would change")
        changer.add_argument("--root", metavar="DIR", help="change only files, in a system mounted at DIR")
    card = command("card", "prepare a freshly written card, so that the table installs itself")
    card.add_argument("folder", metavar="DIR", help="the card's boot partition, which is named bootfs")
    history = command("history", "list past games")
    history.add_argument("--format", choices=("table", "json", "csv"), default="table", help="default: table")
    for form in ("json", "csv"):
        history.add_argument(
            f"--{form}", dest="format", action="store_const", const=form, help=f"--format {form}"
        )
    topics = command("topics", "check and manage topic packs")
    topic_jobs = topics.add_subparsers(dest="job", metavar="JOB", required=True)
    trial = topic_jobs.add_parser("check", help="print a file's topics as read")
    add = topic_jobs.add_parser("add", help="put a pack on the table")
    for job in (trial, add):
        job.add_argument("file", metavar="FILE")
        job.add_argument("--column", metavar="NAME", default="", help="a heading, a number, 'all' or 'lines'")
    listing = topic_jobs.add_parser("list", help="list the table's packs")
    remove = topic_jobs.add_parser("remove", help="take a pack off the table")
    remove.add_argument("name", metavar="NAME")
    _add_config(sim, play, say, voices, show, pins, doctor, flash)
    _add_state_dir(sim, play, doctor, history, add, listing, remove)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # whatever the locale: packs, CSV and TOML are read back
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        arguments = _parser(run_only=words[:1] == ["run"]).parse_args(words)
        if arguments.command == "run":
            gc.disable()  # until it is ready: collecting among the imports makes the start miss its target
        module = "install" if arguments.command == "uninstall" else arguments.command
        status: int = import_module(f"dreamtable.cli.{module}").main(arguments) or 0
        sys.stdout.flush()
    except UserError as error:
        print(f"dreamtable: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has seen enough, as `head` does
        _discard_output()
        return 0
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        _discard_output()
        print(f"dreamtable: cannot write {error.filename or 'the output'}: {error.strerror}", file=sys.stderr)
        return 2
    return status


def _discard_output() -> None:
    """Python would try to write what is left again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
