"""The machine under inspection: its files below a root, and probes for the rest."""

import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from dreamtable.hardware.oled.bus import open_smbus
from dreamtable.hardware.pico.usb import UsbPorts
from dreamtable.hardware.pin_library import open_pins
from dreamtable.hardware.speaker import AlsaSpeaker


class User(NamedTuple):
    """Who runs the doctor."""

    name: str
    uid: int
    gids: frozenset[int]  # of this login, which lags behind /etc/group


class System:
    """All that the checks look at. Tests replace its root and its probes."""

    root = Path("/")
    open_pins = staticmethod(open_pins)
    open_bus = staticmethod(open_smbus)
    ports = UsbPorts
    speaker = AlsaSpeaker
    open_screen = None  # the real device files, whose module needs Linux
    on_desktop = os.environ.get("XDG_SESSION_TYPE") in ("x11", "wayland")

    def user(self) -> User:
        import pwd

        uid = os.geteuid()
        return User(pwd.getpwuid(uid).pw_name, uid, frozenset((os.getegid(), *os.getgroups())))

    def vcgencmd(self, question: str) -> str:
        """What the firmware answers, or nothing."""
        command = ["vcgencmd", *question.split()]
        try:
            return subprocess.run(command, capture_output=True, text=True, timeout=3).stdout
        except (OSError, subprocess.TimeoutExpired):
            return ""

    def read(self, path: str | Path) -> bytes:
        """Empty if the file is missing or unreadable."""
        try:
            return (self.root / path).read_bytes()
        except OSError:
            return b""

    def text(self, path: str | Path) -> str:
        return self.read(path).decode(errors="replace").strip("\0 \n")

    def pi_model(self) -> str | None:
        model = self.text("proc/device-tree/model")
        if model:
            return model if model.startswith("Raspberry Pi") else None
        revision = re.search(r"^Revision\s*: ([0-9a-f]{6,8})$", self.text("proc/cpuinfo"), re.MULTILINE)
        return f"Raspberry Pi, revision {revision[1]}" if revision else None

    def service_running(self) -> bool:
        return bool(self.text("sys/fs/cgroup/system.slice/dreamtable.service/cgroup.procs"))

    def pico_in_bootsel(self) -> bool:
        """An RP2040 or RP2350 that shows itself as a drive."""
        return any(
            self.text(device / "idVendor") == "2e8a" and self.text(device / "idProduct") in ("0003", "000f")
            for device in self.root.absolute().glob("sys/bus/usb/devices/*")
        )

    def boot_config(self) -> str:
        older = (self.root / "boot/config.txt").exists() and not (self.root / "boot/firmware").exists()
        return "/boot/config.txt" if older else "/boot/firmware/config.txt"
