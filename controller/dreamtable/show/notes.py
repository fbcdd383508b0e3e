"""Tunes as they are written: a note and its octave, or "-" for a rest, then a colon and milliseconds."""

from functools import cache

from dreamtable.frame import Note, Tune

Notes = tuple[Note, ...]

SEMITONES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")


@cache
def notes(score: str) -> Notes:
    written = (note.split(":") for note in score.split())
    return tuple(Note(_hertz(pitch), int(length)) for pitch, length in written)


def padded(tune: Notes, seconds: float) -> Notes:
    """With a rest at its end, so that it lasts this long."""
    rest = round(1000 * seconds) - milliseconds(tune)
    return (*tune, Note(0, rest)) if rest > 0 else tune


def milliseconds(tune: Notes) -> int:
    return sum(note.milliseconds for note in tune)


def _hertz(pitch: str) -> int:
    if pitch == "-":
        return 0
    above_a4 = 12 * (int(pitch[-1]) - 4) + SEMITONES.index(pitch[:-1]) - SEMITONES.index("A")
    return round(440 * 2 ** (above_a4 / 12))


def joined(name: str, *cues: Tune) -> Tune:
    """One cue after another."""
    parts = tuple(part for cue in cues for part in cue.parts or (cue,))
    return Tune(name, tuple(note for part in parts for note in part.notes), parts=parts)
