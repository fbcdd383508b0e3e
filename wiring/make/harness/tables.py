"""The hand-wired page's tables."""

from dreamtable.config import Config
from dreamtable.hardware import header
from dreamtable.hardware.debounce import BUTTON_STEADY
from wiring.make.harness import budget, inputs, outputs
from wiring.make.markdown import table


def _inputs(config: Config) -> str:
    places = {
        control: f"{group} {number}"
        for group, controls in inputs.groups(config).items()
        for number, control in enumerate(controls, 2)
    }
    places["tilt"] = f"Hourglass {inputs.HOURGLASS.socket.pin('tilt').number}"
    places |= {name: f"Both OLEDs {inputs.STATUS.socket.pin(name).number}" for name in header.I2C_PINS}
    rows = [(name, bcm, header.PHYSICAL[bcm], places[name]) for name, bcm in header.signals(config).items()]
    return table(("Signal", "BCM", "Header pin", "Socket and pin"), rows)


def _pico(_: Config) -> str:
    pins = outputs.firmware_pins().items()
    rows = [(name.lower(), f"GP{gpio}", outputs.PICO.pin(f"GP{gpio}").number) for name, gpio in pins]
    return table(("Signal", "Name", "Pico pin"), [*rows, ("ground", "GND", outputs.PICO.pin("GND").number)])


def _budget(config: Config) -> str:
    steady = budget.strip_limit_amps() + budget.SERVO_STALL_AMPS
    rows = [
        ("The supply's rating", budget.SUPPLY_AMPS),
        ("The fuse's rating", budget.FUSE_AMPS),
        (f"Steady load: {budget.STEADY_SHARE:.0%} of the smaller", steady),
        ("Less a stalled servo", budget.SERVO_STALL_AMPS),
        ("**Left for the strip: `strip.current_limit_ma`**", budget.strip_limit_amps()),
        (f"{config.strip.pixels} white pixels with no limit", config.strip.pixels * budget.WHITE_PIXEL_AMPS),
    ]
    return table(("", "mA"), [(name, round(amps * 1000)) for name, amps in rows])


def _drop(config: Config) -> str:
    volts = budget.worst_volts(config.strip)
    rows = [
        ("The supply, 5% low", f"{budget.SUPPLY_LOW_VOLTS:.2f} V", ""),
        ("The Pico board", f"{volts.board:.2f} V", "4.5 V for the 74AHCT125"),
        ("The lane's first pixel", f"{volts.lane_start:.2f} V", "3.5 V"),
        ("The lane's last pixel", f"{volts.lane_end:.2f} V", "3.5 V"),
        ("The stalled servo", f"{volts.servo:.2f} V", "4.8 V: **not met**"),
    ]
    return table(("At", "Worst case", "Needs"), rows)


def _signals(_: Config) -> str:
    filters = [budget.input_filter(ohms) for ohms in budget.INTERNAL_PULL_UP_OHMS]
    worst = budget.Filter(*map(max, zip(*filters, strict=True)))
    rise = budget.i2c_rise_seconds
    rows = [
        ("Released", f"{budget.LOGIC_VOLTS} V", f"over {budget.HIGH_VOLTS} V"),
        ("Pressed", f"{worst.pressed_volts:.2f} V", f"under {budget.LOW_VOLTS} V"),
        (
            "Time constant of a release",
            f"{worst.time_constant * 1e3:.2f} ms",
            f"well under the {BUTTON_STEADY * 1e3:g} ms debounce",
        ),
        ("A press reads low after", f"{worst.press_seconds * 1e3:.2f} ms", "the same"),
        ("A release reads high after", f"{worst.release_seconds * 1e3:.2f} ms", "the same"),
        *(
            (f"I2C rise time, {metres} m to the hourglass", f"{rise(metres) * 1e9:.0f} ns", "under 300 ns")
            for metres in (inputs.HOURGLASS_METRES, 2 * inputs.HOURGLASS_METRES)
        ),
    ]
    return table(("", "Worst case", "Must be"), rows)


TABLES = {"inputs": _inputs, "pico": _pico, "budget": _budget, "drop": _drop, "signals": _signals}
