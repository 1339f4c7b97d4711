"""An empty Flask route, served as `lightchase serve` serves the game."""

from flask import Flask

import webapp.app
from webapp.command import main

app = Flask(__name__)
app.add_url_rule("/", view_func=lambda: "")

if __name__ == "__main__":
    webapp.app.build = lambda: app
    main(["serve", "--port", "0"])
