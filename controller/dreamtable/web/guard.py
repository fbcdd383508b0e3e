"""Keeps other sites' pages away from the table."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from dreamtable.web.api import answer

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with no-referrer, a browser may give our own page the origin "null"
    "Cache-Control": "no-store",
}


def same_site_only(app: ASGIApp, host_pattern: str) -> ASGIApp:
    """Host stops a foreign name that resolves to us; Origin stops a foreign page that calls our address.

    Any port is accepted in Host, so that a forwarded one works. Programs send no Origin and are let in.
    """

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        headers, respond = Headers(scope=scope), app
        host = headers.get("host", "").lower()
        if not re.fullmatch(f"({host_pattern})(:[0-9]+)?", host):
            respond = answer({"error": "the Host header does not name this table"}, 403)
        elif any(origin.lower() != f"http://{host}" for origin in headers.getlist("origin")):
            respond = answer({"error": "the Origin header names another site"}, 403)
        await respond(scope, receive, send)

    return guarded
