"""The optional TOML file that describes a build. See docs/configuration.md."""

import os

from dreamtable.config import Config
from dreamtable.config.error import ConfigError
from dreamtable.text import Unreadable, read_text

SYSTEM_CONFIG = "/etc/dreamtable/config.toml"
SIZE_LIMIT = 65_536


def load_config(path: str | None, system: bool = False) -> Config:
    """The file at `path`. With none: the system's file if wanted and present, or the reference build."""
    if path is None and not system:
        return Config()
    name = SYSTEM_CONFIG if path is None else path
    try:
        text = read_text(name, SIZE_LIMIT)
    except Unreadable as error:
        absent = isinstance(error.__context__, FileNotFoundError | NotADirectoryError)
        if path is None and absent and not os.path.islink(name):  # a broken link must be reported
            return Config()
        raise ConfigError(str(error), f"cannot read the file: {error.reason}") from None
    from dreamtable.config.reader import parse_config

    return parse_config(text, name)
