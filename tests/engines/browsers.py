"""Chromium, Firefox and WebKit under Selenium, each able to reach this machine only."""

import contextlib
import os
import shutil
import socket
import subprocess

from selenium import webdriver

from tests.browser.hosting import FRUGAL, installed_chromium

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


class MissingProgramError(Exception):
    pass


def _find(*names, source):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise MissingProgramError(f"{names[0]} is not on the PATH. It comes with {source}.")


@contextlib.contextmanager
def _dead_end():
    """A port that refuses connections: the proxy for whatever is not on this machine."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@contextlib.contextmanager
def _virtual_screen():
    command = [_find("Xvfb", source="Debian's xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    command += ["-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextlib.contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = installed_chromium() or _find("chromium", source="Debian's chromium")
    service = webdriver.ChromeService(_find("chromedriver", source="Debian's chromium-driver"))
    for flag in (
        *FRUGAL,
        "--headless",
        "--no-sandbox",  # As under Playwright: a container may not allow one.
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ):
        options.add_argument(flag)
    with webdriver.Chrome(options=options, service=service) as driver:
        yield driver


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox", "firefox-esr", source="Debian's firefox-esr")
    service = webdriver.FirefoxService(_find("geckodriver", source="conda-forge's geckodriver"))
    options.add_argument("-headless")
    with _dead_end() as port:
        proxy = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1"}
        proxy |= {"http_port": port, "ssl_port": port}
        preferences = _QUIET_FIREFOX | {f"network.proxy.{name}": it for name, it in proxy.items()}
        for name, value in preferences.items():
            options.set_preference(name, value)
        with webdriver.Firefox(options=options, service=service) as driver:
            yield driver


@contextlib.contextmanager
def webkit():
    program = _find("WebKitWebDriver", source="Debian's webkit2gtk-driver")
    with _virtual_screen() as display, _dead_end() as port:
        options = webdriver.WebKitGTKOptions()
        options.proxy = webdriver.Proxy(
            {
                "httpProxy": f"127.0.0.1:{port}",
                "sslProxy": f"127.0.0.1:{port}",
                "noProxy": ["127.0.0.1"],
            }
        )
        service = webdriver.WebKitGTKService(program, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver


BROWSERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
