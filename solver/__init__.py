"""Read and solve Lights Out boards.

The names exported here are the public interface. The modules beneath serve the web app and may change.
"""

from solver.model.answers import Impossible, Solution
from solver.model.board import Board
from solver.model.errors import BoardError
from solver.model.rules import Rules
from solver.reading import parse
from solver.solving import solve

__all__ = ["Board", "BoardError", "Impossible", "Rules", "Solution", "parse", "solve"]
