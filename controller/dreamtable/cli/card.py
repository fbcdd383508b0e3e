"""`dreamtable card`."""

import io
import sys
from argparse import Namespace

from dreamtable.admin.card.prepare import prepare
from dreamtable.admin.install.package import this_package
from dreamtable.errors import UserError


def main(arguments: Namespace) -> None:
    if isinstance(
        sys.stdout, io.TextIOWrapper
    ):  # a pack's name may have letters that Windows' code page lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        notes = prepare(arguments.folder, this_package())
    except OSError as error:
        raise UserError(
            f"{arguments.folder}: {error.strerror}; see that the card is neither locked nor full, "
            "and run this again"
        ) from None
    print("", *notes, sep="\n")
