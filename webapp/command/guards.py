"""Ways to end without a traceback that need nothing loaded, and so can guard the loading itself."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def silent_interrupt() -> Iterator[None]:
    """Ctrl+C ends the process at once. As an exception, a library that is loading may report or lose it."""
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


@contextmanager
def guarded_memory() -> Iterator[None]:
    """One line when memory runs out. A compiled library that finds no room fails to import."""
    try:
        yield
    except ImportError as error:
        sys.exit(f"Error: A library cannot be loaded: {error.__cause__ or error}")
    except Exception as error:
        if not lacks_memory(error):
            raise
        sys.exit("Error: There is not enough memory.")


def lacks_memory(error: Exception) -> bool:
    """Python has no error of its own for a thread that finds no room for its stack."""
    return isinstance(error, MemoryError) or error.args == ("can't start new thread",)
