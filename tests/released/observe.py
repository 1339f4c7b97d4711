"""What a program or a person can see of each kind of call, through the public surface alone."""

import re
from urllib.parse import urlencode

from click.testing import CliRunner

from solver import BoardError, Rules, Solution, parse, solve
from webapp import create_app
from webapp.command import main
from webapp.link import decode

client = create_app().test_client()


def python(text, rules, goal, fewest):
    try:
        board = parse(text, Rules(**rules))
    except BoardError:
        return "refused"
    answer = solve(board, goal, fewest=fewest)
    seen = {"board": str(board), "classic": board.classic, "solved": board.is_solved(goal)}
    seen["grid"] = "/".join("".join(map(str, row)) for row in answer.grid.tolist())
    if isinstance(answer, Solution):
        after = str(board.press(*answer.presses))
        return seen | {"count": answer.count, "proven": answer.proven, "total": answer.total, "after": after}
    return seen | {"witness": [[*cell, weight] for cell, weight in answer.witness.items()]}


def command(arguments, text):
    result = CliRunner().invoke(main, ["solve", *arguments.split()], input=text)
    # JSON may gain fields.
    output = re.sub(r', "ordered": false|, "moves": \[[][\d, ]*\]', "", result.stdout)
    # The sentence that explains a witness is for people, and may be reworded.
    return [result.exit_code, re.sub(r"^Impossible\n.+\n", "Impossible\n", output)]


def route(path):
    with client.get(path) as response:
        return [response.status_code, response.mimetype, response.location]


def link(token):
    page = client.get(f"/p/{token}").text
    cells = re.findall(r'<button[^>]*aria-label="Row [^>]*>', page)
    marks = (re.search(r'data-mark="(\w)', cell) for cell in cells)
    return {
        "position": str(decode(token).position),
        "states": "".join(re.search(r'data-state="(\d)"', cell)[1] for cell in cells),
        "marks": "".join(mark[1] if mark else "." for mark in marks),
        "moves": re.search(r'id="moves"[^>]*>(\d+)', page)[1],
    }


def step(token, actions):
    form = urlencode([tuple(action.split("=")) for action in actions.split()])
    return client.post(f"/p/{token}", data=form, content_type="application/x-www-form-urlencoded").location
