from hypothesis import strategies as st

from solver import Board, Rules
from solver.model.rules import PATTERNS

goals = st.sampled_from(["off", "on", "either"])
rules = st.just(Rules()) | st.builds(Rules, st.sampled_from(list(PATTERNS)), st.booleans(), st.integers(2, 9))


@st.composite
def boards(draw, max_side=7):
    chosen, width, height = draw(rules), draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    states = [*range(chosen.states), *[9] * draw(st.booleans())]
    cells = draw(st.lists(st.sampled_from(states), min_size=width * height, max_size=width * height))
    return Board(width, height, bytes(cells if set(cells) != {9} else [0, *cells[1:]]), chosen)
