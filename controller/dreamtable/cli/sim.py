"""`dreamtable sim`."""

import logging
import threading
import time
import webbrowser
from argparse import Namespace
from contextlib import ExitStack, closing
from functools import partial

from dreamtable.cli.startup import start_live
from dreamtable.cli.topic_library import open_library
from dreamtable.config.load import load_config
from dreamtable.service import Supervisor
from dreamtable.sim.page_speaker import PageSpeaker
from dreamtable.sim.remote import MockRemote
from dreamtable.sim.rig import MockRig
from dreamtable.sim.virtual import VirtualTable
from dreamtable.stage import view_of
from dreamtable.storage.folder import state_folder
from dreamtable.storage.journal import Journal
from dreamtable.voice.transcript import Transcript


def main(arguments: Namespace) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    config = load_config(arguments.config)
    with ExitStack() as opened:
        rig = opened.enter_context(closing(MockRig(config, time.monotonic)))
        transcript, speaker = Transcript(view_of(config)), PageSpeaker()
        folder = state_folder(arguments.state_dir, system=False)
        journal = opened.enter_context(closing(Journal(folder, config)))
        hardware = rig.hardware._replace(speaker=speaker)
        tell_link = partial(print, "The phone page is at", flush=True)
        daemon = start_live(config, hardware, journal, open_library(folder), tell_link, [transcript])
        opened.callback(daemon.close)
        page = VirtualTable(MockRemote(daemon, rig, transcript), rig.outputs, config, arguments.port, speaker)
        opened.callback(page.stop)
        print(f"The virtual table is at {page.url} (Ctrl-C stops it)", flush=True)
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        daemon.serve(Supervisor())
