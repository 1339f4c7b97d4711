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
    """A light, and the two most nearly across the ring from it."""
    count = layout.lights
    steps = 0, (count - 1) // 2, count // 2 + 1
    return [{(light + step) % count for step in steps} for light in range(count)]


def magic_square(layout: Layout) -> Buttons:
    """A corner's block of four, an edge's side, and any other cell's cross."""
    places = layout.places()
    crosses, blocks, buttons = _near(places, 1), _near(places, 1.5), []
    for light, place in enumerate(places):
        axes = [axis for axis, side in enumerate(layout.extent()) if place[axis] in (0, side - 1)]
        side = [other for other, at in enumerate(places) if all(at[axis] == place[axis] for axis in axes)]
        buttons.append([crosses[light], side, blocks[light]][len(axes)])
    return buttons


def listed(text: str) -> Buttons:
    """Lights count from 1, and one with a minus moves the other way."""
    buttons = (map(int, button.split()) for button in text.split("/"))
    return [{abs(light) - 1: 1 if light > 0 else -1 for light in button} for button in buttons]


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


def plates(layout: Layout, random: Random) -> Buttons:
    """A plate, and up to two others that slide with it or against it."""
    lights = range(layout.lights)
    links = (random.sample(lights, min(2, len(lights))) for _ in lights)
    return [{other: random.choice([-1, 1]) for other in next(links)} | {plate: 1} for plate in lights]


FIXED = {wiring.__name__: wiring for wiring in (touching, round_the_cube, opposite, magic_square)}
VARYING = {wiring.__name__: wiring for wiring in (random_shapes, linked, scattered, geared_pairs, plates)}
