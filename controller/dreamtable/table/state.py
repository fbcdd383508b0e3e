"""All that a session holds, as one immutable value. The scene and what is saved derive from it."""

from collections.abc import Mapping
from typing import NamedTuple

from dreamtable.table.access import Access
from dreamtable.table.events import LONG_AGO, Event, PhoneStatus
from dreamtable.table.game import Game, Setup
from dreamtable.table.house import House, Names
from dreamtable.table.loading import Loading
from dreamtable.table.pages import Page, PageKind
from dreamtable.table.play import Play
from dreamtable.table.records import Records
from dreamtable.table.saved import Saved
from dreamtable.table.scene import Scene
from dreamtable.table.self_test import SelfTest
from dreamtable.table.settings import Settings
from dreamtable.table.timer import Timer
from dreamtable.table.usb import NOTHING_LEARNT, Learnt, Usb

DRAFTING = (PageKind.OPTION, PageKind.SETUP, PageKind.SEAT, PageKind.PAIRING)


class State(NamedTuple):
    """`Scene` describes the fields that it shares."""

    settings: Settings
    records: Records
    dealt: frozenset[str]  # topics
    last_setup: Setup | None
    play: Play | None = None
    waiting: Play | None = None  # a game off the table, which can come back until another begins
    pages: tuple[Page, ...] = ()  # the last is on top; with no game, the first is home or the offer to resume
    setup_pages: tuple[Page, ...] = ()  # where undo leads from a game's first screen
    draft: Setup | None = None
    self_test: SelfTest | None = None  # the latest, also after it is left
    phone: PhoneStatus | None = None
    access: Access = Access()
    event: Event = Event()
    change: Event = Event()
    step: int = 0
    paces: Mapping[str, int] = {}  # the house's, by game, as they stood before this one
    page_turns: int = 0
    coming_topics: tuple[str, ...] = ()
    house: House = House()
    upright: bool = True
    turned_at: float = LONG_AGO
    notices: tuple[str, ...] = ()
    noticed_at: float = LONG_AGO
    asleep: bool = False
    pressed_at: Mapping[str, float] = {}  # each button's last press that counted
    usb: Usb | None = None
    unused_buttons: Learnt = NOTHING_LEARNT  # kept while the build has no USB buttons
    loading: Loading | None = None

    @property
    def page(self) -> Page | None:
        return self.pages[-1] if self.pages else None

    @property
    def playing(self) -> Play:
        assert self.play
        return self.play

    @property
    def choices(self) -> tuple[str, ...]:
        if self.page:
            return self.page.choices
        return () if self.playing.lesson else self.playing.game.choices

    @property
    def cursor(self) -> int:
        return self.page.cursor if self.page else 0 if self.playing.lesson else self.playing.cursor

    @property
    def menu_open(self) -> bool:
        return any(page.kind == PageKind.MENU for page in self.pages)

    @property
    def under_menu(self) -> tuple[Page, ...]:
        """The pages that are left when the menu closes."""
        return self.pages[: [page.kind for page in self.pages].index(PageKind.MENU)]

    @property
    def testing(self) -> SelfTest | None:
        return self.self_test if self.page and self.page.kind == PageKind.SELF_TEST else None

    @property
    def roster(self) -> Names:
        return tuple(self.house.people)

    @property
    def latest(self) -> Game | None:
        return self.play.game if self.play else self.waiting.game if self.waiting else None

    @property
    def known_paces(self) -> Mapping[str, int]:
        """Each game that is played moves the house's pace half-way to its own."""
        game = self.latest
        if not game or game.pace is None:
            return self.paces
        return {**self.paces, game.name: (self.paces.get(game.name, game.pace) + game.pace) // 2}

    def saved(self, now: float) -> Saved:
        """What must outlive a power cut."""
        play = self.play or self.waiting
        match, time_left = (play.match, play.timer.remaining(now)) if play else (None, 0.0)
        return Saved(
            self.settings,
            match,
            time_left,
            self.last_setup,
            self.dealt,
            self.records,
            bool(self.play),
            paces=self.paces,
            buttons=self.usb.learnt if self.usb else self.unused_buttons,
            house=self.house,
            access=self.access.lasting,
            teaching=bool(play and play.teaching),
        )

    def scene(self) -> Scene:
        """What can be seen and heard. A marked setting is tried out before it is chosen."""
        page, play, test, settings = self.page, self.play, self.testing, self.settings
        if page and page.kind == PageKind.SETTING:
            settings = settings.with_choice(page.subject, page.marked)
        setup = self.draft if page and page.kind in DRAFTING else self.last_setup
        if page and page.kind == PageKind.RESUME and self.waiting:
            setup = self.waiting.match.setup
        latest = self.latest
        return Scene(
            game=latest if play else None,
            cursor=play.cursor if play else 0,
            page=page,
            setup=setup,
            timer=play.timer if play else Timer(),
            event=self.event,
            change=self.change if play else Event(),
            upright=self.upright,
            turned_at=self.turned_at,
            settings=settings._replace(servo=test.servo_now) if test else settings,
            self_test=test,
            notices=self.notices,
            noticed_at=self.noticed_at,
            asleep=self.asleep,
            records=self.records,
            phone=self.phone,
            access=self.access,
            match=play.match if play else None,
            lesson=play.lesson if play else None,
            teaching=bool(play and play.teaching),
            first_time=bool(play and play.first_time),
            house=self.house,
            latest=latest,
            paces=self.paces if play else self.known_paces,
            page_turns=self.page_turns,
            coming_topics=self.coming_topics,
            step=self.step,
            usb=self.usb,
            loading=self.loading,
        )
