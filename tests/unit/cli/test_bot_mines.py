import io
import json
import sys

import pytest

from sweeper.cli.main import main


@pytest.fixture
def ask(monkeypatch, capsys):
    def run(*requests):
        text = "".join(json.dumps(request) + "\n" for request in requests)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        status = main(["bot", "mines"])
        out, error = capsys.readouterr()
        return status, [json.loads(line)["open"] for line in out.splitlines()], error

    return run


def test_each_line_stands_alone(ask):
    certain = {"rows": ["01..", "01.."], "mines": 1}
    fresh = {"rows": ["." * 30] * 16, "mines": 99}
    safe = [[3, 0], [3, 1]]
    assert ask(certain, fresh, certain) == (0, [safe, [[3, 3]], safe], "")


def test_with_nothing_certain_it_makes_one_guess(ask):
    _, [cells], _ = ask({"rows": ["01..", "01.."], "mines": 3})
    assert cells in ([[2, 0]], [[2, 1]])


def test_a_won_game_has_nothing_to_open(ask):
    assert ask({"rows": ["1."], "mines": 1}) == (0, [[]], "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"rows": ["0.", "."], "mines": 1}, "Row 2 is 1 wide, but row 1 is 2"),
        ({"rows": ["0x"], "mines": 1}, '"x"'),
        ({"rows": [], "mines": 1}, "width"),
        ({"rows": [".."]}, '"mines" is missing'),
        ({"rows": [".."], "mines": 3}, "do not fit"),
        ({"rows": ["0..1..1."], "mines": 1}, "No layout fits"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(ask, line, cause):
    status, answers, error = ask({"rows": ["0."], "mines": 0}, line)
    assert (status, answers) == (2, [[[1, 0]]])
    assert error.startswith("sweeper: line 2: ")
    assert cause in error
