"""The commands as real processes, with streams in every state that a shell can leave them."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

import sweeper

SWEEPER = [sys.executable, "-m", "sweeper"]
# Without PYTHONUNBUFFERED, which would hide output that fails only as Python exits.
ENVIRONMENT = {"PYTHONPATH": os.fspath(Path(sweeper.__file__).parents[1])}
POSITION = b'{"rows": ["1.", "11"], "mines": 1, "scores": [0, 0], "bombs": [true, true]}'
QUESTIONS = {"mines": POSITION, "flags": POSITION, "five": b"START 15"}
ANSWERS = {"mines": b'{"open": []}\n', "flags": b'{"open": [[1, 0]]}\n', "five": b"OK\n"}

needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")


def run(arguments, stdout=PIPE):
    command = f"{shlex.join(SWEEPER)} {arguments}"
    done = subprocess.run(
        command, shell=True, env=ENVIRONMENT, stdout=stdout, stderr=PIPE, text=True
    )
    return done.returncode, done.stdout, done.stderr


def start_bot(game):
    def heed_ctrl_c():  # A background job ignores it, and so would its children.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}
    return subprocess.Popen(
        [*SWEEPER, "bot", game], env=ENVIRONMENT, preexec_fn=heed_ctrl_c, **pipes
    )


@pytest.mark.parametrize("command", ["bot mines", "bot flags", "bot five", "analyse -", "review -"])
def test_closed_input_is_refused(command):
    status, out, error = run(f"{command} <&-")
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert error.endswith("Standard input is closed.\n")


def test_a_missing_file_is_named_in_one_printable_line():
    assert run("analyse 'no\n\x1bway'") == (2, "", "sweeper: no way: No such file or directory\n")


@pytest.mark.parametrize("errors", ["2>&-", pytest.param("2>/dev/full", marks=needs_full_device)])
def test_a_refusal_that_cannot_be_shown_still_sets_the_status(errors):
    assert run(f"analyse absent {errors}") == (2, "", "")


@needs_full_device
def test_a_full_disk_is_reported_once():
    assert run("generate --size 9x9x10 >/dev/full") == (2, "", "sweeper: No space left on device\n")


@pytest.mark.parametrize("command", ["generate --size 9x9x10", "--help"])
def test_output_that_nobody_reads_ends_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as broken:
        assert run(command, stdout=broken) == (0, None, "")


@pytest.mark.parametrize("game", QUESTIONS)
def test_a_bot_answers_at_once_after_any_line_end_and_stops_quietly_on_ctrl_c(game):
    with start_bot(game) as bot:
        for ending in (b"\r", b"\r\n", b"\n"):
            bot.stdin.write(QUESTIONS[game] + ending)
            assert bot.stdout.readline() == ANSWERS[game]
        bot.send_signal(signal.SIGINT)
        assert bot.communicate() == (b"", b"")
    assert bot.returncode == 130


def test_bytes_that_are_no_text_are_refused():
    with start_bot("mines") as bot:
        _, error = bot.communicate(b"\x80\xff{\n")
    assert (bot.returncode, error.count(b"\n")) == (2, 1)
    assert b"line 1: The text is not valid JSON" in error
