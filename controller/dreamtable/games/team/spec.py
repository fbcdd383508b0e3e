"""Dream Team's registration."""

from dreamtable.games.team import TITLE, lessons, lights, pace, prompts, rules, seating, sounds, speech
from dreamtable.games.team.help import HELP_CARDS
from dreamtable.table.game import (
    JOIN,
    LEAVE,
    MINUTES,
    SWITCH,
    Option,
    Options,
    players_option,
    seconds_option,
)
from dreamtable.table.lesson import TEACH
from dreamtable.table.pages import MenuEntry, fix_score_entry
from dreamtable.table.spec import GameSpec, ranking
from dreamtable.table.words import N_

END_ROUND = MenuEntry("end_round", N_("End the round"), N_("End the round?"), N_("Nobody gets a bonus."))
FIX_MARKERS = MenuEntry(
    "fix_markers",
    N_("Fix the markers"),
    N_("Whose markers?"),
    N_("{team}: markers"),
    highest=rules.MARKERS,
    late=True,
)
SKIP_TURN = MenuEntry("skip_turn", N_("Skip this turn"), late=True)
VOTE = MenuEntry("vote", N_("Vote on the term"), late=True)
JOIN_US = MenuEntry(JOIN, N_("Someone joins"), N_("Who joins?"), late=True)
LEAVE_US = MenuEntry(LEAVE, N_("Someone leaves"), N_("Who leaves?"), late=True)
BUDGET = Option(
    "minutes",
    N_("Time we have"),
    "0",
    range(601),
    (0, 20, 30, 45, 60, 75, 90, 120, 150, 180),
    note=N_("The game ends near that time."),
    values={**dict.fromkeys(map(str, range(601)), MINUTES), "0": N_("Any")},
)
TOPICS = Option(
    "topics",
    N_("Topics"),
    "builtin",
    ("builtin", "cards", "packs"),
    values={"builtin": N_("Built in"), "cards": N_("Our cards"), "packs": N_("Our packs")},
    note={
        "builtin": N_("Plus any packs you add"),
        "cards": N_("You draw from your box"),
        "packs": N_("Only packs that you add"),
    },
)


def options(chosen: Options, pods: int) -> tuple[Option, ...]:
    players = int(chosen.get("players", 4))
    seats = range(1, players + 1)
    return (
        players_option(4, 2 * pods),
        Option(
            "single_seat",
            N_("Single’s seat"),
            str(players),
            seats,
            needs="" if players % 2 else "an odd number of players",
            question=N_("Who plays alone?"),
            values=dict.fromkeys(map(str, seats), N_("Seat {seat}")),
            asked_first=True,
        ),
        Option("rounds", N_("Rounds"), str(players), seats, question=N_("How many rounds?")),
        TOPICS,
        seconds_option(120),
        TEACH,
        BUDGET,
        Option(
            "children",
            N_("For children"),
            "off",
            SWITCH,
            needs="" if chosen.get("topics", "builtin") == "builtin" else "topics=builtin",
            note=N_("Only built-in topics that suit children."),
        ),
    )


def menu(game: rules.TeamGame) -> tuple[MenuEntry, ...]:
    entries = [END_ROUND, fix_score_entry(game)] if game.mid_round else [fix_score_entry(game)]
    if game.phase == rules.Phase.NAME:
        entries += [FIX_MARKERS._replace(counts=game.markers), SKIP_TURN, VOTE]
    if game.between_rounds and game.players < seating.MOST:
        entries.append(JOIN_US._replace(pods=(seating.free_team(game.circle),)))
    if game.between_rounds and game.players > seating.FEWEST:
        entries.append(LEAVE_US)
    return tuple(entries)


SPEC = GameSpec(
    name=rules.TeamGame.name,
    title=TITLE,
    options=options,
    start=rules.start,
    prompt=prompts.prompt,
    news=prompts.news,
    lights=lights.paint,
    sound=sounds.sound,
    help_cards=HELP_CARDS,
    history_line=ranking,
    menu=menu,
    seating=seating.seating,
    minutes=pace.game_minutes,
    highlight=prompts.highlight,
    speech=speech.speech,
    spoken_news=speech.news,
    lines=(
        *speech.Lines,
        *speech.PRAISE,
        *prompts.Seats,
        *lessons.Rules,
        *prompts.UNDONE.values(),
        *END_ROUND[1:4],
        *(text for entry in (FIX_MARKERS, SKIP_TURN, VOTE, JOIN_US, LEAVE_US) for text in entry[1:3]),
    ),
    lessons=lessons.lessons,
)
