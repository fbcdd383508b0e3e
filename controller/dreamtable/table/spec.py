"""A game's one registration."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from dreamtable.config import Config, StripConfig
from dreamtable.frame import Tune
from dreamtable.table.events import Event
from dreamtable.table.game import Game, Highlight, Option, Options
from dreamtable.table.lesson import Lessons
from dreamtable.table.pages import MenuEntry
from dreamtable.table.prompt import Clock, Prompt
from dreamtable.table.scene import Scene
from dreamtable.table.speech import Say
from dreamtable.table.words import Words


class Moment(NamedTuple):
    """What a prompt is made from."""

    scene: Scene
    clock: Clock
    config: Config


class HelpCard(NamedTuple):
    """A page of the help, or a fault with its remedy. Both texts are messages, still to be translated."""

    title: str
    text: str


class Suspense(NamedTuple):
    """What is shown before a change's outcome."""

    seconds: float
    prompt: Callable[[float], Prompt]  # at so many seconds after the change


class GameSpec(NamedTuple):
    """All that the table knows of a game. Each `Any` is the game's own subclass of `Game`."""

    name: str
    title: str  # a message
    options: Callable[[Options, int], tuple[Option, ...]]  # from the earlier options and the number of pods
    start: Callable[[Options], Game]
    prompt: Callable[[Any, Moment, Words], Prompt]
    news: Callable[[Any, Event, Words], str]  # of a move, an undo or a refused press; "" for the usual words
    lights: Callable[[Any, Scene, float, StripConfig], list[bytearray]]  # a row of inks for each lane
    sound: Callable[[Any, Event], Tune | None]  # for a move; None for the usual one
    help_cards: Mapping[str, HelpCard]
    history_line: Callable[[Mapping[str, Any]], str]  # from a stored summary
    history_columns: tuple[str, ...] = ()  # the summary's own keys, for the CSV
    menu: Callable[[Any], tuple[MenuEntry, ...]] = lambda game: ()
    pose: Callable[[Any, Scene, float], float] = lambda game, scene, now: 0.0  # the head: 0 asleep, 1 awake
    seating: Callable[[Options], tuple[str, ...]] | None = None  # each seat's team, shown during set-up
    minutes: Callable[[Options, int | None], int] | None = None  # a game's length, from the house's pace
    highlight: Callable[[Highlight, Words], tuple[str, str]] | None = None  # a headline and a line
    suspense: Callable[[Any, Event, Words], Suspense | None] | None = None
    speech: Callable[[Any, Scene, Words], list[Say]] | None = None  # without it, the voice reads the prompt
    spoken_news: Callable[[Any, Event, Words], list[Say]] | None = None
    lines: tuple[str, ...] = ()  # every message that those two and the lessons speak
    lessons: Lessons | None = None


class Games(Mapping[str, GameSpec]):
    """Every game, by name."""

    @abstractmethod
    def title(self, name: str) -> str:
        """Its spec's title, without loading the game."""


def ranking(summary: Mapping[str, Any]) -> str:
    """The history line of a game with scores."""
    ranked = sorted(summary["scores"].items(), key=lambda entry: -entry[1])
    scores = ", ".join(f"{summary['names'].get(team, team)} {score}" for team, score in ranked)
    return scores + (" (ended early)" if summary["result"] == "ended" else "")
