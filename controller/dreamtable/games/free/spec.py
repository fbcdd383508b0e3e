"""The scorekeeper's registration, with its prompts, lights and sounds."""

from dreamtable.config import StripConfig
from dreamtable.frame import Tune
from dreamtable.games.free import TITLE
from dreamtable.games.free.rules import POINTS, FreeGame, start
from dreamtable.show.prompts.hints import start_hint, winners_line
from dreamtable.show.sounds import cue
from dreamtable.show.strip import cues, surfboard
from dreamtable.show.strip.palette import FULL, HOT, HUES, run
from dreamtable.table.events import Event, EventKind
from dreamtable.table.game import END_GAME, TIME_UP, Option, Options, seconds_option
from dreamtable.table.pages import fix_score_entry
from dreamtable.table.prompt import Focus, Prompt, Score
from dreamtable.table.scene import Scene
from dreamtable.table.spec import GameSpec, HelpCard, Moment, ranking
from dreamtable.table.symbols import ICONS
from dreamtable.table.words import N_, Words, clock

HELP_CARDS = {
    "points": HelpCard(N_("Points"), N_("{match} adds 3.\n{shared} add 1.\n{miss} takes 1 away.")),
    "timer": HelpCard(N_("Time"), N_("A flip or {ok} starts the time afresh. The menu ends the game.")),
}


def options(chosen: Options, pods: int) -> tuple[Option, ...]:
    question = N_("How many teams?")
    teams = Option("teams", N_("Teams"), "2", range(2, pods + 1), question=question, asked_first=True)
    return teams, seconds_option(60)


def prompt(game: FreeGame, moment: Moment, _: Words) -> Prompt:
    scores = tuple(Score(team, _.name(team), points) for team, points in game.scores.items())
    board = Prompt(_(TITLE), focus=Focus.SCORES, called=game.winners, scores=scores)
    if game.over:
        return board._replace(headline=winners_line(game.winners, _), hint=_("{ok} Finish"))
    board = board._replace(
        text=_("{match} adds 3, {shared} add 1.\n{miss} takes 1 away."), hint=start_hint(moment.config, _)
    )
    return board._replace(tag=clock(moment.clock.left), clock=moment.clock) if game.timing else board


def news(game: FreeGame, event: Event, _: Words) -> str:
    if event.made(TIME_UP):
        return _("Time is up!")
    if not event.move or event.move.kind != "answer":
        return ""
    team, answer = event.move.args
    if event.kind == EventKind.UNDO:
        return _("{undo} Undone: {team} {answer}", team=_.team(team), answer=ICONS[answer])
    return f"{_.team(team)} {POINTS[answer]:+}".replace(" -", " −")


def lights(game: FreeGame, scene: Scene, now: float, strip: StripConfig) -> list[bytearray]:
    """Each team's surfboard. The leaders' are white-hot."""
    stop = cues.stop_ink(scene, now, len(game.scores))
    rows = {team: run(stop or 0, strip.lane_length) for team in game.scores}
    for team, place in surfboard.places(game, game.scores, scene.change, now, strip).items():
        if place and stop is None:
            hue, won_for = HUES[team], now - scene.change.at if team in game.winners else None
            surfboard.draw_wake(rows[team], strip.track, hue, place, won_for)
            surfboard.draw_resting(
                rows[team], strip.track, hue + (HOT if team in game.leaders else FULL), place
            )
    cues.acknowledge(rows.values(), scene, now)
    cues.point_at(rows.values(), scene, now, level=4)
    return [rows.get(team) or bytearray(strip.lane_length) for team in strip.lanes]


def sound(game: FreeGame, event: Event) -> Tune | None:
    if event.move and event.made("answer"):
        return cue(event.move.args[1])
    return cue("winner") if event.made(END_GAME) and any(game.scores.values()) else None


SPEC = GameSpec(
    name=FreeGame.name,
    title=TITLE,
    options=options,
    start=start,
    prompt=prompt,
    news=news,
    lights=lights,
    sound=sound,
    help_cards=HELP_CARDS,
    history_line=ranking,
    lines=(
        N_("{match} adds 3, {shared} add 1.\n{miss} takes 1 away."),
        N_("{undo} Undone: {team} {answer}"),
    ),
    menu=lambda game: (fix_score_entry(game),),
)
