"""The SQLite file: its tables, its errors, and copying what is sound out of a damaged one."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from dreamtable.files import give_to_owner

FILE_NAME = "journal.sqlite3"
FORMAT_VERSION = 1
LOCK_SECONDS = 2.0

TABLES = {
    "games": "CREATE TABLE games (id INTEGER PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL,"
    " started TEXT NOT NULL, steps INTEGER NOT NULL DEFAULT 0, summary TEXT)",
    "moves": "CREATE TABLE moves (game_id INTEGER NOT NULL, number INTEGER NOT NULL, kind TEXT NOT NULL,"
    " args TEXT NOT NULL, time_left REAL NOT NULL, PRIMARY KEY (game_id, number)) WITHOUT ROWID",
    "memory": "CREATE TABLE memory (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
}


class StoreError(Exception):
    """The disk is full, read-only or failing. The file itself may be sound."""


class Locked(StoreError):
    """Another program holds the file."""


class Damaged(StoreError):
    """The file does not hold what was written."""


class Newer(StoreError):
    """The file's format is from a later release."""


_DISK_FAULTS = {
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
}


@contextmanager
def classified() -> Iterator[None]:
    """Turns the errors of SQLite and the system into the StoreError that fits."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote a damaged schema
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Locked("another program has locked it") from error
        raise (StoreError if code in _DISK_FAULTS else Damaged)(str(error)) from error
    except OSError as error:
        raise StoreError(error.strerror) from error


def connect(path: str, ignore_locks: bool = False) -> sqlite3.Connection:
    """With `ignore_locks`, the file can only be read."""
    address = Path(path).absolute().as_uri() + ("?immutable=1" if ignore_locks else "")
    database = sqlite3.connect(
        address, uri=True, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
    )
    database.text_factory = lambda data: data.decode(errors="replace")  # one bad byte must not end a query
    return database


def holds_tables(database: sqlite3.Connection) -> bool:
    """False for a blank file. Raises for any format but ours."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise Newer(f"its format {version} is from a newer dreamtable, and this one reads {FORMAT_VERSION}")
    if version < 1 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged("it is another program's database")
    return bool(version == FORMAT_VERSION)


def check_tables(database: sqlite3.Connection) -> None:
    if set(TABLES.values()) - {sql for (sql,) in database.execute("SELECT sql FROM sqlite_master")}:
        raise Damaged("they are not as they were made")


def create_tables(database: sqlite3.Connection, path: str) -> None:
    for statement in (*TABLES.values(), f"PRAGMA user_version = {FORMAT_VERSION}"):
        database.execute(statement)
    give_to_owner(os.path.dirname(path), path, path + "-journal")


def readable_rows(database: sqlite3.Connection, table: str, damage: list[str]) -> Iterator[tuple[Any, ...]]:
    """A damaged page ends a query, so the rows behind it are then read from the table's far end."""
    for order in ("1", "1 DESC"):
        try:
            with classified():
                yield from database.execute(f"SELECT * FROM {table} ORDER BY {order}")
            return
        except Damaged as error:
            damage.append(str(error))


def rebuild(path: str) -> str:
    """Replace a damaged file with a new one of its readable rows. Gives the name that the old one has now."""
    fresh = Path(path).with_name("journal.new.sqlite3")
    number = 1
    while os.path.lexists(aside := str(fresh.with_name(f"journal.damaged-{number}.sqlite3"))):
        number += 1
    with classified():
        fresh.unlink(missing_ok=True)
        with closing(connect(path)) as old, closing(connect(str(fresh))) as new, new:
            old.execute("PRAGMA writable_schema = ON")  # one unreadable table does not hide the others
            new.execute("BEGIN")
            create_tables(new, str(fresh))
            for table in TABLES:
                for row in readable_rows(old, table, []):
                    with suppress(Damaged), classified():
                        new.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        os.rename(path, aside)
        with suppress(FileNotFoundError):
            os.rename(path + "-journal", aside + "-journal")
        os.rename(fresh, path)
    return aside
