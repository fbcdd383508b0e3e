"""Serves the page, under new keys, from when it is switched on until it is switched off."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from threading import Event

from dreamtable.daemon import Daemon
from dreamtable.errors import UserError
from dreamtable.table.events import PhoneStatus
from dreamtable.topics.library import TopicLibrary
from dreamtable.web.phone.app import phone_app
from dreamtable.web.phone.doors import HOST
from dreamtable.web.phone.limits import LimitedConnection
from dreamtable.web.phone.link import code_rows, home_address, new_key
from dreamtable.web.server import ForeignAddress, WebServer

EVERYWHERE = "0.0.0.0"
RETRY_SECONDS = 3.0


def serve(
    daemon: Daemon, library: TopicLibrary, switched_off: Event, tell: Callable[[PhoneStatus], None]
) -> None:
    """Blocks. It keeps looking, since a network may come late and an address may change."""
    config = daemon.session.config
    keys = {role: new_key() for role in (HOST, *config.pods)}
    app = phone_app(daemon, library, keys, switched_off.is_set)
    status_at = lru_cache(maxsize=1)(lambda place: _status(place, keys))
    server: WebServer | None = None
    told, listening_on = PhoneStatus(), ""
    try:
        while not switched_off.is_set():
            listen_on, address = _addresses(daemon)
            if server and listen_on != listening_on:
                server.stop()
                server = None
            phone = PhoneStatus(problem="network")
            if address:
                try:
                    if not server:
                        server = WebServer(
                            app, listening_on := listen_on, config.phone.port, LimitedConnection
                        )
                    phone = status_at(f"{address}:{server.port}")
                except UserError as error:
                    phone = PhoneStatus(problem="address" if isinstance(error, ForeignAddress) else "port")
            if phone != told:
                tell(told := phone)
            switched_off.wait(RETRY_SECONDS)
    finally:
        if server:
            server.stop()


def _addresses(daemon: Daemon) -> tuple[str, str | None]:
    """Where to listen, and the address for the link. The hotspot's takes the place of any other."""
    configured, hotspot = daemon.session.config.phone.address, daemon.session.state.access.hotspot
    own = hotspot.ip if hotspot else ""
    if configured == EVERYWHERE:
        return EVERYWHERE, own or home_address()
    return own or configured, own or configured


def _status(place: str, keys: Mapping[str, str]) -> PhoneStatus:
    links = {role: f"http://{place}/#{key}" for role, key in keys.items()}  # browsers send nothing after a #
    by_role = {role: PhoneStatus(link, code_rows(link)) for role, link in links.items()}
    host = by_role.pop(HOST)
    return host._replace(pods=tuple(by_role.items()))
