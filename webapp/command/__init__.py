"""The `lightchase` command."""

import shlex
import sys
from typing import TextIO

import click

import solver
from solver.model.board import MAX_CLASSIC_SIDE
from solver.model.errors import Correction, advise
from solver.model.goal import GOALS, GoalName
from solver.model.rules import MAX_STATES, PATTERNS
from webapp.command import report
from webapp.command.serve import serve

MAX_INPUT_CHARACTERS = 4 * MAX_CLASSIC_SIDE**2


class BadInputError(click.ClickException):
    exit_code = 2


@click.group(invoke_without_command=True, context_settings={"show_default": True})
@click.pass_context
def main(context: click.Context) -> None:
    """Play Lights Out and the Flip Game in a browser, or solve a board. With no command, serve."""
    if context.invoked_subcommand is None:
        context.invoke(serve)


main.add_command(serve)


@main.command()
@click.argument("file", default="-", type=click.File(encoding="utf-8"))
@click.option("--goal", default="off", type=click.Choice(GOALS), help="All off, all on, or all alike.")
@click.option("--count", is_flag=True, help="Print only the number of presses, or Impossible.")
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
@click.option("--on", metavar="SYMBOL", help="The symbol that is lit, where the board leaves it open.")
@click.option("--pattern", default="plus", type=click.Choice(list(PATTERNS)), help="What a press flips.")
@click.option("--wrap", is_flag=True, help="Presses reach round the edges.")
@click.option("--states", default=2, type=click.IntRange(2, MAX_STATES), help="How many states a cell has.")
def solve(
    file: TextIO,
    goal: GoalName,
    count: bool,
    as_json: bool,
    on: str | None,
    pattern: str,
    wrap: bool,
    states: int,
) -> None:
    """Solve the board in FILE, or on standard input, in the fewest presses."""
    if count and as_json:
        raise click.UsageError("Give --count or --json, not both.")
    board = _read(file, solver.Rules(pattern, wrap, states), on)
    answer = solver.solve(board, goal)
    if not count:
        sys.stdout.writelines((report.as_json if as_json else report.as_text)(answer))
    elif isinstance(answer, solver.Impossible):
        click.echo("Impossible")
    else:
        click.echo(answer.count)
        if not answer.proven:
            click.echo("This count is not proven shortest.", err=True)


def _read(file: TextIO, rules: solver.Rules, on: str | None) -> solver.Board:
    if file.isatty():
        click.echo("Type the board, a row a line, then Ctrl+D (Ctrl+Z on Windows).", err=True)
    try:
        text = file.read(MAX_INPUT_CHARACTERS + 1)
        if len(text) > MAX_INPUT_CHARACTERS:
            raise BadInputError(f"The input is over the limit of {MAX_INPUT_CHARACTERS:,} characters.")
        return solver.parse(text, rules, on=on)
    except UnicodeDecodeError as error:
        raise BadInputError("The input is not UTF-8 text. Save it as UTF-8 and try again.") from error
    except solver.BoardError as error:
        raise BadInputError(advise(error, _as_flag)) from error


def _as_flag(correction: Correction) -> str:
    flag = f"--{correction.setting}"
    return f"{flag} {shlex.quote(correction.value)}" if correction.value else flag
