"""The `sweeper` command. Each subcommand is a module with `configure` and `run`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from sweeper.core.errors import InputError

COMMANDS = {
    "serve": "serve the game and open it in a browser",
    "build": "write the whole site, ready for any static host",
    "analyse": "show the chances and the best move in .mine positions",
    "generate": "print mine layouts as MBF hex text",
    "review": "grade recorded games",
    "bot": "play a game over standard input and output",
    "lobby": "serve the site together with the lobby",
}

_BAD_INPUT = 2
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may hold what the terminal cannot show.
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (InputError, OSError) as error:
        print("sweeper:", *str(error).split(), file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED


def _run(arguments: Sequence[str]) -> int:
    parser = _Parser(prog="sweeper", description="Minesweeper, Flags and Five in a Row.")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so a bot starts quickly.
        if name in arguments[:1]:
            module = importlib.import_module(f"sweeper.cli.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    status: int = options.run(options)
    return status
