"""What each page holds, and the action that choosing from it asks for. Nothing here changes the state."""

from dreamtable.controls import TEAMS
from dreamtable.table import access_menus, people_menus, strip_finder, typing_page, usb_presses
from dreamtable.table.actions import Action, Do, Refuse, ShowPages
from dreamtable.table.events import NewGame
from dreamtable.table.game import JOIN, LEAVE, TIME_UP, Move, Setup
from dreamtable.table.loading import UNDER_WAY, Loading
from dreamtable.table.names import NAMES
from dreamtable.table.pages import END_THE_GAME, GOODBYE, POWER_OFF, SOMEONE_NEW, MenuEntry, Page, PageKind
from dreamtable.table.play import Play
from dreamtable.table.settings import SETTING_VALUES
from dreamtable.table.setup import Setups
from dreamtable.table.spec import Games
from dreamtable.table.state import State

HOME_HELP = ("about", "buttons", "lists")
LEADING_GAMES = 2  # the others follow the table's own entries, so that those keep their places
SURE_FIX = 30  # a larger change is asked about, since the list wraps round from 0 to its top
SETTINGS = ("volume", "mute", "brightness", "language", "self_test", "back", "voice")
REGULARS_OFFERED = 8  # so that anyone joins in ten presses
NO_OR_YES = ("no", "yes")


def home(state: State, games: Games) -> Page:
    names, again = tuple(games), ("again",) if state.last_setup else ()
    return Page(
        PageKind.HOME,
        (*again, *names[:LEADING_GAMES], "settings", "power_off", *names[LEADING_GAMES:], "people"),
    )


def offer(waiting: Play) -> Page:
    """The offer to resume an unfinished game."""
    return Page(PageKind.RESUME, ("resume", "new"), subject=str(waiting.game.round))


def menu(state: State, setups: Setups) -> Page:
    usb = ("usb",) if state.usb else ()
    if not state.play:
        return Page(PageKind.MENU, ("resume", "help", "settings", "phone", "power_off", "access", *usb))
    game = state.play.game
    timer = ("end_timer", "restart_timer") if game.timing else ()
    entries = [entry for entry in setups.games[game.name].menu(game) if setups.has_pods(entry.pods)]
    first = ("resume", *timer, *(entry.move for entry in entries if not entry.late))
    late = (
        "access",
        *(entry.move for entry in entries if entry.late),
        *(["abandon_timer"] if game.timing else []),
    )
    teach = ("teach",) if setups.games[game.name].lessons and not (state.play.teaching or game.over) else ()
    return Page(
        PageKind.MENU, (*first, "help", "end_game", "settings", "phone", "power_off", *late, *usb, *teach)
    )


def opened(state: State, page: Page) -> ShowPages:
    return ShowPages((*state.pages, page))


def back(state: State) -> ShowPages:
    return ShowPages(state.pages[:-1])


def choose(state: State, setups: Setups) -> Action:
    """What OK does on the page that is on top."""
    page = state.pages[-1]
    if page.choices and page.marked == typing_page.TYPE_A_NAME:
        return opened(state, typing_page.TYPING)
    if page.kind in people_menus.KINDS:
        return people_menus.choose(state, setups)
    if page.kind in access_menus.KINDS:
        return access_menus.choose(state, TEAMS[: setups.pods])
    if page.kind == PageKind.LOAD_PICO:
        return _from_loading(state)
    if page.kind == PageKind.FIND_STRIP and state.self_test:
        if page.choices:
            return opened(state, strip_finder.next_page(state.self_test.strip, page))
        return ShowPages(tuple(each for each in state.pages if each.kind != page.kind))
    choice = page.marked
    match page.kind:
        case PageKind.HOME | PageKind.MENU:
            return _from_home_or_menu(state, setups, choice)
        case PageKind.RESUME:
            return Do.RESUME if choice == "resume" else Do.GO_HOME
        case PageKind.OPTION:
            return _from_option(state, setups, page)
        case PageKind.SETUP:
            assert state.draft
            if choice == "start":
                return NewGame(state.draft)
            if choice == NAMES:
                return opened(state, people_menus.who(state))
            return opened(state, _option(setups, state.draft, choice))
        case PageKind.CONFIRM if choice == "yes":
            return _confirmed(state, page)
        case PageKind.FIX_TEAM:
            assert page.entry and page.entry.counts
            values = page.entry.values(choice)
            cursor = values.index(page.entry.counts[choice])
            return opened(
                state, Page(PageKind.FIX_SCORE, tuple(map(str, values)), cursor, choice, page.entry)
            )
        case PageKind.WHO if page.entry:
            return Move(page.entry.move, ("" if choice == SOMEONE_NEW else choice,))
        case PageKind.FIX_SCORE:
            return _fixed(state, page, sure=False)
        case PageKind.USB if state.usb:
            return usb_presses.choose(state, state.usb)
        case PageKind.PHONE if choice == "phone_off":
            return Do.PHONE_OFF
        case PageKind.SETTINGS if choice in SETTING_VALUES:
            return opened(state, _setting(choice, getattr(state.settings, choice)))
        case PageKind.SETTINGS if choice == "self_test":
            return Do.SELF_TEST
        case PageKind.SETTINGS if choice == "load_pico":
            loading = state.loading if state.loading in UNDER_WAY else Loading.NOT_BEGUN
            return opened(state, Page(PageKind.LOAD_PICO))._replace(loading=loading)
        case PageKind.SETTING:
            return back(state)._replace(settings=state.settings.with_choice(page.subject, choice))
    return back(state)


def _from_home_or_menu(state: State, setups: Setups, choice: str) -> Action:
    game, last = state.play.game if state.play else None, state.last_setup
    match choice:
        case "again" if last:
            return NewGame(last)
        case name if name in setups.games:
            draft = last if last and last.game == name else setups.setup(name, {})
            return ShowPages((*state.pages, _setup_pages(setups, draft)[0]), draft)
        case "resume":
            return ShowPages(state.under_menu)
        case "end_timer":
            return Move(TIME_UP)
        case "restart_timer":
            return Do.RESTART_TIMER
        case "abandon_timer":
            return Do.ABANDON_TIMER
        case "people":
            return opened(state, Page(PageKind.PEOPLE, (*people_menus.OVERVIEW, *typing_page.entry(state))))
        case "teach":
            return Do.START_TEACHING
        case "help":
            cards = tuple(setups.games[game.name].help_cards) if game else HOME_HELP
            return opened(state, Page(PageKind.HELP, cards))
        case "phone":
            return Do.PHONE_ON
        case "access":
            return opened(state, access_menus.OVERVIEW)
        case "usb" if state.usb:
            return opened(state, usb_presses.listing(state.usb))
        case "settings":
            pico = ("load_pico",) if state.loading else ()
            return opened(state, Page(PageKind.SETTINGS, (*SETTINGS, *pico)))
    entries = (END_THE_GAME, POWER_OFF, *(setups.games[game.name].menu(game) if game else ()))
    entry = next(entry for entry in entries if entry.move == choice)
    if entry.counts:
        return opened(state, Page(PageKind.FIX_TEAM, tuple(entry.counts), entry=entry))
    if game and entry.move in (JOIN, LEAVE):
        absent = (*state.house.absent(game)[:REGULARS_OFFERED], *typing_page.entry(state))
        who = (SOMEONE_NEW, *absent) if entry.move == JOIN else map(str, range(1, len(game.circle) + 1))
        return opened(state, Page(PageKind.WHO, tuple(who), entry=entry))
    return opened(state, _question(entry)) if entry.question else Move(entry.move)


def _from_loading(state: State) -> Action:
    if state.loading in UNDER_WAY:
        return Refuse()
    return back(state) if state.loading == Loading.DONE else ShowPages(state.pages, loading=Loading.LOOKING)


def _question(entry: MenuEntry) -> Page:
    return Page(PageKind.CONFIRM, NO_OR_YES, entry=entry)


def _confirmed(state: State, page: Page) -> Action:
    assert page.entry
    if page.entry == POWER_OFF:
        return ShowPages((*state.pages[:-1], GOODBYE))
    if page.entry.counts:
        return _fixed(state, state.pages[-2], sure=True)
    return Do.GO_HOME if state.playing.game.over else Move(page.entry.move)


def _fixed(state: State, page: Page, sure: bool) -> Action:
    assert page.entry and page.entry.counts
    change = abs(int(page.marked) - page.entry.counts[page.subject])
    if change > SURE_FIX and not sure:
        return opened(state, _question(page.entry))
    return Move(page.entry.move, (page.subject, page.marked)) if change else ShowPages(())


def _option(setups: Setups, draft: Setup, name: str) -> Page:
    option, now = setups.options(draft)[name], draft.options[name]
    values = [str(value) for value in option.offered or option.allowed]
    if now not in values:
        values = sorted([*values, now], key=int)
    return Page(PageKind.OPTION, tuple(values), values.index(now), name)


def _setup_pages(setups: Setups, draft: Setup) -> list[Page]:
    """The first questions, then the overview."""
    listed = [name for name in draft.options if name != NAMES]
    first = [name for name in listed if setups.options(draft)[name].asked_first]
    return [
        *(_option(setups, draft, name) for name in first),
        Page(PageKind.SETUP, ("start", *listed, *([NAMES] if "players" in listed else []))),
    ]


def _from_option(state: State, setups: Setups, page: Page) -> Action:
    assert state.draft
    draft = setups.edited(state.draft, page.subject, page.marked)
    pages = _setup_pages(setups, draft)
    if state.pages[-2].kind != PageKind.SETUP:
        return ShowPages((*state.pages, pages[len(state.pages) - 1]), draft)
    # The first questions lie underneath, where undo leads, and must fit the new answer too.
    pages[-1] = pages[-1]._replace(cursor=pages[-1].choices.index(page.subject))
    return ShowPages((state.pages[0], *pages), draft)


def _setting(name: str, now: object) -> Page:
    values = list(SETTING_VALUES[name].values())
    if now not in values:  # the configuration allows finer steps than the menu
        now = min(values, key=lambda value: abs(int(str(value)) - int(str(now))))
    return Page(PageKind.SETTING, tuple(SETTING_VALUES[name]), values.index(now), name)
