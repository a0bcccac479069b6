import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

import sweeper
from sweeper.cli.main import main
from sweeper.core.game import LEVELS

CERTAIN = {"rows": ["1.", "11"], "mines": 1, "scores": [0, 0], "bombs": [True, True]}
BEHIND = {"rows": ["." * 16] * 16, "mines": 51, "scores": [24, 25], "bombs": [True, False]}


@pytest.fixture
def ask(monkeypatch, capsys):
    def run(*requests, level="hard"):
        text = "".join(json.dumps(request) + "\n" for request in requests)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        status = main(["bot", "flags", "--level", level])
        out, error = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], error

    return run


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_each_line_gets_its_own_answer(ask, level):
    status, (first, bomb, again), _ = ask(CERTAIN, BEHIND, CERTAIN, level=level)
    assert status == 0
    assert first == again == {"open": [[1, 0]]}
    assert [2 <= place <= 13 for place in bomb["bomb"]] == [True, True]


def test_bombs_are_own_then_other(ask):
    _, [answer], _ = ask(BEHIND | {"bombs": [False, True]})
    assert list(answer) == ["open"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rows": ["1.", "1"]}, "Row 2"),
        ({"rows": ["3.", "11"]}, "No layout fits"),
        ({"rows": ["1*", "11"]}, "No cell is closed"),
        ({"scores": [0]}, '"scores" must hold two'),
        ({"scores": [0, -1]}, "negative"),
        ({"scores": [0, 1]}, "The game is over"),
        ({"bombs": [1, 0]}, '"bombs"'),
        ({"mines": None}, '"mines"'),
    ],
)
def test_a_bad_line_is_named_after_the_good_ones_are_answered(ask, change, cause):
    status, answers, error = ask(CERTAIN, CERTAIN | change)
    assert (status, len(answers)) == (2, 1)
    assert error.startswith("sweeper: line 2: ")
    assert cause in error


def test_it_answers_before_its_input_ends_and_needs_no_package():
    command = [sys.executable, "-S", "-m", "sweeper", "bot", "flags"]
    source = Path(sweeper.__file__).parents[1]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=source, stdin=pipe, stdout=pipe, text=True) as bot:
        print(json.dumps(CERTAIN), file=bot.stdin, flush=True)
        assert json.loads(bot.stdout.readline()) == {"open": [[1, 0]]}
    assert bot.returncode == 0


@pytest.mark.parametrize("rows", [["3.", "11"], ["1.", "01"], ["**", ".."]])
def test_every_level_refuses_an_impossible_position_alike(ask, rows):
    easy, medium, hard = (ask(CERTAIN | {"rows": rows}, level=level) for level in LEVELS)
    assert easy == medium == hard
    status, answers, error = easy
    assert (status, answers) == (2, [])
    assert "No layout fits" in error
