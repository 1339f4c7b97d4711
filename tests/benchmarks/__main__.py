"""Run the benchmarks: all of them, or those named. docs/performance.md says what they need."""

import sys

from tests.benchmarks import (
    bulk,
    circuits,
    crowd,
    methods,
    ordered,
    pictures,
    reading,
    records,
    serving,
    solving,
)

modules = [solving, circuits, ordered, records, methods, bulk, reading, pictures, serving, crowd]
parts = {part.__name__: part for module in modules for part in module.PARTS}
if unknown := set(sys.argv[1:]) - parts.keys():
    sys.exit(f"No such benchmark: {', '.join(unknown)}. Choose from {', '.join(parts)}.")
for name in sys.argv[1:] or parts:
    parts[name]()
