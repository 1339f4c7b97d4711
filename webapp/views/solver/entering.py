"""The screens on which a puzzle is entered."""

from dataclasses import replace

from solver import BoardError, Impossible, Solution
from solver.model.goal import OFF
from solver.model.numbers import signed
from webapp.catalogue.looks import PLATES
from webapp.editor import pictures
from webapp.editor.draft import Draft, Step
from webapp.editor.following import Following
from webapp.editor.moving import onward, steps_of
from webapp.editor.notices import Control
from webapp.editor.records import SEEN, How
from webapp.editor.settings import SETTINGS
from webapp.editor.slips import suspect_lights
from webapp.editor.tapping import stamp_of
from webapp.play.ids import button_id
from webapp.views.board import BoardView, Mark, Taps
from webapp.views.marks import answer_marks
from webapp.views.solver.screen import (
    MOVED_ON,
    Field,
    Screen,
    again_field,
    back_of,
    fields_of,
    own_wiring_how,
)
from webapp.wording import capitalised, counted, state_name

_MOST_PLACES = 56  # More would be too small to tap.
_SHAPE = ("layout", "width", "height", "states", "separate", "buttons")
_FILLS = [Control(name.capitalize(), "do", name) for name in ("clear", "fill", "invert")]


def shape(draft: Draft) -> Screen:
    board = BoardView(draft.puzzle, look=draft.look, taps=Taps.LIGHTS, numbered=True)
    fields = [field for field in fields_of(draft) if field.name in _SHAPE]
    text = "A light is anything that changes. Its states are the ways that it can look."
    return Screen(board, "What does it look like?", text, _next(draft), fields=fields)


def position(draft: Draft) -> Screen:
    screen = _entering(draft)
    heading = "Which pieces are black?" if screen.board.frame.style == "pieces" else draft.look.question
    text = f"{screen.text} {draft.entry.legend}"
    if any(record.how in SEEN and not record.is_empty for record in draft.records[draft.set_at :]):
        text = f"This is how it stood before you tried the {_buttons(draft)}. Mend any slip."
        return screen._replace(heading=heading, text=text, links=[MOVED_ON])
    following = Following(draft)
    if draft.why and isinstance(following.answer, Impossible):
        screen = screen._replace(board=screen.board.tagged(suspect_lights(draft.puzzle), "suspect"))
    if draft.latest:  # Its size is settled.
        return _checking(draft, screen._replace(heading=heading))
    screen = screen._replace(heading=heading, text=text, options=[*_choices(draft), *screen.options])
    if len(steps_of(draft)) > 2 or draft.puzzle.ordered or screen.board.taps is not Taps.LIGHTS:
        return screen
    if isinstance(following.answer, Impossible):
        advice = "Look first at any marked “?”." if draft.why else "Carry on until it matches your game."
        return screen._replace(text=f"Impossible so far. {advice}")
    if not isinstance(following.answer, Solution) or not following.runs:
        return screen
    moves = following.moves(list(range(len(following.runs))))
    fewest = (
        "the fewest"
        if following.answer.proven and len(moves) == following.answer.count
        else "not proven fewest"
    )
    board = replace(screen.board, on_moves=answer_marks(draft.puzzle, moves))
    return screen._replace(
        board=board, text=f"The rings solve this in {counted(len(moves), 'press')}, {fewest}."
    )


def _checking(draft: Draft, screen: Screen) -> Screen:
    """The position of a wired puzzle, before a try or after a step that went wrong."""
    puzzle, last = draft.puzzle, draft.records[-1]
    if last.is_empty and (button := draft.button_of(last)) is not None:
        text = f"First make this match your game as it stands now. Then you try {puzzle.button_name(button)}."
        return screen._replace(text=text)
    buttons = {
        button_id(draft.layout, at): f"what {puzzle.button_name(at)} moves" for at in sorted(draft.latest)
    }
    return screen._replace(
        text=f"Check that this is how your game stands now. {screen.text}",
        fields=[again_field("If a step did something else", buttons)],
    )


def target(draft: Draft) -> Screen:
    return _entering(draft)._replace(heading="How must it look in the end?")


def holes(draft: Draft) -> Screen:
    board = BoardView(draft.puzzle, look=draft.look, taps=Taps.CELLS)
    return Screen(
        board, "Which cells are missing?", "Tap a cell to make it a hole, or to bring it back.", _next(draft)
    )


def stamp(draft: Draft) -> Screen:
    puzzle = stamp_of(draft)
    board = BoardView(puzzle, taps=Taps.LIGHTS).tagged([puzzle.wiring.lights // 2], "picked")
    return Screen(
        board, "What does a press in the middle change?", "Tap each cell that it changes.", _next(draft)
    )


def wiring(draft: Draft) -> Screen:
    record, puzzle, look, button = draft.record, draft.puzzle, draft.look, draft.button_of(draft.record)
    assert button is not None
    screen, name, steps = _entering(draft), puzzle.button_name(button), draft.steps_in(draft.at)
    marks = {
        light: Mark("wired", step if puzzle.wiring.stops else signed(step, puzzle.states))
        for light, step in steps.items()
    }
    board, links, options = replace(screen.board, on_lights=marks), [], list(screen.options)
    if record.how is How.TOLD and look is PLATES:
        board = replace(board, puzzle=puzzle, taps=Taps.LINKS)
        heading = f"What slides with {name}?"
        text = "Slide it either way in your game, see what follows, and slide it back."
    elif record.how is How.TOLD:
        heading = f"What does {name} move?"
        text = (
            "Tap each one."
            if puzzle.states == 2
            else f"Show where each would go from {state_name(puzzle, 0)}."
        )
    elif record.is_empty:
        heading = f"{look.verb.capitalize()} {name} once in your game"
        text = f"Then set each {look.light} that changed, until the two match."
        links = [MOVED_ON]
    else:
        heading = f"After you tried {name}"
        text = "This is how it stood then. Mend any slip, and the rest is kept."
        if draft.at == len(draft.records) - 1:
            text = f"Set each {look.light} that changed, until the two match."
        links = [Control(f"{look.verb.capitalize()} it again instead", "again", record.button)]
    if puzzle.wiring.two_way and record.how in SEEN:
        ways = (How.SEEN, button), (How.SEEN_BACK, ~button)
        options.append(
            [
                Control(capitalised(puzzle.direction_name(move)), "how", how, chosen=how is record.how)
                for how, move in ways
            ]
        )
    names = {
        button_id(draft.layout, at): f"{capitalised(puzzle.button_name(at))} · {at + 1} of {draft.buttons}"
        for at in range(draft.buttons)
    }
    primary = screen.primary
    if not steps and record.how is not How.NOTHING and (button in draft.unwired or not record.is_empty):
        primary = Control("Nothing moved", "nothing", record.button)
    return screen._replace(
        board=board if draft.layout.separate else board.tagged([button], "picked"),
        heading=heading,
        text=text,
        primary=primary,
        options=options,
        links=links,
        fields=[
            Field(
                "pick", f"Which {look.button if draft.layout.separate else look.light}", record.button, names
            )
        ],
        menu=[
            own_wiring_how(draft),
            Control("Try it again", "again", record.button),
            Control("It moves nothing", "nothing", record.button),
        ],
    )


def offer(draft: Draft) -> Screen:
    """A reading that is yet to be accepted is shown in place of the puzzle, which it has not touched."""
    back = Control("Put away", "do", "put-away")
    try:
        screen = _entering(pictures.accepting(draft))
    except BoardError as error:
        board = _entering(draft).board
        text = "If it is a grid of squares, drag the corners to it and give its size."
        if draft.offered and draft.offered.rows:  # Otherwise the reader's own message says what is wrong.
            text = f"{error.cause} {text}"
        return Screen(board, "Where is the board?", text, back, picture=draft.offered)
    text = "The reader is not sure. If the grid is off, drag its corners or change its size."
    return Screen(
        screen.board,
        "Is this your board?",
        text,
        Control("Use it", "do", "accept"),
        back,
        picture=draft.offered,
    )


def _entering(draft: Draft) -> Screen:
    """The open record as a position, in the quickest way to set that suits its size."""
    puzzle, look = draft.puzzle.at(draft.shown), draft.look
    has_places = look is PLATES or (look.turns and puzzle.wiring.lights * puzzle.states <= _MOST_PLACES)
    if look is not PLATES and not puzzle.goal.any_state:  # A target's marks would be in the way.
        puzzle = replace(puzzle, goal=OFF)
    board = BoardView(puzzle, look=look, taps=Taps.PLACES if has_places else Taps.LIGHTS, numbered=True)
    text = f"Tap each {look.light} until it matches your game."
    brushes = []
    if has_places:
        text = (
            "Tap that hole on each plate."
            if look is PLATES
            else f"On each {look.light}, tap where it points."
        )
    elif puzzle.states > 3:
        names = (state_name(puzzle, state).removeprefix("state ") for state in range(puzzle.states))
        brushes = [
            [
                Control(capitalised(name), "brush", str(at), chosen=at == draft.brush)
                for at, name in enumerate(names)
            ]
        ]
        text = f"Choose what it shows, then tap each {look.light} that shows it."
    return Screen(board, "", text, _next(draft), back_of(draft), options=brushes, menu=_FILLS)


def _choices(draft: Draft) -> list[list[Control]]:
    """The settings that differ from one of this game's puzzles to the next."""
    values = draft.values | {"size": f"{draft.layout.width}x{draft.layout.height}"}

    def label(name: str, option: str) -> str:
        if name == "width":
            return f"{option} {draft.look.light}s"
        return SETTINGS[name].options[option] if name in SETTINGS else option

    return [
        [Control(label(name, option), name, option, chosen=values[name] == option) for option in options]
        for name, options in draft.entry.choices.items()
        if not draft.record.picture and (name != "size" or draft.layout.is_grid)
    ]


def _next(draft: Draft) -> Control:
    return Control("Done" if draft.step in (Step.HOLES, Step.STAMP) else "Next", *onward(draft))


def _buttons(draft: Draft) -> str:
    return f"{draft.look.button if draft.layout.separate else draft.look.light}s"
