"""The Pi's side of setups and frames: for today's firmware, and for the released one of protocol 1."""

import re
import struct
from collections.abc import Mapping

from dreamtable.config import Config
from dreamtable.frame import LED_COLOURS
from dreamtable.hardware.pico import wire

Pictures = tuple[bytes, ...]  # for each chain, red, green and blue for each pixel

# A new span costs the Pico about as long as reading this many bytes, so shorter gaps are sent along.
_CHANGED_RUN = re.compile(rb"[^\0]+(?:\0{1,24}[^\0]+)*")


def chains_of(config: Config) -> list[tuple[int, str]]:
    """Each chain's number of pixels, and its colour order."""
    strip = (config.strip.pixels, config.strip.colour_order) if config.strip.enabled else (0, "GRB")
    return [strip, (config.sand_pixels, "GRB"), (config.lamp_pixels, config.lamps.colour_order)]


def protocols_for(config: Config) -> tuple[int, ...]:
    """The protocols that can drive a build. The first knows one strip, of three colours."""
    (_, order), *others = chains_of(config)
    return (wire.PROTOCOL,) if "W" in order or any(pixels for pixels, _ in others) else (1, wire.PROTOCOL)


def lamp_picture(levels: Mapping[str, float], config: Config) -> bytes:
    """The chain of lamps: each pod's pixels in its colour, at its level from 0 to 1."""
    if not config.lamps.enabled:
        return b""
    picture = b""
    for pod in config.pods:
        level = min(max(levels.get(pod, 0), 0), 1)
        picture += bytes(round(value * level) for value in LED_COLOURS[pod]) * config.lamps.pixels
    return picture


def setup_payload(protocol: int, config: Config) -> bytes:
    chains, limit_ma, servo = chains_of(config), config.strip.current_limit_ma, config.servo
    head = (servo.asleep * wire.DEGREE, servo.awake * wire.DEGREE, servo.reversed, servo.enabled)
    if protocol == wire.PROTOCOL:
        return wire.pack_setup(chains, limit_ma, head, config.sound.enabled)
    pixels, order = chains[wire.STRIP]
    return struct.pack(">H3sHHHBBB", pixels, order.encode(), limit_ma, *head, config.sound.enabled)


def frame_payload(protocol: int, held: Pictures | None, wanted: Pictures, angle: int) -> bytes:
    """What takes the Pico from the pictures that it holds, if those are known, to the wanted ones."""
    if protocol != wire.PROTOCOL:
        return (b"" if held == wanted else wanted[wire.STRIP]) + angle.to_bytes(2)
    spans = []
    for chain, picture in enumerate(wanted):
        if held is None and picture:
            spans.append((chain, 0, picture))
        elif held and held[chain] != picture:
            difference = (int.from_bytes(held[chain]) ^ int.from_bytes(picture)).to_bytes(len(picture))
            runs = _CHANGED_RUN.finditer(difference)
            spans += [(chain, run.start(), picture[run.start() : run.end()]) for run in runs]
    return wire.pack_frame(spans, angle)
