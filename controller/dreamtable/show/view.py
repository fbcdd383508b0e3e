"""What every renderer of words starts from."""

from collections.abc import Callable
from gettext import NullTranslations

from dreamtable.config import Config
from dreamtable.show.prompts import Showing, showing
from dreamtable.table.scene import Scene
from dreamtable.table.spec import Games
from dreamtable.table.words import Words


class View:
    """A build, its games and its languages. It keeps the latest prompt, which most frames share."""

    def __init__(self, config: Config, games: Games, catalogue: Callable[[str], NullTranslations]) -> None:
        self.config, self.games, self._catalogue = config, games, catalogue
        self._latest: tuple[Scene, int, Showing | None] = Scene(), 0, None

    def words(self, scene: Scene) -> Words:
        return Words(self._catalogue(scene.settings.language), scene.settings.names)

    def showing(self, scene: Scene, now: float) -> Showing:
        """The prompt at this time. Any thread may ask."""
        (known, known_seconds, shown), seconds = self._latest, scene.timer.whole_seconds(now)
        if not shown or known is not scene or known_seconds != seconds or shown.moving or now < shown.since:
            shown = showing(scene, now, self.config, self.games, self.words(scene))
            self._latest = scene, seconds, shown
        return shown
