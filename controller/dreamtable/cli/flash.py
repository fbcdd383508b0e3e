"""`dreamtable flash`."""

from argparse import Namespace
from functools import partial

from dreamtable.admin import flash
from dreamtable.admin.doctor.board import START_SERVICE, STOP_SERVICE
from dreamtable.admin.doctor.system import System
from dreamtable.config.load import load_config
from dreamtable.errors import UserError
from dreamtable.hardware.pico.drive import drives


def main(arguments: Namespace) -> None:
    """Load the firmware onto the Pico, unless the service is using it."""
    system = System()
    path = arguments.port or load_config(arguments.config, system=True).pico.path
    # Even if the port is free now, the service would take it between two steps and start the watchdog.
    if system.service_running():
        raise UserError(
            f"the dreamtable service is using the Pico; run '{STOP_SERVICE}', flash, then '{START_SERVICE}'"
        )
    usb = system.ports(None)
    if not path and not usb.candidates() and system.pico_in_bootsel() and not drives(system.root):
        raise UserError(f"the Pico is in BOOTSEL mode; {flash.COPY_MICROPYTHON}")
    flash.flash(usb, path, flash.firmware_files(), system.root, partial(print, flush=True))
