"""What a press or a menu asks the session to do."""

from enum import Enum, auto
from typing import NamedTuple

from dreamtable.table.access import Access
from dreamtable.table.events import ChangePerson, NewGame, Refusal
from dreamtable.table.game import Move, Setup
from dreamtable.table.loading import Loading
from dreamtable.table.pages import Page
from dreamtable.table.settings import Settings
from dreamtable.table.usb import Usb


class ShowPages(NamedTuple):
    """These pages replace the open ones. None at all leads back to the game."""

    pages: tuple[Page, ...]
    draft: Setup | None = None  # the game being set up, if that changes with them
    settings: Settings | None = None  # the same for a setting that was tried out and stays
    access: Access | None = None
    usb: Usb | None = None  # and for USB buttons
    loading: Loading | None = None


class Mark(NamedTuple):
    """The mark moves to this entry of the list."""

    cursor: int


class Turn(NamedTuple):
    """The prompt turns so many pages on, if it has several."""

    pages: int


class Teach(NamedTuple):
    """The lessons that are done become these."""

    taught: tuple[str, ...]
    feedback: str = ""  # on a practice


class Refuse(NamedTuple):
    """The press means nothing now."""

    reason: Refusal | None = None


class Do(Enum):
    """Actions that carry nothing."""

    UNDO = auto()
    RESUME = auto()
    BACK_TO_SETUP = auto()
    GO_HOME = auto()
    RESTART_TIMER = auto()
    ABANDON_TIMER = auto()
    START_TEACHING = auto()
    PHONE_ON = auto()
    PHONE_OFF = auto()
    SELF_TEST = auto()


Action = ShowPages | NewGame | ChangePerson | Move | Mark | Turn | Teach | Refuse | Do
