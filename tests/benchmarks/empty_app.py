"""An empty Flask route, served as `lightchase serve` serves the game."""

from flask import Flask

from webapp import command

app = Flask(__name__)
app.add_url_rule("/", view_func=lambda: "")

if __name__ == "__main__":
    command.create_app = lambda: app
    command.main(["serve", "--port", "0"])
