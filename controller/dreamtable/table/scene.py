"""Everything that `show` may know, as one immutable value. A new one is made only when something changes."""

from collections.abc import Mapping
from typing import NamedTuple

from dreamtable.table.access import Access
from dreamtable.table.events import LONG_AGO, Event, EventKind, PhoneStatus
from dreamtable.table.game import Feat, Game, Setup
from dreamtable.table.house import House, Names
from dreamtable.table.lesson import Lesson
from dreamtable.table.loading import Loading
from dreamtable.table.match import Match
from dreamtable.table.pages import Page, PageKind
from dreamtable.table.records import NO_RECORDS, Records, broken, updated
from dreamtable.table.self_test import SelfTest
from dreamtable.table.settings import Settings
from dreamtable.table.timer import Timer
from dreamtable.table.usb import Subject, Usb


class Scene(NamedTuple):
    """The part of a session's state that can be seen and heard."""

    game: Game | None = None
    cursor: int = 0  # in `game.choices`
    page: Page | None = None  # covers the game; always there when no game is
    setup: Setup | None = None  # the one being edited; on the home page, the one that `again` plays
    timer: Timer = Timer()  # full before a round's timed phase, empty after it
    event: Event = Event()  # the latest of any kind
    change: Event = Event()  # the latest new, move or undo, so that a stray press cuts no animation short
    upright: bool = True  # the tilt switch
    turned_at: float = LONG_AGO
    settings: Settings = Settings()
    self_test: SelfTest | None = None
    notices: tuple[str, ...] = ()  # what is wrong with the table, newest first
    noticed_at: float = LONG_AGO
    asleep: bool = False
    records: Records = NO_RECORDS  # as they stood before this game
    phone: PhoneStatus | None = None  # None while the phone page is off
    access: Access = Access()
    match: Match | None = None  # the game's record
    lesson: Lesson | None = None  # it comes before the game's own prompt
    teaching: bool = False
    first_time: bool = False  # the table has not played this game before
    house: House = House()  # as it stood before the latest game
    latest: Game | None = None  # the game on the table, or the one that can come back to it
    paces: Mapping[str, int] = {}  # the house's, by game
    page_turns: int = 0  # how far pods have turned the prompt's pages
    coming_topics: tuple[str, ...] = ()  # those that the next card will hold
    step: int = 0  # rises whenever a press would mean something else than before
    usb: Usb | None = None  # None in a build without USB buttons
    loading: Loading | None = None  # of the Pico; None in a build without one

    def shows(self, *kinds: PageKind) -> bool:
        """Whether one of these pages is on top."""
        return self.page is not None and self.page.kind in kinds

    @property
    def keyboards_free(self) -> bool:
        """Whether the menu has let go of them, so that an owner can log in."""
        return self.page is not None and self.page.subject == Subject.FREE

    @property
    def roster(self) -> Names:
        """The people that the table knows, the most recent first."""
        return tuple(self.house.people)

    @property
    def regulars(self) -> Names:
        """Those at the table who have played this game before."""
        return self.house.regulars(self.game) if self.game else ()

    @property
    def newcomers(self) -> bool:
        """Whether the game is new to someone. Where people have names, it goes by what each has played."""
        people = self.house.now_called(self.game.people) if self.game else ()
        return people != self.regulars if people else self.first_time

    @property
    def only_regulars(self) -> bool:
        """Whether the game needs no explaining."""
        return bool(self.game and not self.teaching and 0 < len(self.regulars) == len(self.game.people))

    @property
    def up_to_date(self) -> tuple[House, Records]:
        """The house and its records, with the latest game as it stands."""
        if not self.latest:
            return self.house, self.records
        return self.house.after(self.latest, self.records), updated(self.records, self.latest)

    def records_broken_by(self, event: Event) -> tuple[Feat, ...]:
        """Those that fell with this move, which led to the game as it stands."""
        if not (self.records and event.kind == EventKind.MOVE and event.before and self.game):
            return ()
        now = broken(self.records, self.game)
        earlier = {feat.key for feat in broken(self.records, event.before)} if now else set()
        return tuple(feat for feat in now if feat.key not in earlier)
