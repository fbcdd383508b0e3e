"""`dreamtable config show` and `dreamtable config check`."""

from argparse import Namespace

from dreamtable.config.load import load_config
from dreamtable.config.writer import as_toml


def main(arguments: Namespace) -> None:
    if arguments.job == "show":
        print(as_toml(load_config(arguments.config, system=True)), end="")
    else:
        load_config(arguments.file)
        print(f"{arguments.file if arguments.file.isprintable() else ascii(arguments.file)} is fine.")
