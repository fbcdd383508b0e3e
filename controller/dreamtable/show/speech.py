"""What the voice says for each event. It reads the prompt, in a game's own lines where it has some."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from dreamtable.config import LANGUAGES
from dreamtable.controls import TEAMS
from dreamtable.show.prompts import access, loading, news, notices, pages, people, usb
from dreamtable.show.view import View
from dreamtable.table import people_menus
from dreamtable.table.events import EventKind, Refusal
from dreamtable.table.game import FIX_SCORE, MINUTES, TIME_UP, Game
from dreamtable.table.names import Person
from dreamtable.table.pages import END_THE_GAME, POWER_OFF, PageKind
from dreamtable.table.prompt import Prompt
from dreamtable.table.scene import Scene
from dreamtable.table.settings import SETTING_VALUES
from dreamtable.table.speech import Line, Say, every_clip, say, sentences
from dreamtable.table.words import N_, Words

PLACE_CARDS = tuple(Person(team, animal) for animal in ("fox", "owl", "") for team in TEAMS)


class Speech(NamedTuple):
    """It cuts what is being said. No lines means silence."""

    lines: tuple[Line, ...]
    delay: float = 0  # seconds after the event


class Lines(StrEnum):
    """What the dragon says in any game."""

    HELLO = N_("Oh, guests! I was only resting my eyes.")
    LISTS = N_("Cross moves down a list, and star moves up. The middle button chooses.")
    OFFER = N_("New to this game? Press Menu, then star, then OK, and I will teach you.")
    GOES_ON = N_("Press OK to go on.")
    THEN_OK = N_("Then OK.")
    TIME = N_("Time is up!")
    SECONDS_LEFT = N_("{warning} seconds left.")
    MINUTES = N_("{minutes} minutes")
    SECONDS = N_("{seconds} seconds")
    STANDING = N_("{team}, {score}.")
    HAS = N_("{team}, your new score: {score}.")
    WINS = N_("{team} wins!")
    SHARES = N_("{team} shares the win.")
    RECORD = N_("That is a new house record!")
    PRESS_AGAIN = N_("Press that button again to change your answer.")
    TOO_LATE = N_("It is too late to undo. The menu can cancel the timer.")


def speech_for(scene: Scene, view: View) -> Speech | None:
    """For the latest event or fault. None lets what is being said go on."""
    at, _ = max(scene.event.at, scene.noticed_at), view.words(scene)
    settled_at = max(at, view.showing(scene, at).settles_at)
    if settled_at > at and scene.event is not scene.change:
        return None  # a stray press must not give the outcome away
    said = (
        [] if scene.settings.voice == "off" else _said(scene, view.showing(scene, settled_at).prompt, view, _)
    )
    lines = tuple(
        each.clips for each in said if each.clips and (each.brief or scene.settings.voice == "full")
    )
    return Speech(lines, settled_at - at)


def standings(game: Game, _: Words) -> list[Say]:
    """Every team's score, the best first."""
    ranked = sorted(game.scores.items(), key=lambda entry: -entry[1])
    return [say(_, Lines.STANDING, team=team, score=score) for team, score in ranked]


def result(game: Game, _: Words) -> list[Say]:
    """Who won."""
    return [
        say(_, Lines.WINS if len(game.winners) == 1 else Lines.SHARES, team=team) for team in game.winners
    ]


def _said(scene: Scene, prompt: Prompt, view: View, _: Words) -> list[Say]:
    game, event = scene.game, scene.event
    if event.kind == EventKind.WARNING and game:
        return [say(_, Lines.SECONDS_LEFT, warning=game.warning_seconds)]
    if scene.asleep or (game and game.hushed and scene.timer.running):
        return []
    if scene.notices and scene.noticed_at >= event.at:
        title, advice = notices.NOTICES[scene.notices[0]]
        return [say(_, title), say(_, advice, brief=False)]
    if event.reason:
        spoken = {Refusal.PRESS_AGAIN: Lines.PRESS_AGAIN, Refusal.TIMER_RUNNING: Lines.TOO_LATE}
        return [say(_, spoken.get(event.reason, news.REFUSALS[event.reason]))]
    told = _news(scene, prompt, view, _)
    if scene.page and scene.page.kind in people_menus.KINDS:
        return people.speech(scene.page, scene, view.games, _, moved=event.kind == EventKind.CURSOR)
    if scene.page or not game:
        return told + _page(scene, prompt, _)
    if scene.lesson:
        known = event.kind == EventKind.TAUGHT and event.control == "ok"
        goes_on = [] if scene.lesson.practice else [say(_, Lines.THEN_OK if known else Lines.GOES_ON, False)]
        return [*told, *(say(_, line, **scene.lesson.values) for line in scene.lesson.texts), *goes_on]
    if event.kind == EventKind.CURSOR:
        return _marked(prompt, _)
    if speak := view.games[game.name].speech:
        offer = [say(_, Lines.OFFER)] if prompt.offer and event.kind == EventKind.NEW else []
        first = usb.first_of_several(scene)
        return told + offer + speak(game, scene, _) + ([say(_, usb.FIRST, team=first)] if first else [])
    return told + _any_game(game, scene, prompt, _)


def _news(scene: Scene, prompt: Prompt, view: View, _: Words) -> list[Say]:
    """What just happened."""
    game, event = scene.game, scene.event
    if game and event.kind == EventKind.NEW:
        return people.greeting(game, scene.house, _)
    if not game or not event.move:
        return [say(_, Lines.HELLO, brief=False)] if event.kind == EventKind.BOOT else []
    if event.made(FIX_SCORE):
        return [say(_, Lines.HAS, team=event.move.args[0], score=event.move.args[1])]
    tell = view.games[game.name].spoken_news
    told = tell(game, event, _) if tell else []
    if event.kind == EventKind.UNDO:
        return told or [Say(sentences(prompt.news[1:], _), brief=True)]  # without the undo symbol
    return told + ([say(_, Lines.RECORD)] if scene.records_broken_by(scene.event) else [])


def _page(scene: Scene, prompt: Prompt, _: Words) -> list[Say]:
    title = Say(sentences(prompt.title, _), brief=True)
    if not prompt.rows:
        moved = bool(prompt.seats) and scene.event.kind == EventKind.CURSOR
        teaching = scene.shows(PageKind.USB) and bool(prompt.headline)  # the next order must come at once
        return [
            *([] if moved or teaching else [title]),
            Say(sentences(f"{prompt.headline}\n{prompt.text}", _), brief=True),
        ]
    if scene.event.kind == EventKind.CURSOR:
        return _marked(prompt, _)
    lost = scene.event.kind in (EventKind.BOOT, EventKind.REFUSED)
    how = [say(_, Lines.LISTS, brief=False)] if lost else []
    left = [say(_, Lines.SECONDS, False, seconds=prompt.clock.left)] if prompt.clock else []
    return [title, *left, Say(sentences(prompt.text, _), brief=False), *how, *_marked(prompt, _)]


def _marked(prompt: Prompt, _: Words) -> list[Say]:
    """The list's marked entry. A value that is only a sign or a symbol is left out."""
    row = prompt.rows[prompt.cursor]
    parts = (row.label.replace("\n", " "), *([row.value] if row.value[:1].isalnum() else []))
    return [Say(tuple(_entry(part, _) for part in parts), brief=True)]


def _entry(text: str, _: Words) -> str:
    if (minutes := re.match(r"(\d+)", text)) and text == _(MINUTES, minutes=minutes[1]):
        return _(Lines.MINUTES, minutes=minutes[1])
    if text.isdecimal():
        return f"{text}."  # a score's clip
    time = re.fullmatch(r"(\d+):(\d\d)", text)
    return _(Lines.SECONDS, seconds=60 * int(time[1]) + int(time[2])) if time else _.plain(text)


def _any_game(game: Game, scene: Scene, prompt: Prompt, _: Words) -> list[Say]:
    """A game with no lines of its own: its prompt once, then each score that changes."""
    before = scene.event.before
    if game.over:
        return result(game, _) + standings(game, _)
    if scene.event.made(TIME_UP):
        return [say(_, Lines.TIME)]
    if not before:
        team = scene.event.control.partition(".")[0]
        if team in game.scores and scene.event.kind in (EventKind.REFUSED, EventKind.TURN):
            return [say(_, Lines.STANDING, team=team, score=game.scores[team])]
        return [Say(sentences(text, _), brief=True) for text in (prompt.title, prompt.headline, prompt.text)]
    changed = [] if scene.event.made(FIX_SCORE) else game.scores.items() - before.scores.items()
    return [say(_, Lines.STANDING, team=team, score=score) for team, score in sorted(changed)]


def fixed_clips(view: View, _: Words) -> list[str]:
    """Every clip that needs no topic, those for play first. Teams have the names that `_` knows."""
    messages = [
        *(line for spec in view.games.values() for line in spec.lines),
        *Lines,
        *_screen_messages(view),
        *people.MESSAGES,
    ]
    clips = [
        *_naming(view, PLACE_CARDS, _),
        *(clip for message in messages for clip in every_clip(_, message)),
    ]
    values = (
        _.plain(pages.setting_value(name, value, _))
        for name in SETTING_VALUES
        for value in SETTING_VALUES[name]
    )
    return list(dict.fromkeys((*clips, *values, *LANGUAGES.values())))


def coming_clips(scene: Scene, view: View) -> list[str]:
    """What the next press may need: the entries of the list on screen, the coming topics, and names."""
    _, prompt = view.words(scene), view.showing(scene, scene.event.at).prompt
    near = sorted(range(len(prompt.rows)), key=lambda at: abs(at - prompt.cursor))[:12]
    rows = (clip for at in near for clip in _marked(prompt._replace(cursor=at), _)[0].clips)
    named = tuple(
        Person(TEAMS[0], name=name)
        for name in (*(scene.game.people if scene.game else ()), *scene.roster)
        if name
    )
    return [*rows, *map(_.plain, scene.coming_topics), *_naming(view, named, _), *map(_.plain, scene.roster)]


@lru_cache(maxsize=2)
def _naming(view: View, named: tuple[Person, ...], _: Words) -> list[str]:
    """The clips that name these people."""
    lines = [line for spec in view.games.values() for line in spec.lines] if named else []
    return list(dict.fromkeys(clip for line in lines for clip in every_clip(_, line, named)))


def _screen_messages(view: View) -> Iterator[str]:
    """The screens' own words that the voice reads as they are."""
    yield from (
        *pages.LABELS.values(),
        *pages.TITLES.values(),
        *news.UNDONE.values(),
        *news.REFUSALS.values(),
    )
    yield from (*END_THE_GAME[1:4], *POWER_OFF[1:4])
    for spec in view.games.values():
        yield spec.title
        for option in spec.options({}, len(view.config.pods)):
            notes = [option.note] if isinstance(option.note, str) else option.note.values()
            yield from (option.label, option.question, *notes, *sorted({*option.values.values()} - {MINUTES}))
        yield from (text for card in spec.help_cards.values() for text in card)
    yield from (text for card in (*pages.HELP_CARDS.values(), *notices.NOTICES.values()) for text in card)
    yield from access.MESSAGES
    yield from (text for page in loading.PAGES.values() for text in page)
