"""Drafts of puzzles that were not entered here: games, pasted files and the addresses of earlier releases."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from solver import BoardError
from solver.model.layout import Cell, Layout
from solver.model.puzzle import Puzzle
from webapp.catalogue.gallery import GALLERY, NOT_LISTED, Entry, entry_of
from webapp.editor.draft import Draft, Step
from webapp.editor.moving import going
from webapp.editor.records import How, Record, cells_of, told
from webapp.play.game import Game
from webapp.play.ids import button_id


def draft_of(game: Game, key: str = "", unwired: Collection[int] = ()) -> Draft:
    """It keeps the rule of the entry that the puzzle is one of. Otherwise each button gets a record."""
    puzzle, layout = game.puzzle, game.puzzle.layout
    entry = (
        GALLERY.get(key) or entry_of(game) or (GALLERY["lights-out"] if puzzle.wiring.rules else NOT_LISTED)
    )
    draft = Draft(
        key=entry.key,
        names=puzzle.names,
        records=(Record(cells=cells_of(puzzle.position, layout)),),
        target=Record(cells=cells_of(puzzle.goal.target, layout)),
        holes=own_holes(entry, layout),
    ).choosing(values_of(puzzle) | {"dials": str(int(game.dials))})
    if puzzle.goal == draft.kind.goal_for(layout):
        draft = replace(draft, target=Record())
    try:
        if draft.puzzle.wiring == puzzle.wiring and not draft.kind.varies:
            return draft
    except BoardError:
        pass  # The entry's rule has no meaning at this size.
    wired = (button for button in range(puzzle.wiring.buttons) if button not in unwired)
    records = (told(button_id(layout, button), puzzle.wiring.reach(button), layout) for button in wired)
    records = (record if record.cells else record._replace(how=How.NOTHING) for record in records)
    return replace(draft, records=(*draft.records, *records)).choosing({"wiring": "own"})


def own_holes(entry: Entry, layout: Layout) -> frozenset[Cell]:
    """The cells that differ from the entry's in being holes."""
    hollow = entry.laid_out(layout.width, layout.height).holes if entry.hollow else ()
    return frozenset(divmod(hole, layout.width) for hole in {*layout.holes} ^ {*hollow})


def values_of(puzzle: Puzzle) -> dict[str, str]:
    wiring, layout = puzzle.wiring, puzzle.layout
    values = {
        "layout": layout.kind,
        "width": layout.width,
        "height": layout.height,
        "states": wiring.states,
        "separate": int(layout.separate),
        "goal": puzzle.goal.name,
        "two_way": int(wiring.two_way),
        "stops": int(wiring.stops),
        "only": wiring.only or "any",
        "turn": ("lit", "unlit")[puzzle.turn],
    }
    if layout.separate:
        values["buttons"] = wiring.buttons
    if wiring.rules:
        values |= {"wiring": "rules", "pattern": wiring.rules.pattern, "wrap": int(wiring.rules.wrap)}
    return {name: str(value) for name, value in values.items()}


def released_draft(game: Game, fields: Mapping[str, str]) -> Draft:
    """Of a game's link, with the query of a released address. Its ticks are the game's presses."""
    is_following, numbers = fields.get("tool") == "follow", fields.get("unwired", "").split("-")
    unwired = [button for button in game.puzzle.wiring.idle if str(button + 1) in numbers]
    draft = draft_of(
        replace(game, puzzle=game.now) if is_following else game, fields.get("kind", ""), unwired
    )
    is_ready = is_following or not (game.puzzle.wiring.rules or "entering" in fields)
    return going(draft, Step.WIRING if unwired else Step.ANSWER if is_ready else Step.POSITION)
