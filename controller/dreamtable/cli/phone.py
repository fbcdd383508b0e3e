"""Starts and stops the phone page and the hotspot as the menu asks. Neither is imported until then."""

import logging
from collections.abc import Callable
from threading import Event, Lock, Thread

from dreamtable.daemon import Daemon
from dreamtable.table.access import Hotspot, PairingCode
from dreamtable.table.events import Effect, Input, PhoneStatus
from dreamtable.topics.library import TopicLibrary

Tell = Callable[[Input], None]

log = logging.getLogger(__name__)


class Switch:
    """Runs a job on a thread from `start` until `stop`. What it tells after that is dropped."""

    def __init__(self, daemon: Daemon, name: str, job: Callable[[Event, Tell], None], broken: Input) -> None:
        self._daemon, self._name, self._job, self._broken = daemon, name, job, broken
        self._over = Event()
        self._turn = Lock()  # a job holds the port or the radio until it has ended

    def start(self) -> None:
        self.stop()
        self._over = Event()
        Thread(target=self._work, args=[self._over], name=self._name, daemon=True).start()

    def stop(self) -> None:
        self._over.set()

    def close(self) -> None:
        self.stop()
        if self._turn.acquire(timeout=3):
            self._turn.release()

    def _work(self, over: Event) -> None:
        def tell(status: Input) -> None:
            self._daemon.post(lambda: None if over.is_set() else self._daemon.handle(status))

        try:
            with self._turn:
                if not over.is_set():
                    self._job(over, tell)
        except Exception:
            log.exception("The %s failed.", self._name)
            tell(self._broken)


class PhoneSwitch(Switch):
    """Carries out the session's effects for the phone page."""

    def __init__(
        self, daemon: Daemon, library: TopicLibrary, on_link: Callable[[str], None] | None = None
    ) -> None:
        super().__init__(daemon, "phone page", self._serve, PhoneStatus(problem="broken"))
        self._library, self._on_link = library, on_link
        daemon.effects |= {
            Effect.START_PHONE: self.start,
            Effect.STOP_PHONE: self.stop,
            Effect.DRAW_PAIRING_CODE: self._draw_code,
        }
        if daemon.session.state.phone:
            self.start()

    def _serve(self, over: Event, tell: Tell) -> None:
        from dreamtable.web.phone.serving import serve

        def tell_with_link(status: PhoneStatus) -> None:
            tell(status)
            if status.address and self._on_link:
                self._on_link(status.address)

        serve(self._daemon, self._library, over, tell_with_link)

    def _draw_code(self) -> None:
        from secrets import randbelow

        self._daemon.handle(PairingCode(f"{randbelow(10_000):04}"))


class HotspotSwitch(Switch):
    """Carries out the session's effects for the hotspot. Only a table on real parts has one."""

    def __init__(self, daemon: Daemon) -> None:
        super().__init__(daemon, "hotspot", self._keep_open, Hotspot(problem="broken"))
        daemon.effects |= {Effect.OPEN_HOTSPOT: self.start, Effect.CLOSE_HOTSPOT: self.stop}

    def _keep_open(self, over: Event, tell: Tell) -> None:
        from dreamtable.cli.hotspot import keep_open

        keep_open(over, tell)
