"""`dreamtable run`."""

import gc
import logging
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from dreamtable.catalogue import catalogue
from dreamtable.cli.phone import HotspotSwitch
from dreamtable.cli.startup import in_background, start_live
from dreamtable.cli.topic_library import open_library
from dreamtable.config import Config
from dreamtable.config.error import ConfigError
from dreamtable.config.load import load_config
from dreamtable.daemon import Daemon
from dreamtable.errors import UserError
from dreamtable.hardware.oled.bus import OpenBus, open_smbus, probe
from dreamtable.hardware.oled.panel import Panel
from dreamtable.hardware.parts import Hardware
from dreamtable.service import Supervisor, power_off
from dreamtable.show.canvas import draw
from dreamtable.show.oled import single_page
from dreamtable.show.prompts.notices import cannot_start
from dreamtable.storage.folder import state_folder
from dreamtable.storage.journal import Journal
from dreamtable.table.events import Effect, Signal
from dreamtable.table.pages import PageKind
from dreamtable.table.words import Words

log = logging.getLogger(__name__)


def main(arguments: Namespace) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # until there is a loop to stop
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    supervisor = Supervisor()
    with _running(arguments, arguments.mock) as daemon:
        if not arguments.mock:
            daemon.effects[Effect.POWER_OFF] = in_background(lambda: switch_off(daemon))
        gc.freeze()  # or the first collection would go through all that was imported
        gc.enable()
        supervisor.say("READY=1")
        log.info("Ready.")
        daemon.serve(supervisor)
        supervisor.say("STOPPING=1")


def self_test(arguments: Namespace) -> int:
    """Only the guided self-test, for `doctor`."""
    with _running(arguments, mock=False) as daemon:
        print("Follow the table's screen. Menu twice leaves the test.", flush=True)
        daemon.handle(Signal.SELF_TEST_WANTED)
        daemon.serve(Supervisor(), until=lambda: not _testing(daemon))
    state = daemon.session.state
    failed = sorted(state.self_test.failed) if state.self_test else []
    for check in failed:
        print(f"FAIL  {check.kind} {check.subject}".rstrip())
    return int(bool(failed or _testing(daemon)))


def _testing(daemon: Daemon) -> bool:
    return any(page.kind == PageKind.SELF_TEST for page in daemon.session.state.pages)


def switch_off(daemon: Daemon) -> None:
    """Save, then power the Pi off, or tell the table that it stayed on."""
    if daemon.journal:
        daemon.journal.flush(timeout=5)
    if not power_off():
        daemon.post(lambda: daemon.handle(Signal.POWER_STAYED_ON))


def _load_pico(daemon: Daemon) -> None:
    from dreamtable.cli.pico_loader import load_pico

    load_pico(daemon)


@contextmanager
def _running(arguments: Namespace, mock: bool) -> Iterator[Daemon]:
    with ExitStack() as opened:
        try:
            config = load_config(arguments.config, system=not mock)
        except ConfigError as error:
            if not mock:
                _explain(
                    "config", error.brief, error.first, error.salvaged, is_service=arguments.config is None
                )
            raise
        folder = state_folder(arguments.state_dir, system=not mock)
        journal = opened.enter_context(closing(Journal(folder, config)))
        hardware = _open_hardware(config, mock, opened)
        daemon = opened.enter_context(closing(start_live(config, hardware, journal, open_library(folder))))
        if not mock:
            opened.enter_context(closing(HotspotSwitch(daemon)))
            daemon.effects[Effect.LOAD_PICO] = in_background(lambda: _load_pico(daemon))
        daemon.stage.flush(timeout=1)
        yield daemon


def _open_hardware(config: Config, mock: bool, opened: ExitStack) -> Hardware:
    if mock:
        from dreamtable.sim.rig import MockRig

        return opened.enter_context(closing(MockRig(config, time.monotonic))).hardware
    from dreamtable.hardware.pi import open_pi

    try:
        return opened.enter_context(open_pi(config, time.monotonic))
    except UserError:
        _explain("pins", "", "", config, is_service=False)
        raise


def _explain(problem: str, brief: str, detail: str, config: Config | None, is_service: bool) -> None:
    """Nobody is reading the log. The mistake may be in the very line that switches the TV on."""
    from dreamtable.hardware.screen.device import DeviceFile
    from dreamtable.hardware.screen.start_failure import explain_on_tv

    config = config or Config()
    on_oled = explain_on_screen(problem, brief, config, open_smbus)
    if config.screen.enabled or (is_service and not on_oled):
        explain_on_tv(cannot_start(problem, detail, Words(catalogue(config.language))), DeviceFile)


def explain_on_screen(problem: str, detail: str, config: Config | None, open_bus: OpenBus) -> bool:
    """Leave the reason on the first panel that answers, if one does."""
    config = config or Config()
    for panel in config.oleds.values():
        if probe(open_bus, panel) is None:
            prompt = cannot_start(problem, detail, Words(catalogue(config.language)))
            Panel("status", panel, open_bus, time.monotonic).show(draw(single_page(prompt)))
            return True
    return False
