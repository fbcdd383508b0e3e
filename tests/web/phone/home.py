"""A real daemon on mock parts, with its phone page on loopback."""

import json
import threading
import time
from contextlib import closing, contextmanager, nullcontext
from http.client import HTTPConnection
from urllib.parse import urlsplit

from dreamtable.cli.phone import PhoneSwitch
from dreamtable.cli.startup import build_daemon
from dreamtable.cli.topic_library import open_library
from dreamtable.config import Config, PhoneConfig
from dreamtable.service import Supervisor
from dreamtable.sim.rig import MockRig
from dreamtable.sim.script import parse
from dreamtable.stage import live_stage
from dreamtable.storage.journal import Journal
from dreamtable.table import menus
from dreamtable.table.events import Choose, NewGame
from dreamtable.table.game import Move
from dreamtable.web.phone.doors import COOKIE
from tests.host import force, through_menu
from tests.web.fakes import eventually

PHONE = {"width": 390, "height": 760}
TV = {"width": 1280, "height": 720}


class Home:
    def __init__(self, daemon, library, switch):
        self.daemon, self.table, self.library, self.switch = daemon, daemon.session, library, switch

    def through_menu(self, *choices):
        self.daemon.call(lambda: through_menu(self.daemon, *choices))

    def switch_on(self, *first):
        self.through_menu(*first, "phone")
        self.await_link()

    def leave_open(self, *choices):
        """Opens the menu afresh and chooses in it."""

        def choose():
            table = self.table
            under = table.state.under_menu if table.state.menu_open else table.state.pages
            table._show((*under, menus.menu(table.state, table.setups)))
            table.scene = table.state.scene()
            for choice in choices:
                self.daemon.handle(Choose(choice))

        self.daemon.call(choose)

    def await_link(self):
        eventually(lambda: any(self.table.scene.phone))
        self.link = self.table.scene.phone.address
        parts = urlsplit(self.link)
        self.url, self.port, self.key = self.link.partition("#")[0], parts.port, parts.fragment

    def switch_off(self):
        self.through_menu("phone", "phone_off")

    def new(self, line):
        setup = parse(f"new {line}", self.table.setups).setup
        self.daemon.call(lambda: self.daemon.handle(NewGame(setup, 1)))

    def play(self, *moves):
        def make():
            for move in moves:
                kind, *args = move.split() if isinstance(move, str) else move
                force(self.daemon, Move(kind, tuple(args)))

        self.daemon.call(make)

    def call(self, method, path, body=None, key=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=20)
        if key != "":
            headers["Cookie"] = f"{COOKIE}={key or self.key}"
        connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers)
        response = connection.getresponse()
        if connection.sock:
            connection.sock.close()  # the response holds it open for as long as it needs it
        return response


@contextmanager
def at_home(folder, port=0, saving=False):
    config = Config(phone=PhoneConfig(port, "127.0.0.1"))
    library = open_library(str(folder))
    with (
        closing(Journal(str(folder), config)) if saving else nullcontext() as journal,
        closing(MockRig(config, time.monotonic)) as rig,
        closing(live_stage(config, rig.hardware, time.monotonic)) as stage,
    ):
        daemon = build_daemon(rig.hardware.inputs, stage, journal, library, time.monotonic)
        with closing(PhoneSwitch(daemon, library)) as switch:
            loop = threading.Thread(target=daemon.serve, args=(Supervisor(),), daemon=True)
            loop.start()
            try:
                yield Home(daemon, library, switch)
            finally:
                daemon.stop()
                loop.join()
                daemon.keep_up()
