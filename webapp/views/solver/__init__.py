"""The solver page's screens. Each step of a draft has one, which asks one thing."""

from collections.abc import Callable

from webapp.editor import pictures
from webapp.editor.draft import Draft, Step
from webapp.views.solver import answer, entering
from webapp.views.solver.screen import Screen

_SCREENS: dict[Step, Callable[[Draft], Screen]] = {
    Step.SHAPE: entering.shape,
    Step.POSITION: entering.position,
    Step.TARGET: entering.target,
    Step.HOLES: entering.holes,
    Step.STAMP: entering.stamp,
    Step.WIRING: entering.wiring,
    Step.ANSWER: answer.screen,
}


def screen_of(draft: Draft) -> Screen:
    return (
        entering.offer(draft)
        if draft.offered
        else _SCREENS[draft.step](draft)._replace(picture=pictures.picture_of(draft))
    )
