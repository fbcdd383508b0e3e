"""The Pico and its firmware."""

import re

from dreamtable.admin import flash
from dreamtable.admin.doctor.report import LEFT_OUT, Result, failed, ok, skipped
from dreamtable.admin.doctor.system import System
from dreamtable.admin.micropython import stock_for
from dreamtable.config import Config
from dreamtable.hardware.pico import wire
from dreamtable.hardware.pico.drive import drives
from dreamtable.hardware.pico.payloads import protocols_for
from dreamtable.hardware.pico.session import probe

_FLASH = "dreamtable flash, or on the table: Settings > Load the Pico"


def check_pico(system: System, config: Config) -> Result:
    if not config.pico.enabled:
        return skipped(LEFT_OUT)
    path = config.pico.path
    found = probe(system.ports(path))
    if found.problem == "none":
        return _absent(system, path)
    if found.problem == "busy":
        if system.service_running():
            return skipped(f"the service holds {found.port}")
        return failed(found.describe(), flash.FREE_THE_PORT)
    if found.problem == "denied":
        return failed(found.describe(), flash.GET_PERMISSION)
    if found.problem == "silent":
        return failed(f"the board on {found.port} does not run dreamtable's firmware", _FLASH)
    if found.protocol in protocols_for(config) and found.problem:
        return ok(f"firmware {found.firmware} on {found.port}, older but enough for this build")
    if found.problem:
        return failed(found.describe(), _FLASH)
    if found.firmware == wire.FIRMWARE_VERSION:
        return ok(found.describe())
    if _numbers(found.firmware or "") > _numbers(wire.FIRMWARE_VERSION):
        return ok(f"{found.describe()}, newer than this package's {wire.FIRMWARE_VERSION}")
    return failed(f"{found.describe()} is older than this package's {wire.FIRMWARE_VERSION}", _FLASH)


def _absent(system: System, path: str | None) -> Result:
    if system.pico_in_bootsel():
        return _blank(system)
    if path and (elsewhere := system.ports(None).candidates()):
        return failed(
            f"no Pico on {path}, but one on {elsewhere[0]}",
            'set port = "auto" under [pico] in the configuration',
        )
    return failed(
        f"no Pico on {path}" if path else "no Pico with MicroPython is plugged in",
        flash.PLUG_IN,
        f"if it holds another program, {flash.HOLD_BOOTSEL}",
    )


def _blank(system: System) -> Result:
    waiting = "the Pico is in BOOTSEL mode, waiting for MicroPython"
    stocks = [stock_for(drive.chip, system.root) for drive in drives(system.root)]
    if stocks and stocks[0].best:
        return failed(waiting, _FLASH)
    refusals = stocks[0].refusals if stocks else []
    return failed("\n".join([waiting, *refusals]), flash.COPY_MICROPYTHON)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", version)]
