import json
import socket

import pytest
from click.testing import CliRunner

from webapp.command import main


def run(arguments, text=""):
    return CliRunner().invoke(main, arguments.split(), input=text)


@pytest.mark.parametrize(
    ("text", "answer"),
    [("bwwb\nbbwb\nbwwb\nbwww\n", "4"), ("bwbw\nwwww\nbbwb\nbwwb\n", "Impossible"), ("bbbb\n" * 4, "0")],
)
def test_it_answers_poj_1753(text, answer):
    result = run("solve --goal either --count", text)
    assert (result.exit_code, result.output) == (0, answer + "\n")


def test_it_marks_the_presses_on_the_board(tmp_path):
    (tmp_path / "board.txt").write_bytes(b"\xef\xbb\xbf010\r\n111\r\n010\r\n")
    result = CliRunner().invoke(main, ["solve", str(tmp_path / "board.txt")])
    assert result.output.endswith("\n 0  1  0\n 1 [1] 1\n 0  1  0\n")


def test_it_marks_the_witness_with_its_weights():
    output = run("solve --states 3", "10").output
    assert output.startswith("Impossible\n")
    assert output.endswith(("[1]x1 [0]x2\n", "[1]x2 [0]x1\n"))


def test_json_counts_from_1():
    answer = json.loads(run("solve --json --states 3", "010/111/010").output)
    assert (answer["count"], answer["presses"], answer["proven"]) == (2, [[2, 2], [2, 2]], True)
    assert json.loads(run("solve --json", "10").output)["witness"] == [[1, 1, 1], [1, 2, 1]]


def test_an_unproven_count_says_so_apart_from_the_number():
    result = run("solve --count", ("1" * 79 + "\n") * 79)
    assert result.stdout.strip().isdigit()
    assert "not proven shortest" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        ("", "XO/OO", "--on X"),
        ("", "120", "--states 3"),
        ("", "", "no board"),
        ("", "10/01".encode("utf-16"), "not UTF-8"),
        ("--wrap", "1" * 21, "1 to 20"),
        ("--count --json", "1", "not both"),
        ("missing.txt", "", "No such file"),
    ],
)
def test_bad_input_exits_2_with_the_cause(arguments, text, cause):
    result = run(f"solve {arguments}", text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run(f"serve --port {port}")
    assert result.exit_code == 1
    assert f"Port {port} is already in use" in result.stderr
