"""The lines of a script, which are also the commands over HTTP."""

from typing import NamedTuple

from dreamtable.controls import BUTTONS
from dreamtable.errors import UserError, quoted, suggestion
from dreamtable.show.names import checked_name
from dreamtable.table import menus
from dreamtable.table.events import Choose, NewGame
from dreamtable.table.game import JOIN, LEAVE, IllegalMove, Move, Setup
from dreamtable.table.names import NAMES, checked_people
from dreamtable.table.session import Session
from dreamtable.table.setup import Setups

LINE_LIMIT = 1000
WAIT_LIMIT = 10_000_000
VERBS = ("new", "press", "flip", "choose", JOIN, LEAVE, "wait", "state", "shot", "view", "screen")
DIRECT = ("new", "choose", JOIN, LEAVE)  # these go to the session without a button


class Command(NamedTuple):
    """One line, checked."""

    verb: str
    text: str = ""  # the button of `press`, the id of `choose`, the file of a picture
    seconds: float = 0
    setup: Setup | None = None
    seed: int | None = None
    seat: int = 0

    def input(self, session: Session) -> NewGame | Choose | Move:
        """What one of the `DIRECT` lines gives the session, as things stand."""
        if self.setup:
            return NewGame(self.setup, self.seed)
        if self.verb != "choose":
            return _arrival(Move(self.verb, (self.text,)), session)
        if self.text not in (choices := session.state.choices):
            advice = suggestion(self.text, choices) if choices else "no list is on screen"
            raise UserError(f"cannot choose {quoted(self.text)}; {advice}")
        return Choose(self.text)


def parse(line: str, setups: Setups) -> Command | None:
    """None for a blank line or a comment."""
    if len(line) > LINE_LIMIT:
        raise UserError(f"the line is longer than {LINE_LIMIT} characters")
    words = line.split()
    words = words[: next((at for at, word in enumerate(words) if word.startswith("#")), len(words))]
    match words:
        case []:
            return None
        case ["new", game, *options]:
            return _new(game, options, setups)
        case ["new"]:
            raise UserError(f"new needs a game; choose from {', '.join(setups.games)}")
        case ["choose", *rest]:
            if not rest:
                raise UserError("choose needs an entry of the list, as in 'choose settings'")
            return Command("choose", " ".join(rest))
        case ["join", *name] if name and "," not in line:
            return Command(JOIN, checked_name(checked_people(" ".join(name))[0]))
        case ["leave", seat] if seat.isdecimal():
            return Command(LEAVE, str(int(seat)))
        case ["join" | "leave", *_]:
            raise UserError("write join and one name, or leave and a seat's number")
        case ["press", button]:
            if button not in BUTTONS:
                raise UserError(f"unknown button {quoted(button)}; {suggestion(button, BUTTONS)}")
            return Command("press", button)
        case ["press", *_]:
            raise UserError("press needs one button, as in 'press red.match'")
        case ["flip" | "state" as verb, *rest]:
            if rest:
                raise UserError(f"{verb} takes nothing after it, not {quoted(rest[0])}")
            return Command(verb)
        case ["wait", *rest]:
            return Command("wait", seconds=_seconds(" ".join(rest)))
        case ["shot" | "screen" as verb, *rest]:
            return Command(verb, _picture_file(verb, rest))
        case ["view", seat, *rest] if seat.isdecimal():
            return Command("view", _picture_file("view", rest), seat=int(seat))
        case ["view", *_]:
            raise UserError("view needs a seat's number and a file, as in 'view 1 seat.png'")
    raise UserError(f"unknown command {quoted(words[0])}; {suggestion(words[0], VERBS)}")


def _arrival(move: Move, session: Session) -> Move:
    """A join or a leave, if the menu would offer it now."""
    state = session.state
    if not state.play or move.kind not in menus.menu(state, session.setups).choices:
        raise UserError(f"nobody can {move.kind} now: only between rounds, for 4 to 10 players with pods")
    try:
        state.play.game.apply(move)
    except IllegalMove:
        problem = "is playing already" if move.kind == JOIN else "is no seat in this game"
        raise UserError(f"{quoted(move.args[0])} {problem}") from None
    return move


def _picture_file(verb: str, words: list[str]) -> str:
    name = " ".join(words).strip("\"'")
    if not name.lower().endswith(".png"):
        raise UserError(f"{verb} needs a file name that ends in .png")
    return name


def _new(game: str, words: list[str], setups: Setups) -> Command:
    given: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals:
            raise UserError(f"write an option as name=value, not {quoted(word)}")
        if name in given:
            raise UserError(f"option {quoted(name)} is given twice")
        given[name] = value
    seed = given.pop("seed", None)
    if seed is not None and not (seed.isascii() and seed.removeprefix("-").isdecimal()):
        raise UserError(f"seed must be a whole number, not {quoted(seed)}")
    setup = setups.setup(game, given)
    for name in setup.options.get(NAMES, "").split(","):
        checked_name(name)
    for name, option in setups.options(setup).items():
        if option.required and name not in given and NAMES not in given:
            raise UserError(f"new {game} needs the number of {name}, as in '{name}=4'")
    return Command("new", setup=setup, seed=None if seed is None else int(seed))


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) <= WAIT_LIMIT:
            return float(text)
    except ValueError:
        pass
    raise UserError(f"wait needs a number of seconds from 0 to {WAIT_LIMIT}, not {quoted(text)}")
