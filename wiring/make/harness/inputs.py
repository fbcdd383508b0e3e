"""The 3.3 V side: the Pi's header, the input board and all that plugs into it."""

from collections.abc import Iterator

from dreamtable.config import Config
from dreamtable.controls import ANSWERS, BASE_BUTTONS, TILT
from dreamtable.hardware import header
from wiring.make.harness.model import Box, Joint, Run, Sheet, Wire, joint, marked

POD_METRES = 2
HOURGLASS_METRES = 1
STATUS_METRES = 0.2
BASE_METRES = 0.3
SUPPLY_PIN = header.THREE_VOLTS[0]
GROUND_PINS = (9, 39)  # in the inner row, away from the 5 V pins
SYMBOLS = {
    "match": "star",
    "shared": "two rings",
    "miss": "cross",
    "ok": "OK",
    "undo": "undo",
    "menu": "menu",
}
BUTTON_COLOURS = ("GN", "YE", "WH")
PANEL_COLOURS = {"GND": "BK", "SDA": "BU", "SCL": "YE", "3.3 V": "OG"}


def _header_label(place: int) -> str:
    if place in header.PHYSICAL:
        return f"BCM {header.PHYSICAL.index(place)}"
    return "GND" if place in header.GROUNDS else "5 V" if place in header.FIVE_VOLTS else "3.3 V"


PI = Box("Pi header", tuple((n, _header_label(n)) for n in range(1, 41)), ("pi", "riser", "housing"))
RAILS = Box("Input board\nrails", marked("3.3 V", "GND", "SDA", "SCL"), ("perfboard",))
STATUS = joint("Status", "XH", "GND", "SDA", "empty", "SCL", "3.3 V")
HOURGLASS = joint("Hourglass", "XH", "GND", "SDA", TILT, "SCL", "3.3 V")


def groups(config: Config) -> dict[str, list[str]]:
    """The three buttons behind each four-pin socket."""
    pods = {f"{team.capitalize()} pod": [f"{team}.{answer}" for answer in ANSWERS] for team in config.pods}
    return pods | {"Base": list(BASE_BUTTONS)}


def _short(control: str) -> str:
    return control.rpartition(".")[2]


def button_joint(group: str, controls: list[str]) -> Joint:
    return joint(group, "XH", "GND", *map(_short, controls))


def joints(config: Config) -> list[Joint]:
    buttons = [button_joint(*group) for group in groups(config).items()]
    return [*buttons, STATUS, *([HOURGLASS] if config.hourglass.enabled else [])]


def sheets(config: Config) -> Iterator[Sheet]:
    nodes = Box("Input board\nnodes", marked(*config.pins))
    yield from _header(config, nodes)
    for index, (group, controls) in enumerate(groups(config).items()):
        ends = button_joint(group, controls)
        for control in controls:
            yield _filter(nodes, control, ends.socket, drawn=(index, control) == (0, controls[0]))
        ground = Run("", [Wire(RAILS.pin("GND"), ends.socket.pin("GND"), "BK")])
        yield Sheet("ground", "A socket's ground", [ground], drawn=False)
        yield _buttons(group, controls, ends, drawn=index == 0)
    yield _panel_socket(STATUS)
    yield _status(config)
    if config.hourglass.enabled:
        yield _panel_socket(HOURGLASS)
        if TILT in config.pins:
            yield _filter(nodes, TILT, HOURGLASS.socket, drawn=False)
        yield _hourglass(config)


def _header(config: Config, nodes: Box) -> Iterator[Sheet]:
    rails = [Wire(PI.at(SUPPLY_PIN), RAILS.pin("3.3 V"), "OG")]
    rails += [Wire(PI.at(place), RAILS.pin("GND"), "BK") for place in GROUND_PINS]
    pods, base = [], []
    for name, bcm in header.signals(config).items():
        start = PI.at(header.PHYSICAL[bcm])
        if name in header.I2C_PINS:
            rails.append(Wire(start, RAILS.pin(name), PANEL_COLOURS[name]))
        elif "." in name:
            colour = BUTTON_COLOURS[ANSWERS.index(_short(name))]
            pods.append(Wire(start, nodes.pin(name), colour))
        else:
            base.append(Wire(start, nodes.pin(name), "VT"))
    for name, title, wires in (("base", "rails and base", rails + base), ("pods", "the pods", pods)):
        yield Sheet(
            f"header-{name}", f"The Pi's header: {title}", [Run("Jumpers", wires, 26, 0.2, "jumpers")]
        )


def _filter(nodes: Box, control: str, socket: Box, drawn: bool) -> Sheet:
    node = nodes.pin(control)
    parts = [
        Wire(node, socket.pin(_short(control)), via="r1k"),
        Wire(node, RAILS.pin("3.3 V"), via="r10k"),
        Wire(node, RAILS.pin("GND"), via="c100n"),
    ]
    return Sheet("filter", "Input board: every input has this filter", [Run("", parts)], drawn)


def _buttons(group: str, controls: list[str], ends: Joint, drawn: bool) -> Sheet:
    symbols = [SYMBOLS[_short(control)] for control in controls]
    note = "One tab of each\nbutton is common"
    buttons = Box(f"{group}\nbuttons", marked("3 common tabs", *symbols), ("button",) * 3, note)
    wires = [
        Wire(ends.plug.at(place), buttons.pin(str(tab)), colour)
        for place, ((tab, _), colour) in enumerate(zip(buttons.pins, ("BK", *BUTTON_COLOURS), strict=True), 1)
    ]
    if group == "Base":
        return Sheet("base", "The base's buttons", [Run("4 cores", wires, 26, BASE_METRES, "cable4")])
    return Sheet("pod", "A pod", [Run("4 cores", wires, 26, POD_METRES, "cable4")], drawn)


def _panel_socket(ends: Joint) -> Sheet:
    wires = [Wire(RAILS.pin(name), ends.socket.pin(name), colour) for name, colour in PANEL_COLOURS.items()]
    title = "Input board: an OLED's socket"
    return Sheet("oled-socket", title, [Run("", wires)], drawn=ends == STATUS)


def _oled_note(address: int) -> str:
    return f"0x{address:02X}, printed\nas 0x{address << 1:02X}. Go by\nthe pins' names:\ntheir order varies."


def _status(config: Config) -> Sheet:
    oled = Box(
        "Status OLED", marked("GND", "SDA", "SCL", "VCC"), ("oled",), _oled_note(config.status.address)
    )
    wires = [
        Wire(STATUS.plug.pin(label), oled.pin("VCC" if label == "3.3 V" else label), colour)
        for label, colour in PANEL_COLOURS.items()
    ]
    return Sheet("status", "The status OLED", [Run("Jumpers", wires, 26, STATUS_METRES, "jumpers")])


def _hourglass(config: Config) -> Sheet:
    cores = {"GND and tilt leg 1": "BK", "SDA": "BU", "tilt leg 2": "WH", "SCL": "YE", "VCC": "OG"}
    glass = Box(
        "OLED and\ntilt switch", marked(*cores), ("oled", "tilt"), _oled_note(config.hourglass.address)
    )
    wires = [
        Wire(HOURGLASS.plug.at(place), glass.pin(end), colour)
        for place, (end, colour) in enumerate(cores.items(), 1)
    ]
    return Sheet("hourglass", "The hourglass", [Run("5 cores", wires, 26, HOURGLASS_METRES, "cable5")])
