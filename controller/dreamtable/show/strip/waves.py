"""Patterns of light that roll along a lane."""

from dreamtable.show.easing import pulse

SAMPLES = 8  # for each pixel, so that a slow wave glides
_ADDING = bytes(range(256)) * 2  # 256 of them from n on are a table that adds n to a byte


class Wave:
    """Crests `spacing` pixels apart that pass a pixel once each `period`; a negative one rolls backwards."""

    def __init__(self, trough: int, crest: int, spacing: int, period: float) -> None:
        samples = spacing * SAMPLES
        self._period = period
        self._levels = bytearray(
            round(trough + (crest - trough) * pulse(at, samples) ** 2) for at in range(samples)
        )

    def row(self, hue: int, length: int, time: float) -> bytearray:
        samples = len(self._levels)
        first = int(-time / self._period * samples) % samples
        repeated = self._levels * (length * SAMPLES // samples + 2)
        return repeated[first : first + length * SAMPLES : SAMPLES].translate(_ADDING[hue : hue + 256])
