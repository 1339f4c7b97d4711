"""Slow, plain ways to press and to solve, which share no code with the solver."""

from collections import deque
from itertools import product

from solver import Board, Circuit, Impossible, Rules, Solution

HOLE = 9
CLASSIC = Rules()
SHAPES = {
    "plus": [(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)],
    "diagonal": [(0, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)],
    "square": list(product((-1, 0, 1), repeat=2)),
    "knight": [(0, 0), *product((-1, 1), (-2, 2)), *product((-2, 2), (-1, 1))],
    "neighbours": [(0, 1), (0, -1), (1, 0), (-1, 0)],
}


def shape(pattern):
    if pattern in SHAPES:
        return SHAPES[pattern]
    rows = pattern.split("/")
    middle, centre = len(rows) // 2, len(rows[0]) // 2
    return [(r - middle, c - centre) for r, row in enumerate(rows) for c, one in enumerate(row) if one == "1"]


def reach(board, row, column):
    """The indices of the cells that one press steps."""
    width, height = board.width, board.height
    if board.rules.pattern == "lines":
        cells = {(row, c) for c in range(width)} | {(r, column) for r in range(height)}
    else:
        cells = {(row + down, column + across) for down, across in shape(board.rules.pattern)}
    if board.rules.wrap:
        cells = {(r % height, c % width) for r, c in cells}
    inside = [r * width + c for r, c in cells if 0 <= r < height and 0 <= c < width]
    return [index for index in inside if board.cells[index] != HOLE]


def pressable(board):
    return [divmod(index, board.width) for index, state in enumerate(board.cells) if state != HOLE]


def after(board, presses):
    cells = list(board.cells)
    for row, column in presses:
        assert board.cells[row * board.width + column] != HOLE
        for index in reach(board, row, column):
            cells[index] = (cells[index] + 1) % board.rules.states
    return Board(board.width, board.height, bytes(cells), board.rules)


def goal_positions(board, goal):
    targets = {"off": [0], "on": [1], "either": range(board.rules.states)}[goal]
    return [bytes(HOLE if state == HOLE else target for state in board.cells) for target in targets]


def distances(board, goal):
    """The fewest presses for every solvable position of this shape, by breadth-first search from the goal."""
    moves = [reach(board, *cell) for cell in pressable(board)]
    found = dict.fromkeys(goal_positions(board, goal), 0)
    queue = deque(found)
    while queue:
        position = queue.popleft()
        for move in moves:
            before = bytearray(position)
            for index in move:
                before[index] = (before[index] - 1) % board.rules.states
            if bytes(before) not in found:
                found[bytes(before)] = found[position] + 1
                queue.append(bytes(before))
    return found


def fewest_by_first_rows(board, target=0):
    """The classic answer to the Flip Game: the first row's presses force all the others."""
    width, full = board.width, (1 << board.width) - 1
    rows = [int(line, 2) ^ full * target for line in str(board).split()]
    best = None
    for first in range(1 << width):
        above, here, count = 0, first, 0
        for row in rows:
            count += here.bit_count()
            above, here = here, (row ^ above ^ here ^ here << 1 ^ here >> 1) & full
        if here == 0 and (best is None or count < best):
            best = count
    return best


def check(board, goal, answer):
    """Fail unless the answer is a solution that solves, or a witness that proves."""
    if isinstance(answer, Solution):
        assert after(board, answer.presses).cells in goal_positions(board, goal)
        assert answer.count == len(answer.presses)
        return
    assert isinstance(answer, Impossible)
    weights = {row * board.width + column: weight for (row, column), weight in answer.witness.items()}
    states = board.rules.states
    assert all(board.cells[index] != HOLE and 0 < weight < states for index, weight in weights.items())
    for cell in pressable(board):
        assert sum(weights.get(index, 0) for index in reach(board, *cell)) % states == 0

    def total(cells):
        return sum(weight * cells[index] for index, weight in weights.items()) % states

    assert total(board.cells) not in map(total, goal_positions(board, goal))


def random_board(random, width, height, rules=CLASSIC, holes=0):
    cells = [random.randrange(rules.states) for _ in range(width * height)]
    for index in random.sample(range(len(cells)), holes):
        cells[index] = HOLE
    return Board(width, height, bytes(cells), rules)


def solvable_board(random, width, height, rules=CLASSIC, holes=0, goal="off"):
    shape = random_board(random, width, height, rules, holes)
    solved = Board(width, height, goal_positions(shape, goal)[0], rules)
    return after(solved, [cell for cell in pressable(shape) for _ in range(random.randrange(rules.states))])


def circuit_after(circuit, counts, start=None):
    lights = list(circuit.start if start is None else start)
    for button, count in zip(circuit.buttons, counts, strict=True):
        for light, step in button.items():
            lights[light] = (lights[light] + count * step) % circuit.states
    return tuple(lights)


def circuit_ends(circuit):
    if not isinstance(circuit.goal, str):
        return [tuple(circuit.goal)]
    states = {"off": [0], "on": [1], "either": range(circuit.states)}[circuit.goal]
    return [(state,) * len(circuit.start) for state in states]


def circuit_distances(circuit):
    """The fewest presses from the start to every position in reach, by breadth-first search."""
    found, queue = {circuit.start: 0}, deque([circuit.start])
    while queue:
        position = queue.popleft()
        for button in circuit.buttons:
            moved = tuple((state + button.get(at, 0)) % circuit.states for at, state in enumerate(position))
            if moved not in found:
                found[moved] = found[position] + 1
                queue.append(moved)
    return found


def check_circuit(circuit, answer):
    """Fail unless the answer is a solution that solves, or a witness that proves."""
    if isinstance(answer, Solution):
        assert circuit_after(circuit, answer.counts) in circuit_ends(circuit)
        assert answer.count == sum(answer.counts)
        return

    def total(values):
        return sum(weight * values(light) for light, weight in answer.witness.items()) % circuit.states

    assert all(0 < weight < circuit.states for weight in answer.witness.values())
    assert all(total(lambda light, button=button: button.get(light, 0)) == 0 for button in circuit.buttons)
    assert total(circuit.start.__getitem__) not in [total(end.__getitem__) for end in circuit_ends(circuit)]


def random_circuit(random, lights, buttons, states, **more):
    def position():
        return [random.randrange(states) for _ in range(lights)]

    def button():
        factor = random.choice([1, 1, 2, 3])  # Steps that share a factor with the states are the hard case.
        moved = random.sample(range(lights), random.randint(0, lights))
        return {light: factor * random.randint(-states, states) for light in moved}

    more = {"goal": random.choice(["off", "on", "either", position()])} | more
    return Circuit(start=position(), states=states, buttons=[button() for _ in range(buttons)], **more)
