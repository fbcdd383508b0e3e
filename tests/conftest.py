import compileall
import os
from contextlib import closing

import pytest

import dreamtable
from tests.host import Host


def pytest_configure(config):
    """Where Python is told to write no bytecode, every command that a test runs would compile the package."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(dreamtable.__path__[0], quiet=2)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests in real time mostly wait."""
    return (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()) + 1


@pytest.fixture(autouse=True, scope="session")
def own_state_folder(tmp_path_factory):
    """No test may find or change the games of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("STATE_DIRECTORY", raising=False)
        patch.delenv("CACHE_DIRECTORY", raising=False)
        yield


@pytest.fixture
def host():
    with closing(Host()) as playing:
        yield playing


@pytest.fixture
def plug_in(tmp_path):
    """Each call pulls the plug and starts the table again on the same state folder."""
    hosts = []

    def start(config=None):
        if hosts:
            hosts.pop().close()
        hosts.append(Host(config, folder=str(tmp_path)))
        return hosts[0]

    yield start
    for left in hosts:
        left.close()


@pytest.fixture(autouse=True)
def fake_pins_rise_at_once(monkeypatch):
    monkeypatch.setattr("dreamtable.hardware.pin_library.PULL_UP_SECONDS", 0)
