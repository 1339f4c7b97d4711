"""The wirings that the gallery and the levels name. Each gives the buttons for a layout."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, product
from math import dist
from random import Random

from solver.model.layout import Layout

Buttons = Sequence[Iterable[int] | Mapping[int, int]]


def _near(points: Sequence[Sequence[float]], reach: float) -> list[list[int]]:
    return [[light for light, other in enumerate(points) if dist(point, other) <= reach] for point in points]


def touching(layout: Layout) -> Buttons:
    """A light, and those drawn next to it."""
    return _near(layout.places(), 1.2)


def round_the_cube(layout: Layout) -> Buttons:
    """A square, and the four that share a side with it once the net is folded up."""
    side = round((layout.lights / 6) ** 0.5)
    steps = range(1 - side, side, 2)  # The squares' centres lie 2 apart, on faces `side` from the middle.
    faces: list[Callable[[int, int], tuple[int, int, int]]] = [  # To right, down and towards the player.
        lambda down, across: (across, -side, down),
        lambda down, across: (-side, down, across),
        lambda down, across: (across, down, side),
        lambda down, across: (side, down, -across),
        lambda down, across: (-across, down, -side),
        lambda down, across: (across, side, -down),
    ]
    return _near([face(down, across) for face in faces for down, across in product(steps, steps)], 2)


def opposite(layout: Layout) -> Buttons:
    """A light, and the two most nearly across an odd ring from it."""
    count = layout.lights
    return [[(light + step) % count for step in (0, count // 2, count // 2 + 1)] for light in range(count)]


def magic_square(layout: Layout) -> Buttons:
    """On 3x3: a corner's block of four, an edge's side, and the centre's cross."""
    places = layout.places()
    crosses, blocks = _near(places, 1), _near(places, 1.5)
    sides = [[light for light in cross if light != 4] for cross in crosses]
    return [crosses[4] if light == 4 else (blocks, sides)[light % 2][light] for light in range(9)]


def random_shapes(layout: Layout, random: Random) -> Buttons:
    """A light, and some of the eight around it."""
    blocks = _near(layout.places(), 1.5)
    return [{light, *random.sample(block, len(block) // 2)} for light, block in enumerate(blocks)]


def linked(layout: Layout, random: Random) -> Buttons:
    """A light, and one or two others."""
    lights = range(layout.lights)
    return [{light, *random.choices([*lights[:light], *lights[light + 1 :]], k=2)} for light in lights]


def scattered(layout: Layout, random: Random) -> Buttons:
    """Eight switches, each with about two lights in five."""
    return [random.sample(range(layout.lights), 2 * layout.lights // 5) for _ in range(8)]


def geared_pairs(layout: Layout, random: Random) -> Buttons:
    """A control for each pair of rings. A ring has its own step, whichever control turns it."""
    steps = [random.choice([-2, -1, 1, 2]) for _ in range(layout.lights)]
    steps[random.randrange(layout.lights)] = random.choice([-1, 1])
    return [{ring: steps[ring] for ring in pair} for pair in combinations(range(layout.lights), 2)]


FIXED = {wiring.__name__: wiring for wiring in (touching, round_the_cube, opposite, magic_square)}
VARYING = {wiring.__name__: wiring for wiring in (random_shapes, linked, scattered, geared_pairs)}
