"""The daemon of `run --mock` in real time, in a process of its own, with a thread for the players' hands."""

import logging
import multiprocessing
import os
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing

from dreamtable.cli.startup import start_live
from dreamtable.cli.topic_library import open_library
from dreamtable.config import Config, PhoneConfig
from dreamtable.service import Supervisor
from dreamtable.sim.script import parse
from dreamtable.storage.journal import Journal
from dreamtable.table.events import NewGame
from dreamtable.table.game import Move
from tests.hardware.fake_i2c import transfer_seconds
from tests.hardware.faulty_rig import FaultyRig
from tests.host import force

CONFIG = Config(phone=PhoneConfig(0, "127.0.0.1"))
TAP_SECONDS = 0.02


class Live:
    """A scenario. `wire` may change the frames; `play` runs beside the loop, and `run` gives its result."""

    config = CONFIG
    ports = None

    def wire(self):
        pass

    def make_speaker(self):
        return None

    def reroute(self, name, change):
        """Pass each frame for the named output through `change`."""
        routes = self.daemon.stage.routes
        place = [route.output.name for route in routes].index(name)
        render = routes[place].render
        routes[place] = routes[place]._replace(render=lambda scene, now: change(render(scene, now)))

    def play(self):
        raise NotImplementedError

    def run(self):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(self._serve).result()

    def _serve(self):
        logging.basicConfig(level=logging.INFO, format="%(message)s", filename=os.devnull)
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Journal(folder, self.config)) as self.journal,
            closing(FaultyRig(self.config, time.monotonic, self.ports)) as self.rig,
            ThreadPoolExecutor(1) as hands,
        ):
            self.folder = folder
            hardware = self.rig.hardware._replace(speaker=self.make_speaker())
            self.daemon = start_live(self.config, hardware, self.journal, open_library(folder))
            self.table = self.daemon.session
            self.wire()
            outcome = hands.submit(self.play)
            outcome.add_done_callback(lambda _: self.daemon.stop())
            self.daemon.serve(Supervisor())
            return outcome.result()

    def model_bus(self):
        """From now on an I2C transfer takes as long as at 400 kHz, and the panels take turns."""
        bus = threading.Lock()

        def transfer(_, message):
            with bus:
                time.sleep(transfer_seconds(len(message)))

        self.rig.buses.on_transfer = transfer

    def new(self, game, *moves):
        def begin():
            self.daemon.handle(NewGame(parse(f"new {game}", self.table.setups).setup, 1))
            for move in moves:
                force(self.daemon, Move(move))

        self.daemon.call(begin)

    def tap(self, button):
        """Gives the moment of contact."""
        contact = time.monotonic()
        self.rig.hold(button, True)
        time.sleep(TAP_SECONDS)
        self.rig.hold(button, False)
        return contact
