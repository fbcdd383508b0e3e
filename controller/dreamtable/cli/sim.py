"""`dreamtable sim`."""

import logging
import threading
import time
import webbrowser
from argparse import Namespace
from contextlib import ExitStack, closing

from dreamtable.cli.startup import start_live
from dreamtable.cli.topic_library import open_library
from dreamtable.config.load import load_config
from dreamtable.daemon import Daemon
from dreamtable.errors import UserError
from dreamtable.hardware.debounce import RELEASE_STEADY, TILT_STEADY
from dreamtable.service import Supervisor
from dreamtable.sim.rig import MockRig
from dreamtable.sim.script import DIRECT, parse
from dreamtable.sim.virtual import VirtualTable
from dreamtable.stage import view_of
from dreamtable.storage.folder import state_folder
from dreamtable.storage.journal import Journal
from dreamtable.table.game import SLIP_SECONDS
from dreamtable.table.scene import Scene
from dreamtable.voice.transcript import Transcript
from dreamtable.web.people import change_people


class MockRemote:
    """Carries out the virtual table's commands on the mock pins in real time, one after another."""

    daemon: Daemon  # set before the page is served

    def __init__(self, rig: MockRig, transcript: Transcript) -> None:
        self._rig, self._transcript = rig, transcript
        self._turn = threading.Lock()
        self._tapped_at: dict[str, float] = {}  # the latest last

    def scene(self) -> Scene:
        return self.daemon.session.scene

    def state(self) -> dict[str, object]:
        daemon = self.daemon
        state = daemon.call(self._report)
        daemon.stage.flush(timeout=0.5)
        return state | self._rig.report()

    def _report(self) -> dict[str, object]:
        self.daemon.draw()  # so that the voice knows of the latest event
        return self.daemon.report() | {"said": self._transcript.said(self.daemon.clock())}

    def command(self, line: str) -> dict[str, object]:
        daemon = self.daemon
        command = parse(line, daemon.session.setups)
        if command is None or command.verb not in ("press", "flip", *DIRECT):
            raise UserError("the command must be a new, press, flip, choose, join or leave line")
        with self._turn:
            if command.verb in DIRECT:
                daemon.call(lambda: daemon.handle(command.input(daemon.session)))
            elif command.verb == "flip":
                self._rig.flip()
                time.sleep(TILT_STEADY + RELEASE_STEADY)
            else:
                self._tap(command.text)
            return self.state()

    def change_people(self, body: object) -> dict[str, object]:
        self.daemon.call(lambda: change_people(self.daemon, body))
        return self.state()

    def _tap(self, button: str) -> None:
        # Keys outrun hands. Coming back to a button after another one is no slip, so wait that out.
        if button in self._tapped_at and button != list(self._tapped_at)[-1]:
            time.sleep(max(0, self._tapped_at.pop(button) + SLIP_SECONDS - time.monotonic()))
        for closed in (True, False):
            self._rig.hold(button, closed)
            time.sleep(2 * RELEASE_STEADY)
        self._tapped_at[button] = time.monotonic()


def _print_link(link: str) -> None:
    print(f"The phone page is at {link}", flush=True)


def main(arguments: Namespace) -> int:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    config = load_config(arguments.config)
    with ExitStack() as opened:
        rig = opened.enter_context(closing(MockRig(config, time.monotonic)))
        transcript = Transcript(view_of(config))
        remote = MockRemote(rig, transcript)
        page = VirtualTable(remote, rig.outputs, config, arguments.port)
        folder = state_folder(arguments.state_dir, system=False)
        journal = opened.enter_context(closing(Journal(folder, config)))
        hardware = rig.hardware._replace(speaker=page.speaker)
        daemon = start_live(config, hardware, journal, open_library(folder), _print_link, [transcript])
        remote.daemon = opened.enter_context(closing(daemon))
        page.start()
        opened.callback(page.stop)
        print(f"The virtual table is at {page.url} (Ctrl-C stops it)", flush=True)
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        remote.daemon.serve(Supervisor())
    return 0
