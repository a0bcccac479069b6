"""`sweeper build`: write the site to a folder."""

import argparse
from pathlib import Path

from sweeper.cli.site import load_site
from sweeper.cli.site.publish import publish
from sweeper.core.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder to write to")


def run(options: argparse.Namespace) -> int:
    if not options.out:
        raise InputError("--out needs the name of a folder")
    site = load_site()
    publish(site, Path(options.out))
    print(f"Wrote {len(site)} files to {options.out}", flush=True)
    return 0
