"""`dreamtable history`."""

import csv
import json
import os
import sys
from argparse import Namespace
from typing import Any

from dreamtable.controls import TEAMS
from dreamtable.errors import UserError
from dreamtable.games import GAMES
from dreamtable.storage.folder import state_folder
from dreamtable.storage.history import read_history

PLAIN_COLUMNS = ("id", "started", "game", "players", "rounds", "result")
HIGHLIGHTS = ("best_round", "longest_streak", "closest_call")


def main(arguments: Namespace) -> None:
    if arguments.state_dir and not os.path.lexists(arguments.state_dir):
        raise UserError(f"there is no state folder {arguments.state_dir}")
    games, damage = read_history(state_folder(arguments.state_dir, system=True))
    for warning in damage:
        print(f"dreamtable: {warning}", file=sys.stderr)
    {"table": _table, "json": _json, "csv": _csv}[arguments.format](games)


def _json(games: list[dict[str, Any]]) -> None:
    print(json.dumps(games, indent=2, ensure_ascii=False))


def _csv(games: list[dict[str, Any]]) -> None:
    teams = [column for team in TEAMS for column in (team, f"{team}_name")]
    own = (column for spec in GAMES.values() for column in spec.history_columns)
    columns = (*PLAIN_COLUMNS, "winners", *teams, *own, *HIGHLIGHTS)
    writer = csv.DictWriter(sys.stdout, columns, extrasaction="ignore")
    writer.writeheader()
    for game in games:
        writer.writerow(
            game
            | game.get("scores", {})
            | {"winners": " ".join(game.get("winners", ()))}
            | {f"{team}_name": _as_text(name) for team, name in game["names"].items()}
            | {kind: highlight["value"] for kind, highlight in game["recap"].items()}
        )


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, also after a semicolon in some regions."""
    return ";".join(
        "'" + part if part.lstrip(' "')[:1] in ("=", "+", "-", "@") else part for part in cell.split(";")
    )


def _table(games: list[dict[str, Any]]) -> None:
    if not games:
        print("No game has been finished yet.")
        return
    rows = [("Started", "Game", "Players", "Rounds", "Outcome")]
    for game in games:
        started = game["started"][:16].replace("T", " ")
        outcome = GAMES[game["game"]].history_line(game)
        rows.append((started, game["game"], str(game["players"]), str(game["rounds"]), outcome))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
