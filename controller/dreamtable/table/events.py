"""What can happen to a session, what it tells of that, and what it asks of the world."""

from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from dreamtable.table.access import Device, Hotspot, PairingCode
from dreamtable.table.game import Game, Move, Setup
from dreamtable.table.loading import Loading
from dreamtable.table.settings import Settings

LONG_AGO = -1e9


class Press(NamedTuple):
    """A button went down."""

    control: str


class Flip(NamedTuple):
    """The hourglass was turned, or was found standing so when the table started."""

    upright: bool
    at_start: bool = False


class Choose(NamedTuple):
    """An entry of the list on screen was named."""

    choice: str


class NewGame(NamedTuple):
    """A game begins, whatever is on the table."""

    setup: Setup
    seed: int | None = None


class ChangePerson(NamedTuple):
    """Without `old` someone is added, and without `new` forgotten. A name that is taken merges them."""

    old: str
    new: str = ""
    typed: bool = False  # on the table's own page, which then closes


class Faults(NamedTuple):
    """All that is wrong with the table now."""

    names: frozenset[str]


class PhoneStatus(NamedTuple):
    """How to reach the phone page. All empty while it is starting."""

    address: str = ""
    code: tuple[int, ...] = ()  # the QR code's rows, leftmost module in the high bit
    problem: str = ""
    pods: tuple[tuple[str, Any], ...] = ()  # for guests: each colour, and its own PhoneStatus


class Plugged(NamedTuple):
    """All the USB buttons that are there now."""

    devices: tuple[str, ...]


class Signal(Enum):
    """Inputs that carry nothing."""

    TIME_PASSED = auto()
    POWER_STAYED_ON = auto()
    SELF_TEST_WANTED = auto()
    GAME_FAILED = auto()  # its code raised an exception


AccessNews = PhoneStatus | Hotspot | PairingCode | Device
Input = (
    Press
    | Flip
    | Choose
    | Move
    | NewGame
    | Settings
    | ChangePerson
    | Faults
    | AccessNews
    | Plugged
    | Loading
    | Signal
)


class Effect(Enum):
    """What a session needs done outside itself."""

    POWER_OFF = auto()
    START_PHONE = auto()
    STOP_PHONE = auto()
    DRAW_PAIRING_CODE = auto()
    OPEN_HOTSPOT = auto()
    CLOSE_HOTSPOT = auto()
    LOAD_PICO = auto()
    LOOK_FOR_PACKS = auto()
    HAND_OVER_KEYBOARDS = auto()  # to the console, or back


class EventKind(StrEnum):
    """What just happened."""

    BOOT = auto()  # nothing yet
    NEW = auto()  # a game began
    MOVE = auto()  # the timer's start and end are moves too
    UNDO = auto()
    REFUSED = auto()  # the control means nothing now
    CURSOR = auto()  # a list's mark moved
    PAGE = auto()  # a page opened or closed
    TURN = auto()  # a pod turned to another of the prompt's pages
    TAUGHT = auto()  # a lesson was left
    WARNING = auto()  # the time is nearly up


class Refusal(StrEnum):
    """Why a press changed nothing."""

    NOTHING_TO_UNDO = auto()
    TIMER_RUNNING = auto()
    TOO_SOON = auto()  # after the same button's last press
    PRESS_AGAIN = auto()  # to correct the last answer


class Event(NamedTuple):
    """Something that the table shows and sounds."""

    kind: EventKind = EventKind.BOOT
    at: float = LONG_AGO
    control: str = ""
    move: Move | None = None  # the one made or taken back
    before: Game | None = None  # the game until then
    reason: Refusal | None = None

    def made(self, *kinds: str) -> bool:
        """Whether a move of one of these kinds was made."""
        return self.move is not None and self.move.kind in kinds and self.kind == EventKind.MOVE
