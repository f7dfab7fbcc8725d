"""Listening, until Ctrl-C."""

import socket
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any

import uvicorn

from gridjudge.model.errors import UsageError
from gridjudge.report.translation import Translator
from gridjudge.repository.repository import is_a_root, root_of
from gridjudge.web.app import Site
from gridjudge.web.guard import LOOPBACK, Guard, Keys

USUAL_PORT = 8642
MOST_CONNECTIONS = 100
SECONDS_TO_STOP = 5


def serve(
    port: int | None,
    opens_a_browser: bool,
    options: dict[str, Any],
    tr: Translator,
    on_ready: Callable[[str], None],
) -> None:
    """`on_ready` is given the link."""
    root, keys = root_of([Path()]), Keys()
    site = Site(root if is_a_root(root) else None, options, tr.language, lambda: server.should_exit)
    with _listening(port) as listener:
        bound = listener.getsockname()[1]
        config = uvicorn.Config(
            Guard(site.app(), keys, bound, tr),
            http="h11",
            ws="none",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=MOST_CONNECTIONS,
            timeout_graceful_shutdown=SECONDS_TO_STOP,
        )
        server: uvicorn.Server = uvicorn.Server(config)
        link = f"http://{LOOPBACK}:{bound}/?token="
        on_ready(link + keys.token)
        if opens_a_browser:
            once = f"{link}{keys.for_one_launch}"
            threading.Thread(target=webbrowser.open, args=[once], daemon=True).start()
        server.run([listener])


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return _listening(0)
        raise UsageError(
            "port {port} cannot be used ({cause}); --port 0 takes any free one",
            port=port,
            cause=error,
        ) from None
