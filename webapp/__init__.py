"""The web app. `create_app` is its one public name."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app() -> "Flask":
    """A WSGI app that keeps no state. LIGHTCHASE_PUBLIC_URL gives its address behind a proxy."""
    from webapp.app import build  # Only now, so that `lightchase solve` starts without Flask.

    return build()
