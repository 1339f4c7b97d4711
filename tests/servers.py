"""Real servers on loopback, for the tests and the benchmarks."""

import os
import re
import subprocess
import sysconfig
from contextlib import contextmanager
from pathlib import Path

LIGHTCHASE = str(Path(sysconfig.get_path("scripts"), "lightchase"))


@contextmanager
def running(*command, **environment):
    """Run a server that prints its address first. Gives that address and the process."""
    command = command or (LIGHTCHASE, "serve", "--port", "0")
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | environment
    ) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0], process
        finally:
            process.terminate()
