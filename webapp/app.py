"""Putting the app together."""

from pathlib import Path

from flask import Flask
from htmx_flask import Htmx

from webapp import hosting
from webapp.catalogue.gallery import PRESETS
from webapp.catalogue.levels import LEVELS
from webapp.pages import daily, gallery, home, learn, levels, new, picture, play, share, solver, stats, styles
from webapp.play.limits import MAX_SIDE
from webapp.views import thumbnails, titles, wording


def build() -> Flask:
    package = Path(__file__).parent
    # A wheel holds templates and static inside the package, and a checkout beside it.
    app = Flask("webapp", root_path=str(package if (package / "templates").is_dir() else package.parent))
    app.config.from_prefixed_env("LIGHTCHASE")
    app.url_map.strict_slashes = False
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        LEVELS=LEVELS,
        MAX_SIDE=MAX_SIDE,
        PRESETS=PRESETS,
        thumbnails=thumbnails,
        titles=titles,
        wording=wording,
    )
    Htmx(app)
    hosting.install(app)
    for page in (home, play, new, share, solver, picture, gallery, learn, levels, daily, stats, styles):
        app.register_blueprint(page.blueprint)
    return app
