"""The licence notices of everything that the site hands to a browser."""

from pathlib import Path


def licence_notices(checkout: Path, modules: Path) -> bytes:
    paths = [
        checkout / "LICENSE",
        modules / "@pyscript/core/LICENSE",
        *modules.glob("@fontsource/*/LICENSE"),
    ]
    return b"\n\n".join(path.read_bytes() for path in paths)
