"""The real build: the Pi's pins, its I2C buses and the Pico on USB."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from dreamtable.config import Config
from dreamtable.hardware.oled.bus import open_smbus
from dreamtable.hardware.parts import Hardware
from dreamtable.hardware.pico.drive import drives
from dreamtable.hardware.pico.usb import UsbPorts
from dreamtable.hardware.pin_library import open_pins
from dreamtable.hardware.speaker import AlsaSpeaker


@contextmanager
def open_pi(config: Config, clock: Callable[[], float]) -> Iterator[Hardware]:
    """Raises UserError if the pins cannot be used. Any other part may be missing."""
    hardware = Hardware([], open_smbus, UsbPorts(config.pico.path), AlsaSpeaker(config.voice.speaker))
    hardware = hardware._replace(sees_blank_pico=lambda: bool(drives(Path("/"))))
    with ExitStack() as opened:
        if config.gpio.enabled:
            library = opened.enter_context(closing(open_pins(config.gpio)))
            hardware.inputs.append(opened.enter_context(closing(library.contacts(config.pins, clock))))
        if config.usb.enabled:
            from dreamtable.hardware.usb.buttons import UsbButtons

            hardware.inputs.append(opened.enter_context(closing(UsbButtons(clock))))
        yield hardware
