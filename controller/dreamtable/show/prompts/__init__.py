"""A scene and a time give the `Prompt`."""

from typing import NamedTuple

from dreamtable.config import Config
from dreamtable.show.prompts import news, notices, pages, recap, usb
from dreamtable.table.events import LONG_AGO, EventKind, Refusal
from dreamtable.table.lesson import Lesson
from dreamtable.table.pages import PageKind
from dreamtable.table.presses import CORRECTION_SECONDS
from dreamtable.table.prompt import Clock, Prompt
from dreamtable.table.scene import Scene
from dreamtable.table.spec import Games, Moment
from dreamtable.table.words import Words

NEWS_SECONDS = 2.5
NOTICE_SECONDS = 6.0


class Showing(NamedTuple):
    """A prompt, with the times that a screen needs to drop its news and turn its pages."""

    prompt: Prompt
    since: float
    news_until: float
    settles_at: float = LONG_AGO  # until then it is a game's suspense, which changes with every frame
    turns: int | None = None  # of a screen's own pages, by the pods

    @property
    def moving(self) -> bool:
        return self.settles_at > LONG_AGO


def showing(scene: Scene, now: float, config: Config, games: Games, _: Words) -> Showing:
    """The prompt at this time. While a game holds back an outcome, it is the game's suspense."""
    since, game = max(scene.event.at, scene.noticed_at), scene.game
    hold_back = games[game.name].suspense if game and not scene.page else None
    if suspense := hold_back and hold_back(game, scene.change, _):
        if now < scene.change.at + suspense.seconds:
            return Showing(
                suspense.prompt(now - scene.change.at), now, now, scene.change.at + suspense.seconds
            )
        since = max(since, scene.change.at + suspense.seconds)
    moment = Moment(scene, _clock(scene, now), config)
    prompt = _prompt(moment, games, _)
    if scene.notices and scene.noticed_at >= scene.event.at:
        return Showing(
            prompt._replace(news=notices.title(scene.notices[0], _)), since, since + NOTICE_SECONDS
        )
    turns = scene.page_turns if scene.event.kind == EventKind.TURN else None
    seconds = CORRECTION_SECONDS if scene.event.reason == Refusal.PRESS_AGAIN else NEWS_SECONDS
    if scene.event.kind == EventKind.TURN and prompt.more:
        return Showing(_turned(prompt, scene.page_turns), since, since)
    told = news.latest(moment, games, _) or prompt.offer
    return Showing(prompt._replace(news=told), since, since + (seconds if told else 0), turns=turns)


def _clock(scene: Scene, now: float) -> Clock:
    left, game = scene.timer.whole_seconds(now), scene.game
    return Clock(left, int(scene.timer.duration), bool(game and game.timing and left <= game.warning_seconds))


def _turned(prompt: Prompt, turns: int) -> Prompt:
    """The same pages, beginning with a later one."""
    every = (prompt._replace(more=()), *prompt.more)
    first, *more = every[turns % len(every) :] + every[: turns % len(every)]
    return first._replace(more=tuple(more), scores=prompt.scores, track=prompt.track, called=prompt.called)


def _begun(scene: Scene) -> bool:
    return bool(scene.match and scene.match.last_by_hand)


def _lesson(lesson: Lesson, _: Words) -> Prompt:
    text = "\n".join(_.filled(line, **lesson.values) for line in lesson.texts)
    if lesson.practice:
        return Prompt(
            _("Just for practice"), text, _("{ok} Skip"), called=(lesson.team,) if lesson.team else ()
        )
    return Prompt(_("How to play"), text, _("{ok} Got it"), read_all=True)


def _prompt(moment: Moment, games: Games, _: Words) -> Prompt:
    """A page keeps the game's scores and track, for the screens that have room for both."""
    scene = moment.scene
    prompt = Prompt("")
    if game := scene.game:
        prompt = games[game.name].prompt(game, moment, _)._replace(cursor=scene.cursor)
        if game.over:
            prompt = prompt._replace(recap=recap.cards(game, scene.records, games[game.name], prompt.hint, _))
        if scene.lesson:
            prompt = _lesson(scene.lesson, _)._replace(scores=prompt.scores, track=prompt.track)
        elif scene.newcomers and games[game.name].lessons and not scene.teaching and not _begun(scene):
            prompt = prompt._replace(offer=_("New to this game?\n{menu} then Teach us"))
    if page := scene.page:
        prompt = pages.prompt(page, moment, games, _)._replace(scores=prompt.scores, track=prompt.track)
        if scene.shows(PageKind.HOME, PageKind.RESUME, PageKind.MENU):
            marked = _("Play again") if page.marked == "again" else prompt.rows[page.cursor].label
            prompt = prompt._replace(more=notices.advice(scene.notices, marked, _))
    if scene.usb:
        return usb.with_guidance(prompt, scene, scene.usb, moment.config.gpio.enabled, _)
    return prompt
