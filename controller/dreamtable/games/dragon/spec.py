"""Dream Dragon Dream's registration."""

from dreamtable.games.dragon import TITLE, lessons, lights, pose, prompts, rules, sounds, speech
from dreamtable.games.dragon.cards import CARDS, HELP_CARDS
from dreamtable.table.game import SWITCH, Option, Options, players_option, seconds_option
from dreamtable.table.lesson import TEACH
from dreamtable.table.spec import GameSpec
from dreamtable.table.words import N_


def options(chosen: Options, pods: int) -> tuple[Option, ...]:
    return (
        players_option(2, 5),
        Option("dreams", N_("Dream cards"), "off", SWITCH, note=N_("A twist before rounds 2 and 3.")),
        Option(
            "cumulative",
            N_("Cumulative"),
            "off",
            SWITCH,
            needs="" if chosen.get("dreams") == "on" else "dreams=on",
            note=N_("Restrictions stay for all later searches."),
        ),
        Option(
            "deck",
            N_("Dream deck"),
            "builtin",
            ("builtin", "cards"),
            note=N_("The table draws, or you draw from your box."),
            values={"builtin": N_("Built in"), "cards": N_("Our cards")},
        ),
        Option(
            "extra_cards", N_("Extra cards"), "off", SWITCH, note=N_("Start with more items to remember.")
        ),
        Option(
            "notches",
            N_("Notches"),
            "7",
            range(2, 21),
            question=N_("How many notches?"),
            note=N_("More make it easier."),
        ),
        seconds_option(90),
        Option(
            "cards",
            N_("Cards each"),
            "4",
            range(2, 7),
            needs="extra_cards=off" if chosen.get("extra_cards") == "on" else "",
            note=N_("Two or three suit small children."),
        ),
        TEACH,
    )


SPEC = GameSpec(
    name=rules.DragonGame.name,
    title=TITLE,
    options=options,
    start=rules.start,
    prompt=prompts.prompt,
    news=prompts.news,
    lights=lights.paint,
    sound=sounds.sound,
    help_cards=HELP_CARDS,
    history_line="{result}, bubble at {bubble} of {notches}".format_map,
    history_columns=("bubble", "notches", "mistakes"),
    pose=pose.pose,
    highlight=prompts.highlight,
    suspense=prompts.suspense,
    speech=speech.speech,
    spoken_news=speech.news,
    lines=(
        *speech.Lines,
        *lessons.Rules,
        *(text for card in CARDS.values() for text in card),
        *prompts.PILES.values(),
        *prompts.UNDONE.values(),
    ),
    lessons=lessons.lessons,
)
