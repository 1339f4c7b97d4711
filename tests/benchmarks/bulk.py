"""Making and solving many boards through the command, start-up included."""

import resource
import subprocess

from tests.benchmarks.measuring import duration, report, timed
from tests.servers import LIGHTCHASE

BOARDS, PAR = 10_000, 8


def command(work, arguments, text="", *, within):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output, seconds = timed(subprocess.check_output, [LIGHTCHASE, *arguments.split()], input=text, text=True)
    cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    report(f"{work} {BOARDS:,} 5x5 boards", f"{duration(seconds)} ({duration(cpu)} of CPU)", seconds < within)
    return output


def bulk():
    boards = command("Generate", f"generate --size 5x5 --par {PAR} --boards {BOARDS} --seed 1", within=5)
    assert len(set(boards.split())) == BOARDS
    assert command("Count the presses of", "solve --each --count", boards, within=3) == f"{PAR}\n" * BOARDS
    command("Solve as JSON", "solve --each --json", boards, within=3)
    command("Solve as text", "solve --each", boards, within=3)


PARTS = [bulk]
