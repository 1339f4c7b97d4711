"""Finding a browser for the tests, or getting one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# The shell runs the tests in half the time.
NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
]


def executable(browser_type):
    """Chromium or Chrome on PATH; else Debian's, when run as root with apt; else Playwright's download."""
    if not _on_path() and shutil.which("apt-get") and os.geteuid() == 0:
        for arguments in (["update"], ["install", "-y", NAMES[0]]):
            subprocess.run(["apt-get", *arguments], env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    if found := _on_path():
        return found
    if not Path(browser_type.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if not Path(browser_type.executable_path).exists():
        raise RuntimeError(
            "The browser tests need a browser, and none could be fetched. Put Chromium or Google Chrome on "
            "PATH (on Debian: sudo apt install chromium), or run: uv run playwright install chromium"
        )
    return browser_type.executable_path


def _on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)
