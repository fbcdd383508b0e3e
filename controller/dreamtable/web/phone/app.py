"""The phone page's routes. Its files hold no data and are open; everything else needs a key or a pairing."""

import re
import socket
from collections.abc import Callable, Mapping
from functools import partial

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, Router
from starlette.types import ASGIApp

from dreamtable.config import Names
from dreamtable.controls import BUTTONS
from dreamtable.daemon import Daemon
from dreamtable.errors import UserError, quoted
from dreamtable.show.names import checked_name
from dreamtable.table.events import Press
from dreamtable.table.settings import SETTING_VALUES, Settings
from dreamtable.topics.library import TopicLibrary
from dreamtable.web.api import answer, check_step, page_app, read_json
from dreamtable.web.guard import same_site_only
from dreamtable.web.page_words import page_language
from dreamtable.web.people import change_people, people_event
from dreamtable.web.phone.board import guest_events, page_events
from dreamtable.web.phone.doors import HOST, Doors
from dreamtable.web.phone.limits import RateLimit
from dreamtable.web.phone.packs import pack_routes
from dreamtable.web.stream import event_route

SAMPLE_SECONDS = 0.1


class PhoneActions:
    """What a phone may change."""

    def __init__(self, daemon: Daemon, is_off: Callable[[], bool]) -> None:
        self._daemon, self._is_off = daemon, is_off

    async def press(self, role: str, request: Request) -> Response:
        """Presses a button. A press that names its step is told the step that follows."""

        def press_in_time(button: str, step: object) -> dict[str, int]:
            if role != HOST and self._daemon.session.state.pages:  # there a pod's buttons move and choose
                raise HTTPException(403, "the table's menus take no press from a guest's phone")
            check_step(step, self._daemon.session.scene.step)
            self._daemon.handle(Press(button))
            return {} if step is None else {"step": self._daemon.session.scene.step}

        match await read_json(request):
            case {"command": str(button), **rest} if button in BUTTONS:
                if role != HOST and not button.startswith(f"{role}."):
                    return await _not_for_guests(request)
                return await self._on_loop(lambda: press_in_time(button, rest.get("step")))
        raise UserError('the body must look like {"command": "red.match"}')

    async def change(self, request: Request) -> Response:
        """Sets a team's name or a setting."""
        match await read_json(request):
            case {"team": str(colour), "name": str(text)} if colour in Names._fields:
                name = {colour: checked_name(text)}
                return await self._edit(lambda old: old._replace(names=old.names._replace(**name)))
            case {"setting": str(setting), "value": given} if setting in SETTING_VALUES:
                offered = SETTING_VALUES[setting].values()
                if not any(type(given) is type(value) and given == value for value in offered):
                    raise UserError(f"{setting} cannot be {quoted(str(given))}")
                return await self._edit(lambda old: old._replace(**{setting: given}))
        raise UserError("the body must hold a team and a name, or a setting and a value")

    async def change_people(self, request: Request) -> Response:
        body = await read_json(request)
        return await self._on_loop(lambda: change_people(self._daemon, body))

    async def _edit(self, edit: Callable[[Settings], Settings]) -> Response:
        daemon = self._daemon
        return await self._on_loop(lambda: daemon.handle(edit(daemon.session.state.settings)))

    async def _on_loop(self, job: Callable[[], object]) -> Response:
        def unless_off() -> object:
            self.refuse_if_off()
            return job()

        return answer(await run_in_threadpool(self._daemon.call, unless_off) or {})

    def refuse_if_off(self) -> None:
        """A request may have passed the key check just before the page was switched off."""
        if self._is_off():
            raise UserError("the phone page is switched off")


def phone_app(
    daemon: Daemon, library: TopicLibrary, keys: Mapping[str, str], is_off: Callable[[], bool]
) -> ASGIApp:
    """It answers to an address in figures, and to names that no outside name server can claim."""
    actions, doors = PhoneActions(daemon, is_off), Doors(daemon, keys, is_off)

    people = people_event(daemon.stage.view)

    def sample(role: str) -> dict[str, object]:
        view, scene, now = daemon.stage.view, daemon.session.scene, daemon.clock()
        if role != HOST:
            return guest_events(view, scene, now, role)
        packs = [pack._asdict() for pack in library.packs]
        return page_events(view, scene, now) | {"people": people(scene), "packs": packs}

    def routes(role: str) -> list[Route]:
        for_all = [
            Route("/inside", doors.inside),
            event_route(
                "/events", lambda: sample(role), SAMPLE_SECONDS, lambda request: doors.role(request) == role
            ),
            Route("/press", partial(actions.press, role), methods=["POST"]),
        ]
        if role != HOST:
            return [
                *for_all,
                Route("/{rest:path}", _not_for_guests, methods=["GET", "POST", "PUT", "DELETE"]),
            ]
        return [
            *for_all,
            Route("/settings", actions.change, methods=["POST"]),
            Route("/people", actions.change_people, methods=["POST"]),
            *pack_routes(library, actions.refuse_if_off),
        ]

    doors.apps = {role: Router(routes(role)) for role in keys}
    app = page_app(
        "dreamtable.web.phone",
        Route("/language", lambda request: answer(page_language(daemon.session.scene.settings.language))),
        Route("/enter", doors.enter, methods=["POST"]),
        Route("/api/pair", doors.pair, methods=["POST"]),
        Route("/api/pair", doors.pairing),
        Mount("/api", doors),
    )
    own_name = re.escape(socket.gethostname().lower().partition(".")[0])
    return same_site_only(RateLimit(app), rf"[0-9]+(\.[0-9]+){{3}}|localhost|{own_name}(\.local)?")


async def _not_for_guests(request: Request) -> Response:
    raise HTTPException(403, "a guest's phone is only its team's pod")
