"""The web app. `create_app` is its one public name."""

from pathlib import Path

from flask import Flask
from htmx_flask import Htmx

from solver.model.board import HOLE
from solver.model.rules import PATTERNS
from webapp import hosting
from webapp.catalogue.presets import PRESETS
from webapp.pages import daily, learn, levels, new, play, share, solver
from webapp.play.puzzle import MAX_SIDE
from webapp.views import sketch, wording

__all__ = ["create_app"]


def create_app() -> Flask:
    """A WSGI app that keeps no state. LIGHTCHASE_PUBLIC_URL gives its address behind a proxy."""
    package = Path(__file__).parent
    # A wheel holds templates and static inside the package, and a checkout beside it.
    app = Flask(__name__, root_path=str(package if (package / "templates").is_dir() else package.parent))
    app.config.from_prefixed_env("LIGHTCHASE")
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        HOLE=HOLE, MAX_SIDE=MAX_SIDE, PATTERNS=PATTERNS, PRESETS=PRESETS, sketch=sketch, wording=wording
    )
    Htmx(app)
    hosting.install(app)
    for page in (play, new, share, solver, learn, levels, daily):
        app.register_blueprint(page.blueprint)
    return app
