"""The folder of topic packs: reading what is there, and adding and removing files safely."""

import json
import logging
import os
import re
from contextlib import suppress
from pathlib import Path
from threading import RLock
from unicodedata import normalize
from zlib import crc32

from dreamtable.errors import UserError, quoted
from dreamtable.files import give_to_owner, write_whole
from dreamtable.text import Unreadable, read_start
from dreamtable.topics.pack import MAX_PACK_BYTES, Pack, Reading, TopicCheck

log = logging.getLogger(__name__)

MAX_PACKS = 50
MAX_TOTAL_BYTES = 2_000_000
_INDEX = ".readings.json"  # how each file was read, by checksum; release 1.0 wrote none
_NOTES_KEPT = 20
_LITTER = re.compile(r"(?is)\..*|~\$.*|.*~|thumbs\.db|desktop\.ini|__MACOSX")  # left by editors and desktops
_FULL = f"the table keeps at most {MAX_PACKS} packs, of {MAX_TOTAL_BYTES // 1_000_000} MB together"


class PackFolder:
    """The packs on disk. `packs` and `pack_topics` are replaced whole, so they are read without the lock."""

    def __init__(self, path: str, check: TopicCheck) -> None:
        self._path, self._check = path, check
        self._lock = RLock()
        self._readings: dict[str, Reading] = {}
        self._sizes: dict[str, int] = {}
        self.packs: tuple[Pack, ...] = ()
        self.pack_topics: tuple[str, ...] = ()

    def read(self, name: str, data: bytes, column: str = "") -> Reading:
        """What the file would give as a pack, with only its first notes."""
        from dreamtable.topics.pack_reader import read_pack

        reading = read_pack(data, name, self._check, column)
        if (more := len(reading.notes) - _NOTES_KEPT) > 0:
            rest = f"and {more} more, which 'dreamtable topics check' lists"
            return reading._replace(notes=(*reading.notes[:_NOTES_KEPT], rest))
        return reading

    def refresh(self) -> None:
        """Take in the folder. A file is read once; trouble becomes its pack's `problem`."""
        with self._lock:
            try:
                found = self._read_files()
            except FileNotFoundError:
                found, self._sizes = {}, {}
            except OSError as error:
                found = {".": Reading(problem=f"cannot read {self._path}: {error.strerror}")}
            packs = []
            distinct: dict[str, str] = {}
            for name in sorted(found, key=lambda name: (name.casefold(), name)):
                packs.append(pack := _listed(name, found[name]))
                if pack.problem and pack not in self.packs:
                    log.warning("Topic pack left out: %s", pack.problem)
                for topic in found[name].topics:
                    distinct.setdefault(topic.casefold(), topic)
            self.packs, self.pack_topics = tuple(packs), tuple(distinct.values())

    def add(self, name: str, data: bytes, column: str = "", replace: bool = False) -> Pack:
        """Keep the file as a pack. One of the same name is an error, unless told to `replace` it."""
        name = safe_name(name)
        reading = self.read(name, data, column)
        if reading.problem:
            raise UserError(reading.problem)
        with self._lock:
            self.refresh()
            if name in self._sizes and not replace:
                raise UserError(f"the table already has a pack named {name}")
            others = [size for other, size in self._sizes.items() if other != name]
            if len(others) >= MAX_PACKS or sum(others) + len(data) > MAX_TOTAL_BYTES:
                raise UserError(f"no room for {name}: {_FULL}; remove one first")
            try:
                self._write(_INDEX, json.dumps(self._readings | {_checksum(name, data): reading}).encode())
                self._write(name, data)
            except OSError as error:
                raise self._refusal(f"save {name} in", error) from None
            self.refresh()
        return _listed(name, reading)

    def remove(self, name: str) -> None:
        with self._lock:
            self.refresh()
            names = [pack.name for pack in self.packs if pack.name != "."]
            folded = name.casefold()
            alike = [each for each in names if folded in (each.casefold(), Path(each).stem.casefold())]
            if name not in names:
                if len(alike) != 1:
                    there = ", ".join(map(quoted, alike or names[:MAX_PACKS])) or "none"
                    raise UserError(f"no pack is named {quoted(name)}; the table has {there}")
                name = alike[0]
            try:
                os.unlink(os.path.join(self._path, name))
            except OSError as error:
                raise self._refusal(f"remove {quoted(name)} from", error) from None
            self.refresh()

    def _read_files(self) -> dict[str, Reading]:
        paths = [entry for entry in os.scandir(self._path) if not _LITTER.fullmatch(entry.name)]
        self._sizes = {entry.name: entry.stat().st_size for entry in paths if entry.is_file()}
        found = {
            each.name: Reading(problem=f"cannot read {quoted(each.name)}: it is not a file") for each in paths
        }
        index = self._index()
        known = self._readings | (index or {})
        self._readings = {}
        room, places = MAX_TOTAL_BYTES, MAX_PACKS
        # Large files come last, so that refused ones, which take room too, push out no ordinary pack.
        for name in sorted(self._sizes, key=lambda name: (self._sizes[name] // 100_000, name.casefold())):
            if not places or room < self._sizes[name] <= MAX_PACK_BYTES:
                found[name] = Reading(problem=f"no room for {quoted(name)}: {_FULL}")
                continue
            try:
                data = read_start(os.path.join(self._path, name), MAX_PACK_BYTES)
            except Unreadable as error:
                found[name] = Reading(problem=f"cannot read {quoted(name)}: {error.reason}")
                continue
            key = _checksum(name, data)
            self._readings[key] = known.get(key) or self._first_reading(name, data, index is None)
            found[name] = self._readings[key]
            room -= len(data) if len(data) <= MAX_PACK_BYTES else 0
            places -= bool(found[name].topics)
        if index is None or self._readings.keys() - index.keys():
            with suppress(OSError):  # without it, the files are read again at the next start
                self._write(_INDEX, json.dumps(self._readings).encode())
        return found

    def _first_reading(self, name: str, data: bytes, as_stored: bool) -> Reading:
        """A pack from release 1.0 keeps its topics, with a warning if they were a doubtful guess."""
        from dreamtable.topics.pack_reader import read_pack

        reading = self.read(name, data)
        stored = read_pack(data, name, lambda _: None, as_stored=True).topics if as_stored else ()
        if stored in ((), reading.topics) or any(map(self._check, set(stored).difference(reading.topics))):
            return reading
        note = "kept as release 1.0 read it; check the file, and add it again to read it anew"
        log.warning("Topic pack %s: %s", quoted(name), note)
        return Reading(stored, (note,))

    def _index(self) -> dict[str, Reading] | None:
        """The readings on disk, or None in a folder that never had any."""
        import msgspec  # only a table with packs pays for it

        try:
            with open(os.path.join(self._path, _INDEX), "rb") as file:
                return msgspec.json.decode(file.read(), type=dict[str, Reading])
        except FileNotFoundError:
            return None
        except (OSError, ValueError, msgspec.DecodeError) as error:
            log.warning("Reading all topic packs anew, as %s is unusable: %s", _INDEX, error)
            return {}

    def _write(self, name: str, data: bytes) -> None:
        write_whole(file := Path(self._path, name), data)
        give_to_owner(os.path.dirname(self._path), self._path, file)

    def _refusal(self, deed: str, error: OSError) -> UserError:
        advice = "; try 'sudo dreamtable topics'" if isinstance(error, PermissionError) else ""
        return UserError(f"cannot {deed} {self._path}: {error.strerror}{advice}")


def safe_name(given: str) -> str:
    """A name that must be changed gains a checksum, so that two different names stay two packs."""
    given = normalize("NFC", given)
    stem, extension = os.path.splitext(re.split(r"[/\\]", given)[-1])
    if not re.fullmatch(r"\.[A-Za-z0-9]{1,8}", extension):
        stem, extension = stem + extension, ""
    stem = re.sub(r"[^\w .,()&+!'-]+", "_", stem)[:50].strip(" .-_") or "pack"
    if stem + extension != given or _LITTER.fullmatch(given):
        stem += f"-{crc32(given.encode(errors='backslashreplace')):08x}"
    return stem + extension


def _checksum(name: str, data: bytes) -> str:
    return f"{crc32(os.fsencode(name)):08x}{crc32(data):08x}"


def _listed(name: str, reading: Reading) -> Pack:
    return Pack(name, len(reading.topics), reading.problem, reading.notes)
