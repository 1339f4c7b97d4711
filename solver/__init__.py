"""Read and solve Lights Out boards.

The names exported here are the public interface. The modules beneath serve the web app and may change.
"""

from solver.answers import Impossible, Solution
from solver.board import Board
from solver.errors import BoardError
from solver.notation import parse
from solver.rules import Rules
from solver.solving import solve

__all__ = ["Board", "BoardError", "Impossible", "Rules", "Solution", "parse", "solve"]
