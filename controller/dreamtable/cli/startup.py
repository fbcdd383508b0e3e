"""The same daemon for `run`, `sim` and `play`."""

import atexit
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence

from dreamtable.cli.phone import PhoneSwitch
from dreamtable.config import Config
from dreamtable.daemon import Daemon
from dreamtable.hardware.parts import Hardware, Input
from dreamtable.stage import Stage, live_stage, view_of
from dreamtable.storage.journal import Journal
from dreamtable.table.access import Hotspot
from dreamtable.table.events import Effect
from dreamtable.table.loading import Loading
from dreamtable.table.session import Session
from dreamtable.topics.library import TopicLibrary
from dreamtable.voice.output import Voice

# Python's own 5 ms would keep a frame from the Pico while the loop draws the screens.
SWITCH_SECONDS = 0.0002


def build_daemon(
    inputs: list[Input],
    stage: Stage,
    journal: Journal | None,
    library: TopicLibrary,
    clock: Callable[[], float],
) -> Daemon:
    """The daemon with its first frame drawn, on any clock."""
    session = Session(
        stage.view.config, stage.view.games, library.topics, clock(), journal.restored if journal else None
    )
    daemon = Daemon(session, inputs, stage, journal, clock)

    def packs_wanted_in_vain() -> frozenset[str]:
        wanted = session.scene.match and session.scene.match.setup.options.get("topics") == "packs"
        return frozenset({"no_packs"} if wanted and not library.has_own_card else ())

    daemon.notice_sources += [library.notices, packs_wanted_in_vain]
    daemon.effects[Effect.OPEN_HOTSPOT] = lambda: daemon.handle(Hotspot(problem="simulated"))
    daemon.effects[Effect.LOAD_PICO] = lambda: daemon.handle(Loading.SIMULATED)
    daemon.keep_up()
    daemon.draw()
    return daemon


def start_live(
    config: Config,
    hardware: Hardware,
    journal: Journal,
    library: TopicLibrary,
    on_link: Callable[[str], None] | None = None,
    voices: Sequence[Voice] = (),
) -> Daemon:
    """The daemon in real time. `on_link` is told the phone page's link, key and all."""
    sys.setswitchinterval(SWITCH_SECONDS)
    if hardware.speaker:
        from dreamtable.voice.live import LiveVoice

        voices = [LiveVoice(hardware.speaker, view_of(config), lambda: library.pack_topics), *voices]
    stage = live_stage(config, hardware, time.monotonic, voices)
    daemon = build_daemon(hardware.inputs, stage, journal, library, time.monotonic)
    daemon.effects[Effect.LOOK_FOR_PACKS] = in_background(library.refresh)
    if config.usb.enabled:
        from dreamtable.cli.usb import start_usb

        start_usb(daemon, hardware.inputs)
    atexit.register(PhoneSwitch(daemon, library, on_link).close)
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: daemon.stop())
    return daemon


def in_background(job: Callable[[], None]) -> Callable[[], None]:
    """A job as an effect, which starts a thread for it."""
    return lambda: threading.Thread(target=job, daemon=True).start()
