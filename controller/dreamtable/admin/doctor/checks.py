"""The checks in their order. None can crash, hang or hide another."""

from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import TimeoutError as TimedOut
from multiprocessing.pool import ThreadPool

from dreamtable.admin.doctor import board, panels, pico, pins, speaker
from dreamtable.admin.doctor.report import Result, failed, ok, skipped
from dreamtable.admin.doctor.system import System
from dreamtable.config import Config
from dreamtable.errors import UserError

PATIENCE_SECONDS = 20.0  # a Zero takes several just to import the pin library

Check = Callable[[System, Config], Result]


def examine(system: System, load_config: Callable[[], Config]) -> Iterator[tuple[str, Result]]:
    """Each check's name and result, as it finishes."""
    try:
        config = load_config()
    except UserError as error:
        config = Config()
        fix = "correct the file; the checks below assume the reference build"
        yield "configuration", failed(str(error), fix)
    else:
        yield "configuration", ok("the reference build" if config == Config() else "valid")
    yield "board", board.check_model(system, config)
    on_pi = system.pi_model() is not None
    for name, check in _pi_checks(config) if on_pi or board.needs_pi(config) else ():
        # Another computer's I2C buses lead to its own chips, which must not be written to.
        yield name, _guarded(check, system, config) if on_pi else skipped("needs a Raspberry Pi")
    if config.screen.enabled:
        from dreamtable.admin.doctor.screen import check_screen

        yield "big screen", _guarded(check_screen, system, config)
    if config.usb.enabled:
        from dreamtable.admin.doctor.usb import check_usb_buttons

        yield "USB buttons", _guarded(check_usb_buttons, system, config)
    yield "Pico", _guarded(pico.check_pico, system, config)
    yield "speaker", _guarded(speaker.check_speaker, system, config)
    yield "voice", _guarded(speaker.check_voice, system, config)


def _pi_checks(config: Config) -> Iterator[tuple[str, Check]]:
    yield "power", board.check_power
    yield "groups", board.check_groups
    yield "service", board.check_service
    if config.gpio.enabled:
        inputs = pins.PinChecks()
        yield "pin library", inputs.check_library
        yield "pins", inputs.check_pins
        yield "buttons", inputs.check_buttons
    buses = sorted({panel.bus for panel in config.oleds.values()})
    if not buses:
        yield "I2C", lambda *_: skipped("both panels are left out")
    for number in buses:
        name = "I2C" if len(buses) == 1 else f"I2C {number}"
        yield name, partial(panels.check_bus, number)
        yield f"{name} speed", partial(panels.check_speed, number)
    for name in ("status", "hourglass"):
        yield f"{name} OLED", partial(panels.check_panel, name)


def _guarded(check: Check, system: System, config: Config) -> Result:
    try:
        with ThreadPool(1) as pool:  # unlike an executor's, its thread does not hold up the exit
            return pool.apply_async(check, (system, config)).get(PATIENCE_SECONDS)
    except TimedOut:
        fix = "switch the power off, look for a short or a loose wire on this part, and check again"
        return failed(f"no result after {PATIENCE_SECONDS:g} s", fix)
    except Exception as error:
        fix = "mend any failure above, reboot and check again; if this stays, report it as a bug"
        return failed(f"the check broke off: {type(error).__name__}: {error}", fix)
