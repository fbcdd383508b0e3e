"""The public state. Every key is always there, empty where it does not apply."""

from dreamtable.table.session import Session


def report(session: Session, now: float, prompt: str) -> dict[str, object]:
    state, scene, play = session.state, session.scene, session.state.play
    return {
        "game": scene.game and scene.game.name,
        "phase": str(scene.game.phase if scene.game else state.pages[0].kind),
        "timer": {"remaining": round(float(scene.timer.remaining(now)), 3), "running": scene.timer.running},
        "menu": state.menu_open,
        "asleep": scene.asleep,
        "notices": list(scene.notices),
        "page": scene.page and str(scene.page.kind),
        "choices": list(state.choices),
        "cursor": state.cursor,
        "prompt": prompt,
        "people": list(scene.game.people) if scene.game else [],
        "minutes_left": play.game.minutes_left(now - play.began, state.paces.get(play.game.name))
        if play
        else None,
        "lesson": bool(scene.lesson),
        **session.blank_report,
        **(scene.game.report() if scene.game else {}),
        **({"answering": [lesson.team] if lesson.team else []} if (lesson := scene.lesson) else {}),
    }
