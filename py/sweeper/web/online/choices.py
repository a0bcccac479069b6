"""What the player has chosen for online play."""

from contextlib import suppress

from pyscript import document, window
from pyscript.ffi import is_none

from sweeper.core.errors import InputError
from sweeper.formats.duel_link import YOU
from sweeper.online.addresses import SITE_MARK, IceServer, lobby_socket
from sweeper.web.duel.seating import tidy_name
from sweeper.web.page import Page

SERVERS = "online"
_NAMES = "names"


def socket_of(site: str) -> str:
    return lobby_socket(site, secure_page=window.location.protocol == "https:")


def is_served_by_lobby() -> bool:
    return not is_none(document.querySelector(f"meta[name={SITE_MARK}]"))


def lobby_address(page: Page) -> str | None:
    """The WebSocket of the lobby in the settings, or else of the one that served this page."""
    own = window.location.origin + window.location.pathname if is_served_by_lobby() else ""
    with suppress(InputError):
        return socket_of(page.preferences.recall(SERVERS).get("lobby") or own)
    return None


def ice_server(page: Page) -> IceServer | None:
    chosen = page.preferences.recall(SERVERS)
    with suppress(InputError):
        return IceServer.checked(*(chosen.get(name, "") for name in ("ice", "user", "password")))
    return None


def own_name(page: Page) -> str:
    return tidy_name(page.preferences.recall(_NAMES).get(YOU, ""))


def keep_name(page: Page, text: str) -> None:
    page.preferences.remember(_NAMES, {**page.preferences.recall(_NAMES), YOU: tidy_name(text)})
