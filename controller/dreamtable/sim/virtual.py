"""The virtual table: a page that shows what the mock parts hold, and the HTTP interface behind it."""

import asyncio
import time
from collections.abc import Callable
from io import BytesIO

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from dreamtable.catalogue import catalogue
from dreamtable.config import Config
from dreamtable.errors import UserError
from dreamtable.frame import FRAME_SECONDS, Outputs
from dreamtable.games import GAMES
from dreamtable.show.view import View
from dreamtable.sim.page_speaker import PageSpeaker
from dreamtable.sim.remote import MockRemote
from dreamtable.sim.rig import calibrated
from dreamtable.sim.seats import seat_count
from dreamtable.table.scene import Scene
from dreamtable.web.api import answer, check_step, page_app, read_json
from dreamtable.web.guard import same_site_only
from dreamtable.web.page_words import page_language
from dreamtable.web.people import people_event
from dreamtable.web.server import WebServer
from dreamtable.web.stream import event_route

LOOPBACK = "127.0.0.1"
LOOPBACK_NAMES = r"127\.0\.0\.1|localhost|\[::1\]"


def _layout(config: Config) -> dict[str, object]:
    strip = config.strip
    return {
        "pods": config.pods,
        "lanes": [{"team": team, "places": list(strip.lane_pixels(n))} for n, team in enumerate(strip.lanes)],
        "track": strip.track,
        "sand": config.sand._asdict() if config.sand_pixels else None,
    }


def _events(view: View, scene: Scene, outputs: Outputs) -> dict[str, object]:
    servo = calibrated(view.config, scene).servo
    return {
        "language": page_language(scene.settings.language),
        "layout": _layout(view.config),
        "prompt": view.showing(scene, time.monotonic()).prompt.plain(view.words(scene)),
        "seats": seat_count(scene),
        "step": scene.step,
        "asleep": scene.asleep,
        "listing": bool(scene.page or (scene.game and scene.game.choices)),
        "ends": {"asleep": servo.asleep, "awake": servo.awake},
        "status": outputs.status._asdict(),
        "hourglass": outputs.hourglass._asdict(),
        "upright": outputs.upright,
        "pixels": outputs.pixels,
        "sand": outputs.sand,
        "lamps": dict(outputs.lamps),
        "angle": outputs.angle,
        "sound": {"played": outputs.tunes_played, "tune": outputs.tune and outputs.tune._asdict()},
    }


class VirtualTable(WebServer):
    """Serves the page and the HTTP interface on loopback."""

    def __init__(
        self,
        remote: MockRemote,
        outputs: Callable[[], Outputs],
        config: Config,
        port: int,
        speaker: PageSpeaker,
    ) -> None:
        session, one_at_a_time = remote.session, asyncio.Lock()

        async def command(request: Request) -> Response:
            match await read_json(request):
                case {"command": str(line), **rest}:
                    async with one_at_a_time:
                        check_step(rest.get("step"), session.scene.step)
                        state = await run_in_threadpool(remote.command, line)
                        return answer(state | {"step": session.scene.step} if "step" in rest else state)
            raise UserError('the body must look like {"command": "press red.match"}')

        async def change_people(request: Request) -> Response:
            return answer(await run_in_threadpool(remote.change_people, await read_json(request)))

        def sample() -> dict[str, object]:
            return _events(view, session.scene, outputs()) | {"people": people(session.scene)}

        def seat_view(request: Request) -> Response:
            from dreamtable.sim.shot import tv_picture
            from dreamtable.sim.view import draw_view

            scene, file = session.scene, BytesIO()
            tv = tv_picture(view, scene, time.monotonic()) if config.screen.enabled else None
            picture = draw_view(outputs(), calibrated(config, scene), scene, request.path_params["seat"], tv)
            picture.save(file, "PNG", compress_level=1)
            return Response(file.getvalue(), media_type="image/png")

        view = View(config, GAMES, catalogue)
        people = people_event(view)
        routes = [
            Route("/state", lambda request: answer(remote.state())),
            Route("/command", command, methods=["POST"]),
            Route("/people", change_people, methods=["POST"]),
            Route("/view/{seat:int}.png", seat_view),
            Route("/speaker", speaker.respond),
            event_route("/outputs", sample, FRAME_SECONDS),
        ]
        app = page_app("dreamtable.web", Mount("/api", routes=routes))
        super().__init__(same_site_only(app, LOOPBACK_NAMES), LOOPBACK, port)
        self.url = f"http://{LOOPBACK}:{self.port}/"
