"""What a build is made of. The defaults are the reference build.

Each annotated field is a key of the file, so a new key is one line: `Annotated[type, allowed, meaning]`.
`allowed` is a range, a tuple of choices, or a pattern followed by its description. A switch has none.
"""

from collections.abc import Mapping
from itertools import permutations
from typing import Annotated, NamedTuple

from dreamtable.controls import TEAMS

MARKER_PIXELS = 3
MAX_PIXELS = 400  # what the Pico takes
SAND_PIXELS = 128  # two panels of 8 x 8
COLOUR_ORDERS = tuple("".join(order) for colours in ("RGB", "RGBW") for order in permutations(colours))
LANGUAGES = {"en": "English", "de": "Deutsch"}
FREE_PINS = (*range(5, 14), *range(16, 28), 4)  # 4 comes last, as 1-Wire may want it

# BCM numbers. A pod's three pins are neighbours on the header; 4 stays free for 1-Wire.
DEFAULT_PINS: Mapping[str, int] = {
    "red.match": 17,
    "red.shared": 27,
    "red.miss": 22,
    "blue.match": 10,
    "blue.shared": 9,
    "blue.miss": 11,
    "green.match": 5,
    "green.shared": 6,
    "green.miss": 13,
    "yellow.match": 25,
    "yellow.shared": 8,
    "yellow.miss": 7,
    "purple.match": 16,
    "purple.shared": 20,
    "purple.miss": 21,
    "ok": 18,
    "undo": 23,
    "menu": 24,
    "tilt": 26,
}

Address = Annotated[int, (0x3C, 0x3D), "0x3C or 0x3D, printed on modules as 0x78 or 0x7A"]
Chip = Annotated[str, r"[^-\s].{0,63}", '"auto", a label or a number']
ColourOrder = Annotated[str, COLOUR_ORDERS, 'R, G, B and any W in some order, such as "GRB" or "GRBW"']
Driver = Annotated[str, ("ssd1306", "sh1106", "ssd1309", "ssd1315", "matrix")]
Folder = Annotated[str, r"auto|/.{1,250}", '"auto" or a full path']
IPv4 = Annotated[str, r"\d{1,3}(\.\d{1,3}){3}", "an IPv4 address"]
Lanes = Annotated[tuple[str, ...], TEAMS, 'a list of colours, such as ["blue", "red"]']
SerialPort = Annotated[str, r"auto|/.{1,250}|COM\d+", '"auto" or a full path']
SpeakerName = Annotated[str, r"\w[\w-]{0,14}", '"auto", "hdmi", "headphones", "none" or an ALSA card name']
TeamName = Annotated[str, ".*", "a name of about ten letters", "what this team is called"]


class PanelConfig(NamedTuple):
    """One OLED. Unturned, the status panel has its pins on top, and the hourglass to the right."""

    address: Annotated[Address, "its I2C address"]
    enabled: Annotated[bool, "whether this display is fitted"] = True
    driver: Annotated[Driver, "the OLED's controller chip; matrix, for the hourglass only, is LED panels"] = (
        "ssd1306"
    )
    bus: Annotated[int, range(256), "the N of /dev/i2c-N"] = 1
    rotation: Annotated[int, (0, 90, 180, 270), "clockwise; a quarter turn halves the picture"] = 0

    @property
    def is_oled(self) -> bool:
        """Whether an OLED is fitted here."""
        return self.enabled and self.driver != "matrix"


class ScreenConfig(NamedTuple):
    """The big screen."""

    enabled: Annotated[bool, "whether to draw on a TV or panel on HDMI, in place of the console"] = False


class StripConfig(NamedTuple):
    """The LED strip, folded into one lane for each team."""

    enabled: Annotated[bool, "whether the LED strip is fitted"] = True
    pixels: Annotated[int, range(1, MAX_PIXELS + 1), "in all; unless given, skip + lanes x lane_length"] = 165
    lanes: Annotated[Lanes, "in the order that the data passes them; unless given, one for each pod"] = TEAMS
    lane_length: Annotated[int, range(13, MAX_PIXELS // 2 + 1), "a lane's pixels, with its 3 markers"] = 33
    serpentine: Annotated[bool, "whether every second lane runs backwards"] = False
    reversed: Annotated[bool, "true if the first lane is fed from its far end, at its markers"] = False
    skip: Annotated[int, range(101), "pixels before the first lane, which stay dark"] = 0
    scale: Annotated[str, ("race", "laps"), "race shrinks one scale to fit the leader; laps go round"] = (
        "race"
    )
    colour_order: Annotated[ColourOrder, "the order in which a pixel takes its colours"] = "GRB"
    brightness: Annotated[int, range(1, 101), "percent"] = 60
    current_limit_ma: Annotated[int, range(100, 10_001), "for strip, sand and lamps together, in mA"] = 2000

    @property
    def track(self) -> int:
        return self.lane_length - MARKER_PIXELS

    def lane_pixels(self, lane: int) -> range:
        """A lane's places on the strip, from score 1 to its last marker."""
        first = self.skip + lane * self.lane_length
        places = range(first, first + self.lane_length)
        return places[::-1] if self.runs_backwards(lane) else places

    def runs_backwards(self, lane: int) -> bool:
        """Whether the data enters a lane at its markers."""
        return self.reversed != (self.serpentine and lane % 2 == 1)


class SandConfig(NamedTuple):
    """The LED hourglass's panels."""

    serpentine: Annotated[bool, "whether every second row of a panel runs backwards, as on flexible ones"] = (
        False
    )


class LampsConfig(NamedTuple):
    """The pods' lamps: one chain of pixels that passes the pods in their order."""

    enabled: Annotated[bool, "whether the pods have lamps"] = False
    pixels: Annotated[int, range(1, 9), "in each pod"] = 1
    colour_order: Annotated[ColourOrder, "the order in which a pixel takes its colours"] = "GRB"


class ServoConfig(NamedTuple):
    """The head's angle runs from `asleep` to `awake`. `reversed` mirrors it at the servo."""

    enabled: Annotated[bool, "whether the dragon's servo is fitted"] = True
    asleep: Annotated[int, range(181), "the head's lowest angle, in degrees"] = 60
    awake: Annotated[int, range(181), "its highest angle, at least 10 above asleep"] = 120
    reversed: Annotated[bool, "true if the head moves the wrong way"] = False


class GpioConfig(NamedTuple):
    """How the Pi's pins are read."""

    library: Annotated[str, ("lgpio", "rpigpio"), "pin library; a Pi 5 needs lgpio"] = "lgpio"
    chip: Annotated[Chip, "lgpio's chip; auto finds it by its label"] = "auto"
    enabled: Annotated[bool, "false for no wired buttons and no tilt switch"] = True


class UsbConfig(NamedTuple):
    """Bought buttons."""

    enabled: Annotated[
        bool, "whether to take keyboards, gamepads and buzzers; unless given, only without gpio"
    ] = False


class SoundConfig(NamedTuple):
    """The piezo."""

    enabled: Annotated[bool, "whether the piezo is fitted"] = True
    volume: Annotated[int, range(101), "percent"] = 60


class VoiceConfig(NamedTuple):
    """The dragon's voice, and the speaker."""

    level: Annotated[str, ("full", "brief", "off"), "how much it says, until the menu changes that"] = "full"
    speaker: Annotated[SpeakerName, "auto takes any USB speaker, and none takes no speaker"] = "auto"
    folder: Annotated[Folder, "with your own Piper voices; auto has only the fetched ones"] = "auto"


class PicoConfig(NamedTuple):
    """The board that drives the pixels, the servo and the piezo."""

    enabled: Annotated[bool, "whether the Pico is fitted; false also turns off all that it drives"] = True
    port: Annotated[SerialPort, "auto finds it by its USB ID"] = "auto"

    @property
    def path(self) -> str | None:
        return None if self.port == "auto" else self.port


class IdleConfig(NamedTuple):
    """When the table goes dark."""

    minutes: Annotated[int, range(1, 1441), "without a press, until the table goes dark"] = 10
    game_minutes: Annotated[int, range(30, 1441), "the same in mid-game"] = 45


class Names(NamedTuple):
    """What each team is called. Empty means by its colour."""

    red: TeamName = ""
    blue: TeamName = ""
    green: TeamName = ""
    yellow: TeamName = ""
    purple: TeamName = ""


class PhoneConfig(NamedTuple):
    """Where the phone page listens, while it is switched on from the menu."""

    port: Annotated[int, range(1024, 65536), "of the phone page"] = 8080
    address: Annotated[IPv4, "where it listens; 0.0.0.0 is everywhere"] = "0.0.0.0"


class Config(NamedTuple):
    """A whole build. Each NamedTuple in it is a section of the file."""

    pods: tuple[str, ...] = TEAMS  # always the first few, as the games hand out colours in this order
    language: Annotated[str, tuple(LANGUAGES), "of the screens and the topics"] = "en"
    pins: Mapping[str, int] = DEFAULT_PINS  # only of what is wired
    gpio: GpioConfig = GpioConfig()
    usb: UsbConfig = UsbConfig()
    status: PanelConfig = PanelConfig(address=0x3C)
    hourglass: PanelConfig = PanelConfig(address=0x3D)
    screen: ScreenConfig = ScreenConfig()
    pico: PicoConfig = PicoConfig()
    strip: StripConfig = StripConfig()
    sand: SandConfig = SandConfig()
    lamps: LampsConfig = LampsConfig()
    servo: ServoConfig = ServoConfig()
    sound: SoundConfig = SoundConfig()
    voice: VoiceConfig = VoiceConfig()
    idle: IdleConfig = IdleConfig()
    names: Names = Names()
    phone: PhoneConfig = PhoneConfig()
    games: Mapping[str, Mapping[str, str]] = {}  # each game's own defaults, written as in a script

    @property
    def sand_pixels(self) -> int:
        """How many the LED hourglass has, or 0 without one."""
        return SAND_PIXELS if self.hourglass.enabled and self.hourglass.driver == "matrix" else 0

    @property
    def lamp_pixels(self) -> int:
        """How many the pods have together."""
        return len(self.pods) * self.lamps.pixels if self.lamps.enabled else 0

    @property
    def needs_pico(self) -> bool:
        parts = (self.strip, self.lamps, self.servo, self.sound)
        return self.pico.enabled and (self.sand_pixels > 0 or any(part.enabled for part in parts))

    @property
    def oleds(self) -> dict[str, PanelConfig]:
        """Those that are fitted, by name."""
        panels = {"status": self.status, "hourglass": self.hourglass}
        return {name: panel for name, panel in panels.items() if panel.is_oled}
