"""From spawn to READY=1, and the memory held soon after: the table and the peer in turns."""

import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.benchmark import peer
from tests.benchmark.figure import Figure, ms
from tests.benchmark.process import resident_mib
from tests.benchmark.spawn import ready

SETTLE_SECONDS = 0.5
PAIRS = 101  # with 21, the ratio of the medians varies by 0.05 either way


def measure(quick):
    seconds, memory = defaultdict(list), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        command = [Path(sys.executable).with_name("dreamtable"), "run", "--mock", "--state-dir", folder]
        for _ in range(2 if quick else PAIRS):
            for name, start in (("peer", peer.started), ("table", lambda: ready(command))):
                with start() as (process, took):
                    time.sleep(SETTLE_SECONDS)
                    seconds[name].append(took)
                    memory[name].append(resident_mib(process.pid))
    for what, values, unit, most in (
        ("Start to READY=1", seconds, ms, 0.70),
        ("Resident memory, web off", memory, "{:.1f} MiB".format, 0.85),
    ):
        ours, theirs = median(values["table"]), median(values["peer"])
        text = f"{unit(ours)}, peer {unit(theirs)}: {ours / theirs:.2f} ×"
        yield Figure(what, text, f"{most:.2f} × the peer", ours / theirs <= most)
