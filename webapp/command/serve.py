"""`lightchase serve`."""

import ctypes
import errno
import logging
import platform
import socket
import sys

import click

from webapp import create_app
from webapp.turns import THREADS

# Windows can watch 512 sockets, and elsewhere a process may often open only 1,024 files.
MAX_CONNECTIONS = 510 if sys.platform == "win32" else 900
_M_ARENA_MAX = -8


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="The port, or 0 for any free one.")
def serve(host: str, port: int) -> None:
    """Serve the game."""
    # Only now, so that the other commands start without the web app.
    import waitress

    from webapp.hosting import MAX_UPLOAD_BYTES

    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is already in use. Stop what holds it, or try: lightchase serve --port 0"
            raise click.ClickException(cause) from error
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    app = create_app()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns at every request that has to wait.
    address = f"[{host}]" if ":" in host else host
    click.echo(f"Lightchase is at http://{address}:{listener.getsockname()[1]}/ (Ctrl+C stops it)")
    if platform.libc_ver()[0] == "glibc":  # Or each thread would keep the memory of its largest job.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    waitress.serve(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=MAX_CONNECTIONS,
        asyncore_use_poll=True,
        channel_timeout=60,
        # The margin lets the app refuse most oversized requests itself, with a page that names the limit.
        max_request_body_size=2 * MAX_UPLOAD_BYTES,
        _quiet=True,
    )
