"""`dreamtable install` and `dreamtable uninstall`."""

import os
from argparse import Namespace

from dreamtable.admin.install.machine import open_machine
from dreamtable.admin.install.package import this_package
from dreamtable.admin.install.steps import install, uninstall


def main(arguments: Namespace) -> None:
    with open_machine(arguments.root, arguments.dry_run) as machine:
        if arguments.command == "uninstall":
            machine.print_notes(uninstall(machine))
        else:
            machine.print_notes(
                install(machine, this_package(), os.environ.get("SUDO_USER"), not arguments.no_voice)
            )
