"""A draft's answer, as steps to tick off."""

from dataclasses import replace
from functools import cached_property

from solver import BoardError, Impossible, Solution
from solver.model.moves import Move, Run, runs_of
from solver.model.puzzle import Puzzle
from webapp.editor.draft import Draft
from webapp.play.game import Game
from webapp.play.help import best_answer, solutions_of


class Following:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.puzzle = draft, draft.puzzle

    @cached_property
    def answer(self) -> Solution | Impossible | None:
        return None if self.draft.unwired else best_answer(self.puzzle)

    @cached_property
    def solutions(self) -> list[bytes]:
        return solutions_of(Game.start(self.puzzle))

    @cached_property
    def runs(self) -> list[Run]:
        if not isinstance(self.answer, Solution):
            return []
        if self.draft.solution and self.solutions:
            return runs_of(
                self.puzzle.wiring.moves_for(self.solutions[self.draft.solution % len(self.solutions)])
            )
        return runs_of(self.answer.sequence)

    @cached_property
    def to_do(self) -> list[int]:
        return [step for step in range(len(self.runs)) if step not in self.draft.done]

    @cached_property
    def done(self) -> list[int]:
        return [step for step in range(len(self.runs)) if step in self.draft.done]

    def moves(self, steps: list[int]) -> tuple[Move, ...]:
        return tuple(self.runs[step].move for step in steps for _ in range(self.runs[step].times))

    @cached_property
    def now(self) -> Puzzle:
        """As the game should look after the steps that are done."""
        return self.puzzle.press(*self.moves(self.done))

    def ticking(self, step: int, is_done: bool) -> Draft:
        if self.puzzle.ordered:
            return replace(self.draft, done=frozenset(range(min(step + is_done, len(self.runs)))))
        done = {*self.done, step} if is_done else {*self.done} - {step}
        return replace(self.draft, done=frozenset(done & {*range(len(self.runs))}))

    def tapping(self, move: Move) -> Draft:
        """A tap ticks a ringed step off, and takes a tick back."""
        for step in self.to_do[:1] if self.puzzle.ordered else range(len(self.runs)):
            if self.runs[step].move == move:
                return self.ticking(step, step not in self.draft.done)
        raise BoardError("That is not the next step. If your game looks different, say so below.")
