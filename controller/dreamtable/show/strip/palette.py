"""Inks: one byte a pixel, so that a frame is made of slices and table look-ups.

An ink is a hue plus a level. Levels rise in steps that look even, from dark (0) to the pure hue (FULL),
then pale to white (HOT).
"""

from functools import cache
from itertools import product
from math import ceil

from dreamtable.frame import LED_COLOURS

FULL = 27
HOT = 35
LEVELS = HOT + 1

_COLOURS = {
    **LED_COLOURS,
    "white": (255, 225, 180),
    "aqua": (0, 200, 255),
}
HUES = {name: place * LEVELS for place, name in enumerate(_COLOURS)}
RED, GOLD, WHITE, AQUA = HUES["red"], HUES["yellow"], HUES["white"], HUES["aqua"]
DARK = 0
_GLARING = (HUES["green"], GOLD)  # three times as bright to the eye as red, blue or purple


def _drive(pure: int, level: int) -> int:
    if level > FULL:
        return round(pure + (255 - pure) * ((level - FULL) / (HOT - FULL)) ** 2)
    # Strong channels round up, which keeps a faint pixel lit. A weak one would tint it.
    drive = pure * level**2 / FULL**2
    return ceil(drive) if pure > 127 else round(drive)


def muted(hue: int, level: int) -> int:
    """An ink that is about as bright in any team's colour, so that no waiting lane outshines a called one."""
    return hue + (round(0.7 * level) if hue in _GLARING else level)


def run(ink: int, length: int) -> bytearray:
    return bytearray((ink,)) * length


def to_rgb(inks: bytes, brightness: int) -> bytes:
    return b"".join(map(_palette(brightness).__getitem__, inks))


@cache
def _palette(percent: int) -> list[bytes]:
    """Each ink's red, green and blue. Dimming rounds up, so that nothing lit goes dark."""
    inks = product(_COLOURS.values(), range(LEVELS))
    return [bytes(ceil(_drive(pure, level) * percent / 100) for pure in colour) for colour, level in inks]
