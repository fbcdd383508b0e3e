"""What the real drivers run on without hardware: mock pins, a fake I2C bus and a fake serial port."""

from collections.abc import Callable

from gpiozero.pins.mock import MockFactory

from dreamtable.config import Config
from dreamtable.controls import TILT
from dreamtable.errors import UserError
from dreamtable.frame import Outputs
from dreamtable.hardware.gpio import GpioContacts
from dreamtable.hardware.parts import Hardware
from dreamtable.sim.fake_panels import FakePanels
from dreamtable.sim.fake_pico import FakePico
from dreamtable.table.scene import Scene


def calibrated(config: Config, scene: Scene) -> Config:
    """The build with the servo's ends as they were set at the table, for drawing the head at an angle."""
    return config if scene.self_test else config._replace(servo=scene.settings.servo)


class MockRig:
    """The fake hardware, with ways to press its buttons and to see what it shows."""

    def __init__(self, config: Config, clock: Callable[[], float]) -> None:
        self._pins = config.pins
        self._factory = MockFactory()
        self._factory.reset()  # gpiozero shares mock pins between factories
        self._contacts = GpioContacts(self._factory, clock)
        for control, pin in config.pins.items():
            self._contacts.claim(control, pin)
        self._upright = True
        self.buses = FakePanels(config)
        self.pico = FakePico(config)
        self.hardware = Hardware([self._contacts], self.buses.open, self.pico)
        if config.screen.enabled:
            from dreamtable.sim.fake_screen import FakeScreen

            self.screen = FakeScreen()
            self.hardware = self.hardware._replace(open_screen=self.screen.open)
        if TILT in self._pins:
            self.hold(TILT, True)

    def hold(self, control: str, closed: bool) -> None:
        if control not in self._pins:
            raise UserError(f"this table's configuration has no {control}")
        pin = self._factory.pin(self._pins[control])
        pin.drive_low() if closed else pin.drive_high()
        pin.clear_states()  # a mock pin's history grows without end

    def flip(self) -> None:
        self.hold(TILT, not self._upright)
        self._upright = not self._upright

    def outputs(self) -> Outputs:
        pico = self.pico
        status, hourglass = self.buses.picture("status"), self.buses.picture("hourglass")
        return Outputs(
            status,
            hourglass,
            self._upright,
            pico.pixels,
            pico.angle,
            pico.tune,
            pico.tunes_played,
            pico.sand,
            pico.lamps,
        )

    def report(self) -> dict[str, object]:
        """The keys of the public state that come from the drivers."""
        pico = self.pico
        return {
            "leds": pico.pixels.hex(" ", 3).split(),
            "servo": round(pico.angle, 2),
            "sand": pico.sand.hex(" ", 3).split(),
            "lamps": pico.lamps,
        }

    def close(self) -> None:
        self._contacts.close()
