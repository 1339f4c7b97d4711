"""The one search over positions: breadth first, a layer at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

import numpy as np

from solver.model.moves import Move
from solver.ordered.bounds import Bound
from solver.ordered.positions import MAX_TICKED, Indices, Sorted, Space, Table, Ticked, Words, among, keys_of

_BATCH = 2**19  # In units of work, which is what bounds the memory that a layer takes on its way.
_LAYER_COST = 5000


class OutOfWorkError(Exception):
    """A budget is spent."""


@dataclass
class Budget:
    """It counts work, not seconds, so that answers repeat. A unit is one move tried in a small puzzle."""

    left: float = inf
    on_spending: Callable[[], None] = lambda: None

    def spend(self, work: float) -> None:
        self.left -= work
        self.on_spending()
        if self.left < 0:
            raise OutOfWorkError


class Sweep:
    """Layer n holds the positions that are first met after n moves.

    A position is *cut* if the bound shows that no answer within the limit passes through it. If a layer is
    still wider than `width`, it is *trimmed* to the positions with the lowest bounds. Until that happens,
    the first layer to meet the goal proves the fewest moves.
    """

    def __init__(
        self,
        space: Space,
        first: Words,
        budget: Budget,
        *,
        bound: Bound | None = None,
        limit: float = inf,
        width: float = inf,
        backwards: bool = False,
    ) -> None:
        self._space, self._budget, self._backwards = space, budget, backwards
        self._bound, self._limit, self._width = bound, limit, width
        self._met = Ticked(space.size, first) if space.size <= MAX_TICKED else Sorted(first)
        self._made = bound.nothing if bound else first[:, :0]  # The presses that led to each position.
        self.layers = [first]
        self.is_bounded, self.trimmed = bound is not None, False
        self.beyond = inf  # No answer through a position or a move that was cut is shorter.
        if bound and (barred := bound.with_move > limit).any():
            self._space, self.beyond = space.with_only(~barred), float(bound.with_move[barred].min())

    def reach(self, wanted: Words) -> Words | None:
        """Those of the wanted positions that are in the first layer to hold any."""
        keys = np.sort(keys_of(wanted))
        while not (found := among(keys_of(self.layers[-1]), keys)).any():
            if not self.advance():
                return None
        return self.layers[-1][found]

    def advance(self) -> bool:
        """Add a layer, unless it would be empty."""
        if len(self.layers) > self._limit:
            self.beyond = min(self.beyond, len(self.layers))
            return False
        layer = self.layers[-1]
        size = max(1, _BATCH // (len(self._space.moves) * self._space.numbering.words))
        batches = [
            self._step(layer[at : at + size], self._made[at : at + size]) for at in range(0, len(layer), size)
        ]
        layer, self._made, _ = (
            batches[0]
            if len(batches) == 1
            else self._narrowed(*map(np.concatenate, zip(*batches, strict=True)))
        )
        if len(layer):
            self.layers.append(layer)
        return len(layer) > 0

    def way_to(self, found: Words, fewest_runs: bool) -> list[Move]:
        """Moves through the layers to one of the positions found in the last.

        Going back a layer at a time, it keeps for each move and position the fewest runs from there on, given
        that this move led there. Carrying on with the same move costs nothing, and any other one more run.
        """
        space, trail = self._space, []
        runs = np.zeros((len(space.moves), len(found)), np.int32)
        for layer in self.layers[-2::-1]:
            sources, moves, before = space.neighbours(found, backwards=True)
            useful, places, found = _found_in(layer, before, None if fewest_runs else 1)
            sources, moves = sources.take(useful), moves.take(useful)
            costs = runs[moves, sources]
            runs = np.full((len(space.moves), len(found)), len(self.layers), np.int32)
            runs[moves, places] = costs
            np.minimum(runs, runs.min(axis=0) + 1, out=runs)
            trail.append((places, moves, sources, costs))
        way, place, last = [], 0, -1
        for places, moves, sources, costs in reversed(trail):
            choices = (places == place).nonzero()[0].tolist()
            _, choice = min((costs[at] + (moves[at] != last), at) for at in choices)
            place, last = sources[choice], moves[choice]
            way.append(space.moves[last])
        return way

    def _step(self, positions: Words, made: Table) -> tuple[Words, Table, Table]:
        """The new positions one move on, with the presses that led to each and its bound."""
        sources, moves, reached = self._space.neighbours(positions, self._backwards)
        self._budget.spend(_LAYER_COST + len(reached) * self._met.cost * positions.shape[1])
        fresh = self._met.fresh(reached)
        reached, left = reached.take(fresh, axis=0), np.zeros(len(fresh), np.uint8)
        if bound := self._bound:
            depth = len(self.layers)
            made = bound.after(made.take(sources.take(fresh), axis=0), moves.take(fresh))
            left, work = bound.moves_left(made, reached, self._limit - depth)
            self._budget.spend(work)
            is_cut = left > self._limit - depth
            if len(cut := left[is_cut]):
                self.beyond, kept = min(self.beyond, depth + float(cut.min())), (~is_cut).nonzero()[0]
                reached, made, left = reached.take(kept, axis=0), made.take(kept, axis=0), left.take(kept)
        else:
            made = reached[:, :0]
        reached, made, left = self._narrowed(reached, made, left)
        self._met.add(reached)
        return reached, made, left

    def _narrowed(self, positions: Words, made: Table, left: Table) -> tuple[Words, Table, Table]:
        if len(positions) <= self._width:
            return positions, made, left
        self.trimmed = True
        # Ties fall by a hash, or the survivors would all be alike.
        hashes = (positions * np.uint64(0x9E3779B97F4A7C15)).sum(axis=1) >> 40
        best = np.lexsort((hashes, left))[: int(self._width)]
        return positions[best], made[best], left[best]


def _found_in(layer: Words, positions: Words, most: int | None) -> tuple[Indices, Indices, Words]:
    """Which of the positions are in the layer, and each one's place in a list of them without repeats."""
    keys, wanted = keys_of(layer), keys_of(positions)
    order = keys.argsort(kind="stable")  # Quick, as a layer is made of a few sorted batches.
    keys = keys.take(order)
    places = keys.searchsorted(wanted)
    useful = (keys.take(places, mode="clip") == wanted).nonzero()[0][:most]
    places, is_met = places.take(useful), np.zeros(len(layer), bool)
    is_met[places] = True
    return useful, is_met.cumsum().take(places) - 1, layer.take(order.compress(is_met), axis=0)
