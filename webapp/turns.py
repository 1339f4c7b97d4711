"""Taking turns, so that costly requests cannot starve players.

Python's threads share one core, and a press is slowed by each that is busy. So only two may be: one in the
quick lane, which every page starts in, and one in the slow lane, which a request moves to when it meets
heavy work. A press needs neither.
"""

from contextvars import ContextVar
from threading import BoundedSemaphore, Lock

THREADS = 40
MAX_WAIT_SECONDS = 5


class BusyError(Exception):
    """The lane is full. The same request may well succeed a moment later."""


class Lane:
    """One request runs, and the others in its places wait."""

    def __init__(self, places: int) -> None:
        self._running, self._places = Lock(), BoundedSemaphore(places)

    def enter(self) -> None:
        if not self._places.acquire(blocking=False):
            raise BusyError
        if not self._running.acquire(timeout=MAX_WAIT_SECONDS):
            self._places.release()
            raise BusyError

    def leave(self) -> None:
        self._running.release()
        self._places.release()


QUICK = Lane(1000)  # It clears too fast to turn anyone away.
SLOW = Lane(THREADS // 2)  # Waiting takes up a thread, and the rest are for players.


class Turn:
    """One request's lane."""

    def __init__(self) -> None:
        self.lane: Lane | None = None

    def move_to(self, lane: Lane | None) -> None:
        if lane is self.lane:
            return
        if self.lane:
            self.lane.leave()
        self.lane = None
        if lane:
            lane.enter()
        self.lane = lane


current: ContextVar[Turn | None] = ContextVar("turn", default=None)  # None outside a request.


def start_job(*, heavy: bool) -> None:
    """Call this before work that is more than a few presses. It waits or raises `BusyError`, and no more."""
    if turn := current.get():
        turn.move_to(SLOW if heavy else turn.lane or QUICK)
