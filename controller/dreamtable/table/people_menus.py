"""The pages that seat people, rank them, and merge or forget them. Nothing here changes the state."""

from dreamtable.table import typing_page
from dreamtable.table.actions import Action, ShowPages
from dreamtable.table.events import ChangePerson
from dreamtable.table.game import JOIN, Setup
from dreamtable.table.house import Names
from dreamtable.table.names import NAMELESS, NAMES, names_in
from dreamtable.table.pages import Page, PageKind
from dreamtable.table.pairing import proposals
from dreamtable.table.setup import Setups
from dreamtable.table.state import State

BACK, GUEST, SAME_PEOPLE, NO_NAMES = "back", "a_guest", "same_people", "no_names"
ENTRIES = (GUEST, SAME_PEOPLE, NO_NAMES, typing_page.TYPE_A_NAME)  # of the list of people to seat
OVERVIEW = ("standings", "records", "pairs", "merge", "forget", BACK)
WITH_NAMES = (
    *(PageKind.STANDINGS, PageKind.RECORDS, PageKind.PAIRS),
    *(PageKind.MERGE, PageKind.FORGET, PageKind.SURE, PageKind.SEAT, PageKind.PAIRING),
)
KINDS = (PageKind.PEOPLE, PageKind.TYPING, *WITH_NAMES)


def named(page: Page) -> Names:
    """The people who were chosen on the way to this page. Its subject has a comma after each."""
    return tuple(page.subject.split(",")[:-1])


def who(state: State, picked: Names = (), cursor: int = 0) -> Page:
    """The people who could take the next seat."""
    assert state.draft
    free = tuple(name for name in state.roster if name not in (*picked, *ENTRIES))
    again = (SAME_PEOPLE,) if NAMES in state.draft.options and not picked else ()
    choices = (*again, *free, *([GUEST] if state.roster else []), *([] if picked else [NO_NAMES]))
    cursor = max(0, min(cursor, len(free) - 1))
    return Page(PageKind.SEAT, (*choices, *typing_page.entry(state)), cursor, _subject(picked))


def choose(state: State, setups: Setups) -> Action:
    """What OK does on one of these pages."""
    page = state.pages[-1]
    match page.kind:
        case PageKind.TYPING if page.subject:
            return ChangePerson("", page.subject.rstrip(" -"), typed=True)
        case PageKind.PEOPLE if page.marked != BACK:
            return ShowPages((*state.pages, _list(state, setups, PageKind(page.marked))))
        case PageKind.MERGE | PageKind.FORGET if page.choices:
            chosen = (*named(page), page.marked)
            following = Page(PageKind.SURE, ("no", "yes"), subject=_subject(chosen))
            if page.kind == PageKind.MERGE and len(chosen) == 1:
                others = tuple(name for name in page.choices if name != page.marked)
                following = following._replace(kind=PageKind.MERGE, choices=others)
            return ShowPages((*state.pages, following))
        case PageKind.SURE if page.marked == "yes":
            old, *into = named(page)
            return ChangePerson(old, "".join(into))
        case PageKind.SEAT:
            return _from_who(state, setups, page)
        case PageKind.PAIRING:
            return _seat(state, tuple(page.marked.split(",")))
    return ShowPages(state.pages[:-1])


def after(state: State, change: ChangePerson) -> State:
    """The state with someone added, renamed, merged or forgotten. No open page keeps an old name."""
    if not change.old:
        state = state._replace(house=state.house.with_first([change.new]))
        name = state.house.spelling(change.new)
        pages = state.pages[:-1] if change.typed else state.pages
        return state._replace(pages=tuple(_offering(name, page, state) for page in pages))
    return state._replace(
        house=state.house.changed(change.old, change.new),
        draft=_renamed(state.draft, change),
        last_setup=_renamed(state.last_setup, change),
        pages=_without_names(state.pages),
    )


def _offering(name: str, page: Page, state: State) -> Page:
    """A list of people to seat gains a name as soon as it is typed."""
    if page.entry and page.entry.move == JOIN and name in state.house.absent(state.playing.game):
        return page._replace(choices=tuple(dict.fromkeys((name, *page.choices))), cursor=0)
    if page.kind == PageKind.SEAT:
        page = who(state, named(page))
        return page._replace(cursor=page.choices.index(name) if name in page.choices else 0)
    return page


def _subject(names: Names) -> str:
    return "".join(f"{name}," for name in names)


def _without_names(pages: tuple[Page, ...]) -> tuple[Page, ...]:
    """The pages under the first one that lists people."""
    listing = (*WITH_NAMES, PageKind.WHO)
    return pages[: next((at for at, page in enumerate(pages) if page.kind in listing), len(pages))]


def _list(state: State, setups: Setups, kind: PageKind) -> Page:
    house, records = state.scene().up_to_date
    match kind:
        case PageKind.STANDINGS:
            return Page(kind, house.standings)
        case PageKind.RECORDS:
            return Page(kind, tuple(key for key in records if key.partition(" ")[0] in setups.games))
        case PageKind.PAIRS:
            return Page(kind, tuple(map(",".join, house.best_pairs)))
    enough = kind == PageKind.FORGET or len(state.roster) > 1
    return Page(kind, tuple(sorted(state.roster, key=str.casefold)) if enough else ())


def _from_who(state: State, setups: Setups, page: Page) -> Action:
    assert state.draft
    options, picked = state.draft.options, (*named(page), "" if page.marked == GUEST else page.marked)
    if page.marked == NO_NAMES:
        return _seat(state, ())
    if page.marked == SAME_PEOPLE:
        picked = tuple(names_in(options))
    if len(picked) < int(options["players"]):
        cursor = page.cursor - (SAME_PEOPLE in page.choices)
        return ShowPages((*state.pages, who(state, picked, cursor)))
    seating = setups.games[state.draft.game].seating
    if not seating or not any(picked):
        return _seat(state, picked)
    plans = (picked, *proposals(state.scene().up_to_date[0], picked, seating(options)))
    return ShowPages((*state.pages, Page(PageKind.PAIRING, tuple(map(",".join, plans)))))


def _seat(state: State, names: Names) -> ShowPages:
    """Back to the overview, where the next OK starts the game."""
    assert state.draft
    *under, overview = _without_names(state.pages)
    return ShowPages((*under, overview._replace(cursor=0)), _with_names(state.draft, names))


def _with_names(setup: Setup, names: Names) -> Setup:
    others = {name: value for name, value in setup.options.items() if name != NAMES}
    return setup._replace(
        options={**others, NAMES: ",".join(name or NAMELESS for name in names)} if any(names) else others
    )


def _renamed(setup: Setup | None, change: ChangePerson) -> Setup | None:
    """A seat becomes nameless if its person is forgotten, or merged into someone who has another."""
    if not setup or NAMES not in setup.options:
        return setup
    names = names_in(setup.options)
    others = {name.casefold() for name in names} - {change.old.casefold()}
    new = "" if change.new.casefold() in others else change.new
    return _with_names(
        setup, tuple(new if name.casefold() == change.old.casefold() else name for name in names)
    )
