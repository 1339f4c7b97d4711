"""What presses cost. No other module of the search assumes that c presses of a button cost c."""

from collections.abc import Sequence

import numpy as np

from solver.model.numbers import Numbers


class Prices:
    """The price of each count of presses of one button: the fewest moves that come to that count.

    A move is any count whose price is 1. So prices start 0, 1, and two states have no others.
    """

    def __init__(self, prices: Sequence[int]) -> None:
        self.states, self.table = len(prices), np.array(prices, np.uint8)
        self.moves = np.flatnonzero(self.table == 1)
        self._plain = list(prices) == list(range(self.states))

    def each(self, presses: Numbers) -> Numbers:
        """The price of each entry."""
        return presses if self._plain else self.table.take(presses)

    def total(self, presses: Numbers) -> int:
        """The price of one solution."""
        return int(self.each(presses).sum())
