"""`dreamtable doctor`."""

from argparse import Namespace

from dreamtable.admin.doctor.board import STOP_SERVICE
from dreamtable.admin.doctor.checks import examine
from dreamtable.admin.doctor.report import report_lines
from dreamtable.admin.doctor.system import System
from dreamtable.config.load import load_config

_SELF_TEST_NEEDS = ("configuration", "board", "service", "pin library", "USB buttons")


def main(arguments: Namespace) -> int:
    results, system = [], System()
    for name, result in examine(system, lambda: load_config(arguments.config, system=True)):
        print(report_lines(name, result), flush=True)
        results.append((name, result))
    failures = [name for name, result in results if result.status == "FAIL"]
    if failures:
        print(f"\nFailed: {', '.join(failures)}.", flush=True)
    else:
        hint = "" if arguments.self_test else " To try each part by hand: dreamtable doctor --self-test"
        print(f"\nNothing failed.{hint}", flush=True)
    status = 1 if failures else 0
    if not arguments.self_test:
        return status
    if obstacles := [name for name in failures if name in _SELF_TEST_NEEDS]:
        print(f"The self-test cannot start until these pass: {', '.join(obstacles)}.")
        return status
    if system.service_running():
        print(f"The table is running. Choose Settings > Self-test on it, or first run: {STOP_SERVICE}")
        return 1
    from dreamtable.cli.run import self_test

    return max(status, self_test(arguments))
