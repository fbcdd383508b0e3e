"""The session: it takes an input, moves to the next state, and gives the effects of that."""

from copy import copy
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from dreamtable.config import Config
from dreamtable.controls import TILT
from dreamtable.table import access_menus, events, menus, people_menus, presses, strip_finder, usb_presses
from dreamtable.table.access import Device, Hotspot, PairingCode
from dreamtable.table.actions import Action, Do, Mark, Refuse, ShowPages, Teach, Turn
from dreamtable.table.dealing import dealt
from dreamtable.table.deck import Topics
from dreamtable.table.events import LONG_AGO, Effect, Event, EventKind, Input, NewGame, PhoneStatus, Signal
from dreamtable.table.game import SLIP_SECONDS, START, TIME_UP, Move, Setup
from dreamtable.table.lesson import TEACH
from dreamtable.table.loading import Loading
from dreamtable.table.match import Match
from dreamtable.table.pages import GOODBYE, Page, PageKind
from dreamtable.table.play import Play
from dreamtable.table.prompt import PAGE_SECONDS
from dreamtable.table.saved import Saved
from dreamtable.table.scene import Scene
from dreamtable.table.self_test import SelfTest
from dreamtable.table.settings import Settings
from dreamtable.table.setup import Setups
from dreamtable.table.spec import Games, GameSpec
from dreamtable.table.state import State
from dreamtable.table.usb import ANYONE, Usb

GOODBYE_SECONDS = 3.0


class Foreseen(NamedTuple):
    """What a press would make of a state."""

    press: events.Press
    at: float
    before: State
    after: State
    scene: Scene


class Session:
    """Holds the one `State`, and the `Scene` derived from it."""

    has_speaker = False  # whether the self-test has one to try
    _foreseen: Foreseen | None = None

    def __init__(
        self, config: Config, games: Games, topics: Topics, now: float, saved: Saved | None = None
    ) -> None:
        saved = saved or Saved(Settings.configured(config))
        self.config, self.games, self._topics, self._now = config, games, topics, now
        self.setups = Setups(games, len(config.pods), config.games)
        last_setup = saved.last_setup
        # One from an earlier release gains the options that are new.
        last_setup = (
            self.setups.setup(*last_setup) if last_setup and self.setups.can_play(last_setup) else None
        )
        waiting = (
            Play.of(saved.match, teaching=saved.teaching).paused_at(saved.time_left) if saved.match else None
        )
        self.state = State(
            saved.settings,
            saved.records,
            saved.dealt,
            last_setup,
            waiting=waiting,
            paces=saved.paces,
            house=saved.house,
            access=saved.access,
            phone=PhoneStatus() if saved.access.at_start else None,
            loading=Loading.NOT_BEGUN if config.needs_pico else None,
        )
        self._set(
            usb=Usb(config.pods, saved.buttons) if config.usb.enabled else None, unused_buttons=saved.buttons
        )
        if waiting and not waiting.game.over and self.setups.can_resume(waiting.match):
            self._set(pages=(menus.offer(waiting),))
        else:
            self._set(pages=(menus.home(self.state, games),))
        self._tell(EventKind.BOOT)
        self.scene = self.state.scene()

    @property
    def due(self) -> float:
        """When something next happens by itself."""
        state, play = self.state, self.state.play
        if play and play.timer.ends_at is not None:
            return play.warns_at or play.timer.ends_at
        if state.asleep:
            return inf
        if state.page == GOODBYE:
            return state.event.at + GOODBYE_SECONDS
        minutes = self.config.idle.game_minutes if play and not play.game.over else self.config.idle.minutes
        return max(state.event.at, state.turned_at) + 60 * minutes

    @cached_property
    def blank_report(self) -> dict[str, object]:
        """Every game's keys of the public state, as they stand while it is not being played."""
        games = (spec.start(self.setups.setup(name, {}).options) for name, spec in self.games.items())
        entries = (entry for game in games for entry in game.report().items())
        return {key: type(value)() if isinstance(value, list | dict) else None for key, value in entries}

    def handle(self, given: Input, now: float) -> list[Effect]:
        """Let all that is due by `now` happen, then take the input."""
        before = self.state
        if isinstance(given, events.Press) and (foreseen := self._outcome_of(given, now)):
            self.state, self.scene, self._now = foreseen.after, foreseen.scene, max(self._now, now)
        else:
            self._advance(given, now)
        return [] if self.state is before else _effects(before, self.state)

    def foresee(self, press: events.Press, at: float) -> None:
        """Work out a press that will probably count, so that `handle` is quick. Nothing changes yet."""
        if not self._outcome_of(press, at):
            trial = copy(self)
            trial._advance(press, at)
            self._foreseen = Foreseen(press, at, self.state, trial.state, trial.scene)

    def _outcome_of(self, press: events.Press, at: float) -> Foreseen | None:
        known = self._foreseen
        return known if known and known[:2] == (press, at) and known.before is self.state else None

    def _advance(self, given: Input, now: float) -> None:
        before = self.state
        while self.due <= now:
            self._now = max(self._now, self.due)
            self._come_due()
        self._now = max(self._now, now)
        self._take(given)
        if self.state._replace(pressed_at=before.pressed_at) != before:
            self.scene = self.state.scene()

    def _come_due(self) -> None:
        play = self.state.play
        if not play or not play.timer.running:
            self._set(asleep=True)
        elif play.warns_at:
            self._set(play=play._replace(warned=True))
            self._tell(EventKind.WARNING)
        else:
            self._make(Move(TIME_UP), "")

    def _take(self, given: Input) -> None:
        state = self.state
        match given:
            case events.Press(control) if state.usb and "|" in control:
                self._usb_key(state.usb, control)
            case events.Press(control):
                self._press(control)
            case events.Plugged(devices) if state.usb:
                self._set(usb=state.usb.with_plugged(devices))
                if state.page == usb_presses.TEACHING and state.usb.teaching.device not in ("", *devices):
                    self._show(state.pages[:-1])
            case events.Flip(upright, at_start=True):
                self._set(upright=upright)
            case events.Flip(upright):
                self._set(upright=upright, turned_at=self._now)
                self._flip()
            case events.Choose(choice) if choice in state.choices:
                self._do(Mark(state.choices.index(choice)), "ok")
                self._do(presses.meaning(self.state, self.setups, "ok", self._now), "ok")
            case NewGame(setup, seed):
                self._set(pages=())
                self._begin(setup, seed)
            case Move():  # a script makes one that the menu offers
                self._do(given, "ok")
            case Settings():  # from the phone page, so it makes no sound and does not wake the table
                self._set(settings=given)
            case events.ChangePerson():
                self._do(given, "")
            case events.Faults(names):
                new = sorted(names.difference(state.notices))
                notices = (*new, *(name for name in state.notices if name in names))
                self._set(notices=notices, noticed_at=self._now if new else LONG_AGO)
            case PhoneStatus() if state.phone:
                self._set(phone=given)
                self._show_again(PageKind.INVITE, PageKind.PAIR)
            case Hotspot() if state.access.hotspot:
                self._set(access=state.access._replace(hotspot=given))
                self._show_again(PageKind.HOTSPOT)
            case Loading() if state.loading:
                self._set(loading=given)
                self._show_again(PageKind.LOAD_PICO)
            case PairingCode() | Device() if action := access_menus.heard(state, given):
                self._do(action, "")
            case Signal.POWER_STAYED_ON if state.page == GOODBYE:
                self._show((*state.pages[:-1], GOODBYE._replace(subject="failed")))
            case Signal.GAME_FAILED:
                self._do(Do.GO_HOME, "")
            case Signal.SELF_TEST_WANTED:
                self._do(Do.SELF_TEST, "")

    def _usb_key(self, usb: Usb, key: str) -> None:
        meant = usb_presses.meaning(self.state, usb, key, self.config.gpio.enabled)
        if meant == TILT:
            self._take(events.Flip(self.state.upright))
        elif isinstance(meant, str):
            team, _, answer = meant.partition(".")
            due = usb_presses.teams_due(self.scene) if team == ANYONE else []
            if not due:
                self._press(meant)
            elif not self._slipped(meant, SLIP_SECONDS):  # or a double press would answer for two teams
                self._press(f"{due[0]}.{answer}")
        elif meant is not None:
            self._do(meant, "")

    def _press(self, control: str) -> None:
        state, test = self.state, self.state.testing
        leaving = state.page is not None and state.page.kind == PageKind.GOODBYE
        if state.asleep or leaving:  # the press that wakes the table does nothing else
            if not self._slipped(control, SLIP_SECONDS):
                self._show(state.pages[:-1] if leaving else state.pages)
        elif test:
            if not self._slipped(control, 0 if test.calibrating and "." in control else SLIP_SECONDS):
                self._test(test, control)
        else:
            action = presses.meaning(state, self.setups, control, self._now)
            seconds = presses.slip_seconds(state, action)
            if seconds is None or not self._slipped(control, seconds):
                self._do(action, control)
            elif self._now - state.pressed_at[control] >= SLIP_SECONDS:  # slow enough to have been meant
                self._do(Refuse(events.Refusal.TOO_SOON), control)

    def _slipped(self, control: str, seconds: float) -> bool:
        """Whether the button's last press was too recent. If not, this one is noted."""
        if self._now - self.state.pressed_at.get(control, LONG_AGO) < seconds:
            return True
        self._set(pressed_at={**self.state.pressed_at, control: self._now})
        return False

    def _flip(self) -> None:
        state = self.state
        if state.asleep:
            if state.page != GOODBYE:
                self._tell(EventKind.PAGE)
        elif state.testing:
            self._test(state.testing, TILT)
        elif not (state.pages or state.playing.lesson) and state.playing.game.on_ok(state.cursor) == Move(
            START
        ):
            self._make(Move(START), TILT)

    def _test(self, test: SelfTest, control: str) -> None:
        if test.offers_strip_finder and control.endswith(".match"):
            self._show((*self.state.pages, strip_finder.first_page(test.strip)))
        elif following := test.after(control):
            self._set(self_test=following, settings=self.state.settings._replace(servo=following.servo))
            self._tell(EventKind.CURSOR if following.at == test.at else EventKind.PAGE, control)
        else:
            self._show(self.state.pages[:-1])

    def _do(self, action: Action, control: str) -> None:
        state = self.state
        match action:
            case Move() as move:
                if state.pages:
                    self._cover(())
                self._make(move, control)
            case ShowPages(pages, draft, settings, access, usb, loading):
                self._set(loading=loading or state.loading)
                self._set(draft=draft or state.draft, settings=settings or state.settings)
                self._set(access=access or state.access, usb=usb or state.usb)
                if pages and pages[-1].kind in access_menus.NEED_THE_PHONE_PAGE:
                    self._set(phone=state.phone or PhoneStatus())
                self._show(pages)
            case NewGame(setup, seed):
                self._begin(setup, seed)
            case events.ChangePerson():
                self.state = people_menus.after(state, action)
                if self.state.pages != state.pages:
                    self._tell(EventKind.PAGE)
            case Mark(cursor):
                if state.page:
                    self._set(pages=(*state.pages[:-1], state.page._replace(cursor=cursor)))
                else:
                    self._set(play=state.playing._replace(cursor=cursor))
                self._tell(EventKind.CURSOR, control)
            case Turn(by):  # from the page that the prompt has reached by itself
                drift = int((self._now - state.event.at) / PAGE_SECONDS)
                self._tell(EventKind.TURN, control)
                self._set(page_turns=state.page_turns + drift + by)
            case Teach(taught, feedback):
                self._set(
                    play=state.playing._replace(taught=taught).with_lesson(self._spec.lessons, feedback)
                )
                self._tell(EventKind.TAUGHT, control)
            case Do.START_TEACHING:
                self._set(play=state.playing._replace(teaching=True).with_lesson(self._spec.lessons))
                self._show(())
            case Refuse(reason):
                self._tell(EventKind.REFUSED, control, reason=reason)
            case Do.UNDO:
                step = state.playing.match.last_by_hand
                self._go_back(state.playing.undone(), step.move if step else None)
            case Do.ABANDON_TIMER:
                self._go_back(state.playing.abandoned(), Move(START))
            case Do.RESUME:
                self._resume()
            case Do.BACK_TO_SETUP:
                self._set(play=None)
                self._show((menus.home(state, self.games), *state.setup_pages[1:]))
            case Do.GO_HOME:
                if state.play:
                    self._put_aside(state.play)
                self._show((menus.home(self.state, self.games),))
            case Do.RESTART_TIMER:
                self._set(play=state.playing.restarted(self._now))
                self._show(())
            case Do.PHONE_ON:
                self._set(phone=state.phone or PhoneStatus())
                self._show((*state.pages, Page(PageKind.PHONE, ("back", "phone_off"))))
            case Do.PHONE_OFF:
                self._set(phone=None, access=state.access._replace(hotspot=None))
                self._show(state.pages[:-1])
            case Do.SELF_TEST:
                keys = state.usb.controls if state.usb else set()
                self._set(self_test=SelfTest.begin(self.config, state.settings.servo, self.has_speaker, keys))
                self._show((*state.pages, Page(PageKind.SELF_TEST)))

    def _begin(self, setup: Setup, seed: int | None) -> None:
        self._clear_away()
        play = Play.of(Match(setup, self.games[setup.game].start(setup.options)), seed)
        last, records = self.state.last_setup, self.state.records
        known = (last and last.game == setup.game) or any(key.split()[0] == setup.game for key in records)
        again = setup._replace(options={**setup.options, TEACH.name: "off"}) if play.teaching else setup
        self._set(last_setup=again, setup_pages=self.state.pages, pages=())
        self._deal(play._replace(first_time=not known, began=self._now))
        self._tell(EventKind.NEW)

    def _resume(self) -> None:
        waiting = self.state.waiting
        assert waiting
        play = waiting.resumed(self._now, self.games[waiting.game.name].lessons)
        self._set(waiting=None, setup_pages=(), change=Event())
        self._deal(play)
        self._show((menus.menu(self.state, self.setups),) if play.game.timing else ())

    def _put_aside(self, play: Play) -> None:
        """The game leaves the table, but can come back. Playing again is for those who are still there."""
        self._set(play=None, waiting=play.paused_at(play.timer.remaining(self._now)))
        if (last := self.state.last_setup) and (changes := play.game.rematch()):
            options = {name: value for name, value in {**last.options, **changes}.items() if value}
            self._set(last_setup=self.setups.setup(last.game, options))

    def _clear_away(self) -> None:
        """The game on the table, or the one that waits, enters the records and leaves."""
        house, records = self.state.scene().up_to_date
        self._set(house=house._replace(renamed={}), records=records, paces=self.state.known_paces)
        self._set(play=None, waiting=None)

    def _make(self, move: Move, control: str) -> None:
        before = self.state.playing
        self._deal(before.after(move, self._now))
        self._tell(EventKind.MOVE, control, move=move, before=before.game)

    def _go_back(self, play: Play, undone: Move | None) -> None:
        before = self.state.playing.game
        self._set(
            play=play._replace(taught_before=len(play.taught)).with_lesson(self._spec.lessons), pages=()
        )
        if play.game.timing and not play.timer.running:
            self._set(pages=(menus.menu(self.state, self.setups),))
        self._tell(EventKind.UNDO, "undo", move=undone, before=before)

    def _deal(self, play: Play) -> None:
        """Put the game on the table, with all that it needs to go on."""
        self.state = dealt(self.state, play, self.games[play.game.name], self._topics, self._now)

    @property
    def _spec(self) -> GameSpec:
        return self.games[self.state.playing.game.name]

    def _show(self, pages: tuple[Page, ...]) -> None:
        self._cover(pages)
        self._tell(EventKind.PAGE)

    def _show_again(self, *kinds: PageKind) -> None:
        """What one of these pages waited for has come, and is told."""
        if self.state.page and self.state.page.kind in kinds and not self.state.asleep:
            self._tell(EventKind.PAGE)

    def _cover(self, pages: tuple[Page, ...]) -> None:
        """The timer stands while any page covers the game."""
        play = self.state.play
        if play and play.game.timing:
            play = play._replace(
                timer=play.timer.paused(self._now) if pages else play.timer.resumed(self._now)
            )
        self._set(play=play, pages=pages)

    def _tell(self, kind: EventKind, control: str = "", **details: Any) -> None:
        """Note what just happened, which also wakes the table."""
        event, state = Event(kind, self._now, control, **details), self.state
        changed = kind in (EventKind.NEW, EventKind.MOVE, EventKind.UNDO)
        step = state.step + (changed or kind in (EventKind.PAGE, EventKind.TAUGHT))
        self._set(
            event=event, change=event if changed else state.change, step=step, page_turns=0, asleep=False
        )

    def _set(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)


def _effects(before: State, after: State) -> list[Effect]:
    wanted = {
        Effect.START_PHONE: after.phone and not before.phone,
        Effect.STOP_PHONE: before.phone and not after.phone,
        Effect.DRAW_PAIRING_CODE: after.page == Page(PageKind.PAIR) != before.page,
        Effect.OPEN_HOTSPOT: after.access.hotspot_on and not before.access.hotspot_on,
        Effect.CLOSE_HOTSPOT: before.access.hotspot_on and not after.access.hotspot_on,
        Effect.POWER_OFF: after.page == GOODBYE and after.asleep and not before.asleep,
        Effect.HAND_OVER_KEYBOARDS: after.usb and after.page != before.page,
        Effect.LOAD_PICO: after.loading == Loading.LOOKING != before.loading,
        Effect.LOOK_FOR_PACKS: not after.play and after.step != before.step,
    }
    return [effect for effect, is_wanted in wanted.items() if is_wanted]
