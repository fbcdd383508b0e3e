"""The hourglass's picture. Every lit grain is in the upper heap, in the air or on the pile."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from dreamtable.fonts import pixel_art
from dreamtable.frame import HOURGLASS_SIZE, Picture
from dreamtable.table.scene import Scene

FALL_SECONDS = 0.7
LAST_FALL_SECONDS = 0.35
FIRST_FALL_SHARE = 0.006  # of the time, at most, that the pile waits for the stream to arrive
SLOPE = 0.58  # of the cone and the funnel: dry sand rests at about 30 degrees
AIRBORNE_SHARE = 0.01  # at most, which keeps the upper heap that true to the time

Point = tuple[int, int]
Grain = tuple[float, int]  # how much of its fall is over, and its side of the neck


class Glass(NamedTuple):
    """A heap of n grains lights the first n points of its list."""

    empty: Image.Image
    upper: list[Point]
    lower: list[Point]


def sand_picture(scene: Scene, now: float, size: tuple[int, int] = HOURGLASS_SIZE) -> Picture:
    """`size` is 64 by 128 or 32 by 64."""
    grains = len(_glass(size).upper)
    timer = scene.timer
    remaining = timer.remaining(now)
    waits_for_flip = not timer.running and remaining >= timer.duration
    if waits_for_flip or timer.duration <= 0:
        to_land = 0
    else:
        first_fall = min(FALL_SECONDS, timer.duration * FIRST_FALL_SHARE)
        to_land = ceil(grains * min(1.0, remaining / (timer.duration - first_fall)))

    falling: list[Grain] = []
    if to_land and timer.since is not None:
        most = int(grains * AIRBORNE_SHARE)
        last_fall = min(LAST_FALL_SECONDS, timer.duration * most / grains)
        if remaining < last_fall:
            falling = _last_grains(to_land, 1 - remaining / last_fall)
        else:
            # The stream thins out at the end, so that it never pours from an empty bulb.
            falling = _stream(most, now - max(timer.since, scene.turned_at))[: to_land - 1]

    return _picture(size, to_land - len(falling), grains - to_land, tuple(falling), scene.upright)


@lru_cache(maxsize=1)
def _picture(size: Point, above: int, below: int, falling: tuple[Grain, ...], upright: bool) -> Picture:
    (width, height), glass = size, _glass(size)
    image = glass.empty.copy()
    pen = ImageDraw.Draw(image)
    pen.point(glass.upper[:above] + glass.lower[:below], 255)
    below_neck = image.crop((width // 2 - 1, height // 2, width // 2 + 1, height))
    _, drop, _, _ = below_neck.getbbox() or (0, 0, 0, 0)
    pen.point(_airborne(falling, size, drop), 255)
    return Picture(width, height, (image if upright else image.rotate(180)).tobytes())


def _stream(grains: int, flowing_for: float) -> list[Grain]:
    falling = []
    for grain in range(grains):
        # Uneven gaps let the eye follow a grain; even ones would seem to stand or climb.
        falls = flowing_for / FALL_SECONDS - (grain + grain * grain % 5 / 7) / grains
        if falls >= 0:
            falling.append((falls % 1, (int(falls) + grain * 3) % 5 % 2))
    return falling


def _last_grains(grains: int, progress: float) -> list[Grain]:
    return [(progress + (1 - progress) * grain / grains, grain % 2) for grain in range(grains)]


def _airborne(falling: tuple[Grain, ...], size: tuple[int, int], drop: int) -> list[Point]:
    """Each grain has one of the `drop` free rows below the neck to itself, so that none hides another."""
    spare = drop - len(falling)  # stops a row short of the pile, so that a landing always shows
    return [
        (size[0] // 2 - side, size[1] // 2 + rank + int(spare * progress * (1 + progress) / 2))
        for rank, (progress, side) in enumerate(sorted(falling))
    ]


@cache
def _glass(size: Point) -> Glass:
    """Its drawing has # for the glass, and an o for each grain of both full heaps."""
    width, drawing = size[0], pixel_art(f"glass-{size[0]}")
    empty = Image.frombytes("1", size, bytes(mark == "#" for mark in drawing), "raw", "1;8")
    places = [(at % width, at // width) for at, mark in enumerate(drawing) if mark == "o"]
    upper, lower = places[: len(places) // 2], places[len(places) // 2 :]
    # The unevenness of the slopes is under a row, so no grain floats.
    slopes = [abs(x + 0.5 - width / 2) * SLOPE + x * x * 5 % 13 / 26 for x in range(width)]
    upper.sort(key=lambda place: -slopes[place[0]] - place[1])  # sinks in the middle
    lower.sort(key=lambda place: slopes[place[0]] - place[1])  # grows as a cone
    return Glass(empty, upper, lower)
