"""From the lines of one board to its table of symbols."""

from solver.reading.text.lines import Line, with_cells
from solver.reading.text.lists import has_brackets
from solver.reading.text.prose import prose_notes
from solver.reading.text.sizes import without_size_line
from solver.reading.text.table import Table, check_gaps, flat_run_notes, table_of
from solver.reading.values import Settings


def table_in(lines: list[Line], settings: Settings) -> Table:
    body = [line for line in lines if line.kind != "prose"]
    rows = without_size_line(body, settings)
    table = table_of(rows, settings)
    if not (bracketed := has_brackets(body)):
        check_gaps(rows)
    notes = table.notes + prose_notes(lines, table.rows)
    last = with_cells(body)[-1].text.strip()
    if not settings.size and "/" not in last:
        notes += flat_run_notes(table, listed=bracketed or len(last) > len(table.rows[0]))
    return Table(table.rows, notes)
