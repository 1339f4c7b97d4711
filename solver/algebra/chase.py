"""Chasing lights on classic boards, with each row kept in one integer.

Let T add up each cell's left and right neighbours in a row, and f be `polynomials.fibonacci`. Pressing the
top row v and chasing h rows leaves f(h)(T + 1) v in the bottom row. Column j is f(j)(T) applied to
column 0, so rows are polynomials modulo f(width), with T as x. Finding v is then one division.
"""

from collections.abc import Iterable, Iterator
from itertools import repeat

from solver.algebra.polynomials import divide, euclid, fibonacci


class Chaser:
    """All that chasing needs to know about one size."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.full_row = (1 << width) - 1
        self._modulus = fibonacci(width)
        self._divisor, inverse = euclid(fibonacci(height, plus_one=True), self._modulus)
        self._inverse_row = self._apply(inverse, 1)
        self.nullity = self._divisor.bit_length() - 1

    def chase(self, lights: Iterable[int], top: int = 0) -> tuple[list[int], int]:
        """Press `top`, then under every light. Gives each row's presses, and the bottom row that is left."""
        presses = []
        above, here, full_row = 0, top, self.full_row
        for row in lights:
            presses.append(here)
            above, here = here, (row ^ above ^ here ^ here << 1 ^ here >> 1) & full_row
        return presses, here

    def chase_dark(self, top: int) -> tuple[list[int], int]:
        """The chase that follows from pressing `top` on a board with no lights."""
        return self.chase(repeat(0, self.height), top)

    def top_row(self, bottom: int) -> int | None:
        """Presses in the top row that clear this bottom row once they are chased down, if any do."""
        quotient, remainder = divide(self._polynomial(bottom), self._divisor)
        return None if remainder else self._apply(quotient, self._inverse_row)

    def quiet_tops(self) -> Iterator[int]:
        """The top rows of independent quiet patterns: the multiples of modulus / divisor."""
        top = self._apply(divide(self._modulus, self._divisor)[0], 1)
        for _ in range(self.nullity):
            yield top
            top = (top << 1 ^ top >> 1) & self.full_row

    def witness(self, bottom: int) -> list[int]:
        """The rows of a quiet pattern that covers an odd number of this hopeless bottom row's lights."""
        top = next(top for top in self.quiet_tops() if (top & bottom).bit_count() % 2)
        return self.chase_dark(top)[0][::-1]  # Upside down it is still quiet.

    def _polynomial(self, row: int) -> int:
        """The sum of f(j) over the row's lit columns j, by Clenshaw's recurrence."""
        before = current = 0
        for digit in f"{row:b}":
            before, current = current, current << 1 ^ before ^ (digit == "1")
        return current

    def _apply(self, polynomial: int, row: int) -> int:
        """polynomial(T) applied to a row, by Horner's rule."""
        result, full_row = 0, self.full_row
        for digit in f"{polynomial:b}":
            result = (result << 1 ^ result >> 1) & full_row
            if digit == "1":
                result ^= row
        return result
