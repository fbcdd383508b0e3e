"""A web app on a thread of its own, so that the daemon's loop never waits for a browser."""

import asyncio
import errno
import socket
from threading import Thread

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from dreamtable.errors import UserError
from dreamtable.web.guard import HEADERS

SEND_BUFFER_BYTES = 32 * 1024  # small, so that a slow reader skips frames instead of falling behind
GRACE_SECONDS = 0.2  # for an answer that is on its way when the server stops
STOP_SECONDS = 2


class ForeignAddress(UserError):
    """The address to listen on is not one of this machine's."""


class _Uvicorn(uvicorn.Server):
    """Hangs up when it stops. uvicorn waits for every response to end, and an event stream never does."""

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserError(f"port {port} is already in use; stop what uses it, or choose another") from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise ForeignAddress(f"{host} is not an address of this machine") from None
        raise UserError(f"cannot listen on port {port}: {error.strerror}; choose another") from None
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    # asyncio sets this only on sockets that it made itself; without it each answer waits for a delayed ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class WebServer:
    """Serves until `stop`. Port 0 is any; one that cannot be used is a UserError."""

    def __init__(self, app: ASGIApp, host: str, port: int, protocol: type[H11Protocol] = H11Protocol) -> None:
        self._listener = _listen(host, port)
        self.port: int = self._listener.getsockname()[1]
        config = uvicorn.Config(
            app,
            loop="asyncio",
            http=protocol,
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            headers=list(HEADERS.items()),
        )
        self._server = _Uvicorn(config)
        self._thread = Thread(target=self._server.run, args=([self._listener],), name="web", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._server.should_exit = True
        self._thread.join(STOP_SECONDS)
        self._listener.close()
