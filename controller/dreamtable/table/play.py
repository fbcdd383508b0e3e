"""A game being played: its record, its timer and the mark in its list."""

from random import Random
from typing import NamedTuple

from dreamtable.table.events import Refusal
from dreamtable.table.game import DEAL, START, TIME_UP, Game, Move
from dreamtable.table.lesson import TEACH, Lesson, Lessons
from dreamtable.table.match import Match
from dreamtable.table.timer import Timer

FALSE_START_SECONDS = 10


class Play(NamedTuple):
    """Each method gives the next value."""

    match: Match
    timer: Timer
    dice: Random
    began: float = 0  # on the session's clock; time without power does not count
    cursor: int = 0
    warned: bool = False
    teaching: bool = False
    taught: tuple[str, ...] = ()  # the lessons' ids
    taught_before: int = 0  # how many of them came before the last move
    lesson: Lesson | None = None  # it comes before the game's own prompt
    first_time: bool = False  # the table has not played this game before
    put_back: tuple[Move, ...] = ()  # an undone draw goes back on top, so undo shows no new cards

    @staticmethod
    def of(match: Match, seed: int | None = None, teaching: bool = False) -> "Play":
        teaching = teaching or match.setup.options.get(TEACH.name) == "on"
        return Play(match, _standing_timer(match.game), Random(seed), teaching=teaching)

    def resumed(self, now: float, lessons: Lessons | None) -> "Play":
        """A waiting game goes on as after a restart. The lessons of its earlier steps are known."""
        match = self.match
        play = Play.of(match, teaching=self.teaching)._replace(began=now - match.game.elapsed)
        if play.teaching and lessons and match.last_by_hand:
            earlier = (match.opening, *(step.game for step in match.steps()[:-1]))
            play = play._replace(taught=tuple(lesson.id for game in earlier for lesson in lessons(game)))
        return play.paused_at(self.timer.left) if play.game.timing else play

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def warns_at(self) -> float | None:
        if self.warned or self.timer.ends_at is None or not self.game.warning_seconds:
            return None
        return self.timer.ends_at - self.game.warning_seconds

    def after(self, move: Move, now: float) -> "Play":
        """The move is made."""
        match = self.match.after(move, self.timer.remaining(now))
        game = match.game
        play = self._replace(
            match=match,
            cursor=self.cursor if game.phase == self.game.phase else 0,
            timer=self.timer if game.timing else _standing_timer(game),
        )
        return play.restarted(now) if move.kind == START else play

    def with_lesson(self, lessons: Lessons | None, feedback: str = "") -> "Play":
        """The feedback on a practice, or else the first lesson that is needed and not yet taught."""
        if not (self.teaching and lessons):
            return self
        waiting = (each for each in lessons(self.game) if each.id not in self.taught)
        return self._replace(lesson=Lesson("feedback", (feedback,)) if feedback else next(waiting, None))

    def restarted(self, now: float) -> "Play":
        return self._replace(timer=Timer(self.game.seconds, self.game.seconds, now), warned=False)

    def paused_at(self, time_left: float) -> "Play":
        timer = Timer(self.game.seconds, min(time_left, self.game.seconds))
        return self._replace(timer=timer, warned=time_left <= self.game.warning_seconds)

    def undo_refusal(self, now: float) -> Refusal | None:
        """Why no step can be taken back now."""
        step = self.match.last_by_hand
        if step is None or (step.move.kind == TIME_UP and step.time_left < 0.001):  # it ran out by itself
            return Refusal.NOTHING_TO_UNDO
        run = self.timer.duration - self.timer.remaining(now)
        return Refusal.TIMER_RUNNING if step.move.kind == START and run > FALSE_START_SECONDS else None

    def undone(self) -> "Play":
        """The last step is taken back. A timer that it stopped or replaced comes back paused."""
        step = self.match.last_by_hand
        assert step
        draws = tuple(
            later.move for later in reversed(self.match.steps(since=step)) if later.move.kind == DEAL
        )
        play = self._replace(match=self.match._replace(last=step.previous), put_back=self.put_back + draws)
        game = play.game
        if game.phase != self.game.phase:
            chosen = step.move.args[0] if step.move.args else None
            play = play._replace(cursor=game.choices.index(chosen) if chosen in game.choices else 0)
        if not game.timing:
            return play._replace(timer=_standing_timer(game))
        return play if self.game.timing and step.move.kind != START else play.paused_at(step.time_left)

    def abandoned(self) -> "Play":
        """The running timer was never started. Points and fixes made since then stay."""
        play, kept = self, list[Move]()
        while (step := play.match.last_by_hand) and step.move.kind != START:
            play, kept = play.undone(), [step.move, *kept]
        play = play.undone()
        for move in kept:
            play = play.after(move, 0)
        return play


def _standing_timer(game: Game) -> Timer:
    return Timer(game.seconds, 0 if game.time_spent else game.seconds)
