"""What each button means now. Nothing here changes the state."""

from dreamtable.controls import TEAMS
from dreamtable.table import menus
from dreamtable.table.actions import Action, Do, Mark, Refuse, ShowPages, Teach, Turn
from dreamtable.table.events import Refusal
from dreamtable.table.game import SLIP_SECONDS, Move
from dreamtable.table.pages import PageKind
from dreamtable.table.setup import Setups
from dreamtable.table.state import State

LIST_STEPS = {"match": -1, "miss": 1}
UNDO_SLIP_SECONDS = 0.2  # people go back several steps at four a second
CORRECTION_SECONDS = 6.0


def meaning(state: State, setups: Setups, control: str, now: float) -> Action:
    """The action that a press asks for."""
    team, _, button = control.rpartition(".")
    if choices := state.choices:
        if button in LIST_STEPS:
            return Mark((state.cursor + LIST_STEPS[button]) % len(choices))
        if button == "shared":
            team, button = "", "ok"
    if button == "menu":
        return (
            ShowPages(state.under_menu) if state.menu_open else menus.opened(state, menus.menu(state, setups))
        )
    if not state.pages and (action := _in_lesson(state, team, button)):
        return action
    if button == "undo":
        return _undo(state, setups, now)
    if state.pages:
        return menus.choose(state, setups) if button == "ok" else Refuse()
    game = state.playing.game
    if button == "ok" and game.over:
        return Do.GO_HOME
    if move := game.on_pod(team, button) if team else game.on_ok(state.cursor):
        return move
    if correction := game.correction(team, button):  # it takes two presses, so a stray one changes nothing
        asked = state.event.reason == Refusal.PRESS_AGAIN and state.event.control == control
        return (
            correction if asked and now - state.event.at < CORRECTION_SECONDS else Refuse(Refusal.PRESS_AGAIN)
        )
    pods_are_idle = not game.timing and not any(game.on_pod(each, "miss") for each in TEAMS)
    return Turn(LIST_STEPS[button]) if pods_are_idle and button in LIST_STEPS else Refuse()


def slip_seconds(state: State, action: Action) -> float | None:
    """How soon the same button again counts as a slip of the finger, if ever, when it asks for this."""
    match action:
        case Move() as move:
            return state.playing.game.slip_seconds(move)
        case Mark() | Turn():
            return None
        case Do.UNDO if step := state.playing.match.last_by_hand:
            return min(UNDO_SLIP_SECONDS, state.playing.game.slip_seconds(step.move))
    return SLIP_SECONDS


def _in_lesson(state: State, team: str, button: str) -> Action | None:
    """None where the press is the game's own."""
    play, lesson = state.playing, state.playing.lesson
    if button == "undo":  # back through the lessons that came since the last move
        return Teach(play.taught[:-1]) if len(play.taught) > play.taught_before else None
    if not lesson:
        return None
    taught = (*play.taught, lesson.id)
    if button in lesson.practice and lesson.team in ("", team):
        return Teach(taught, lesson.practice[button])
    return Teach(taught) if button == "ok" else Turn(LIST_STEPS[button]) if button in LIST_STEPS else Refuse()


def _undo(state: State, setups: Setups, now: float) -> Action:
    if len(state.pages) > (0 if state.play else 1):
        return menus.back(state)
    if not state.play:
        waiting = state.waiting
        if not waiting or state.pages[0].kind != PageKind.HOME or not setups.can_resume(waiting.match):
            return Refuse(Refusal.NOTHING_TO_UNDO)
        return Do.RESUME if waiting.game.over else ShowPages((menus.offer(waiting),))
    if state.setup_pages and not state.play.match.last_by_hand:
        return Do.BACK_TO_SETUP
    reason = state.play.undo_refusal(now)
    return Refuse(reason) if reason else Do.UNDO
