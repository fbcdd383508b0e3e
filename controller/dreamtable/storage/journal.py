"""Saves off the main loop. No trouble with the disk stops the game: it becomes a notice."""

import logging
import threading

from dreamtable.config import Config
from dreamtable.storage.database import Newer, StoreError
from dreamtable.storage.folder import lock_folder
from dreamtable.storage.store import Store
from dreamtable.table.saved import Saved
from dreamtable.table.settings import Settings

RETRY_SECONDS = 5.0  # also how often a quiet table looks whether its file is still there
CLOSE_SECONDS = 5.0
MOST_WAITING = 100  # games and the gaps between them, kept while the disk refuses them

log = logging.getLogger(__name__)


class Journal:
    """Hands the table's states to the store, on a thread of its own. `restored` is the state at start."""

    def __init__(self, folder: str, config: Config) -> None:
        configured = Settings.configured(config)
        self._lock = lock_folder(folder)
        self._store = Store(folder, configured)
        self._changed = threading.Condition()
        self._trouble = ""
        self._stopping = False
        self._writable = True
        self.restored = Saved(configured)
        try:
            self.restored = self._store.load()
        except StoreError as error:
            self._writable = False  # what could not be read must not be written over
            self._report(error)
        self._latest = self.restored
        self._waiting = [self.restored] if self._store.notices else []  # the newest state of each game
        self._worker = threading.Thread(target=self._work, name="journal", daemon=True)
        self._worker.start()

    def notices(self) -> frozenset[str]:
        trouble = self._trouble if self._stopping or self._worker.is_alive() else "not_saving"
        return self._store.notices | {trouble} if trouble else self._store.notices

    def save(self, saved: Saved) -> None:
        if saved == self._latest or not self._writable:
            return
        with self._changed:
            if self._waiting and _supersedes(saved, self._waiting[-1]):
                self._waiting.pop()
            self._waiting = [*self._waiting[1 - MOST_WAITING :], saved]
            self._latest = saved
            self._changed.notify_all()

    def flush(self, timeout: float) -> bool:
        """Wait until all is on the disk, or the disk has refused it."""
        self._save_again_if_lost()
        with self._changed:
            self._changed.wait_for(lambda: not self._waiting or self._trouble, timeout)
            return not self._waiting

    def close(self) -> None:
        self._save_again_if_lost()
        with self._changed:
            self._stopping = True
            self._changed.notify_all()
        self._worker.join(CLOSE_SECONDS)
        self._lock.close()

    def _save_again_if_lost(self) -> None:
        """Only for a game's sake. With none, a backup that was put back stays as it is for the next start."""
        match = self._latest.match
        if match and (self._latest.on_table or not match.game.over) and self._store.changed_outside():
            with self._changed:
                self._waiting = self._waiting or [self._latest]
                self._changed.notify_all()

    def _work(self) -> None:
        while self._waiting or not self._stopping:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._stopping, RETRY_SECONDS)
                saved, last_try = next(iter(self._waiting), None), self._stopping
            if not saved:
                self._save_again_if_lost()
                continue
            done = self._write(saved)
            with self._changed:
                if done and self._waiting[0] is saved:
                    del self._waiting[0]
                self._changed.notify_all()
                if not done:
                    if last_try:
                        break
                    self._changed.wait(0 if self._stopping else RETRY_SECONDS)
        self._store.close()

    def _write(self, saved: Saved) -> bool:
        """Whether this state is dealt with. One that hits a bug must not hold up those behind it."""
        try:
            steps = self._store.write(saved)
        except Exception as error:
            self._store.close()
            self._report(error)
            return not isinstance(error, StoreError) and saved is not self._latest
        if self._trouble:
            log.info("Saving works again.")
        self._trouble = ""
        for step in steps:
            move = " ".join((step.move.kind, *step.move.args))
            log.info("%s round %s: %s", step.game.name, step.game.round, move)
        return True

    def _report(self, error: Exception) -> None:
        if not self._trouble:
            bug = not isinstance(error, StoreError)
            log.warning("Games are not being saved in %s: %s.", self._store.path, error, exc_info=bug)
        self._trouble = "newer" if isinstance(error, Newer) else "not_saving"


def _supersedes(newer: Saved, older: Saved) -> bool:
    """Whether both are of one game, and it has neither left the table nor come back in between."""
    same_game = (newer.match and newer.match.opening) is (older.match and older.match.opening)
    return same_game and newer.on_table == older.on_table
