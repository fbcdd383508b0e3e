"""What is wrong with the table, in words. The news tells it once; the home list and the menu keep advice."""

from dreamtable.table.prompt import Prompt
from dreamtable.table.spec import HelpCard
from dreamtable.table.symbols import ICONS
from dreamtable.table.words import N_, Words

NOTICES = {
    "pico": HelpCard(
        N_("No link to the Pico"), N_("Lights, dragon and sound are off. Check the Pico’s USB cable.")
    ),
    "firmware": HelpCard(
        N_("Pico needs firmware"), N_("Lights and dragon are off. In Settings, choose Load the Pico.")
    ),
    "hourglass": HelpCard(
        N_("No hourglass screen"), N_("The sand shows here for now. Check the hourglass’s cable.")
    ),
    "status": HelpCard(
        N_("No status screen"), N_("The prompts show here for now. Check the status screen’s cable.")
    ),
    "screen": HelpCard(N_("Big screen is stuck"), N_("The game goes on. The log has the cause.")),
    "no_buttons": HelpCard(N_("No buttons"), N_("Plug in a USB keyboard, a gamepad or quiz buzzers.")),
    "usb": HelpCard(N_("Cannot read buttons"), N_("For the cause and the fix, run:\ndreamtable doctor")),
    "buzz_lights": HelpCard(N_("No buzzer lights"), N_("For the cause and the fix, run:\ndreamtable doctor")),
    "not_saving": HelpCard(
        N_("Not saving"), N_("The SD card is full, busy or read-only. A power cut would lose this game.")
    ),
    "newer": HelpCard(N_("Not saving"), N_("The saved games are from a newer version. Update dreamtable.")),
    "pack": HelpCard(
        N_("Unreadable topic pack"), N_("It is left out. For the cause, run:\ndreamtable topics list")
    ),
    "too_few_pods": HelpCard(
        N_("A saved game is waiting"),
        N_("It needs more pods. If you start another, it goes into the history."),
    ),
    "game_failed": HelpCard(
        N_("The game hit a fault"), N_("It is saved, and the log has the cause. Other games still work.")
    ),
    "no_packs": HelpCard(N_("No topic packs yet"), N_("The built-in topics are dealt instead.")),
    "damaged": HelpCard(N_("Saved games damaged"), N_("What was sound is kept. The rest was set aside.")),
    "replaced": HelpCard(
        N_("Saved games replaced"), N_("Their file was removed or swapped. This game is saved anew.")
    ),
}
START_PROBLEMS = {
    "config": HelpCard(
        N_("Mistake in config.toml"), N_("For the cause and the fix, run:\ndreamtable doctor")
    ),
    "pins": HelpCard(N_("Cannot read buttons"), N_("For the cause and the fix, run:\ndreamtable doctor")),
}


def title(name: str, _: Words) -> str:
    return _(NOTICES[name].title)


def advice(notices: tuple[str, ...], marked: str, _: Words) -> tuple[Prompt, ...]:
    """A page for each notice. It covers a list, so its hint names the entry that OK would choose."""
    return tuple(Prompt(title(name, _), _(NOTICES[name].text), f"{ICONS['ok']} {marked}") for name in notices)


def cannot_start(problem: str, detail: str, _: Words) -> Prompt:
    return Prompt(_(START_PROBLEMS[problem].title), detail or _(START_PROBLEMS[problem].text))
