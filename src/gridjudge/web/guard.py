"""Who may talk to the server, which runs code: only the page that its own link has opened."""

import secrets
from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from gridjudge.model.messages import Message
from gridjudge.model.units import MIB
from gridjudge.report.translation import Translator

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 4 * MIB
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_FORBIDDEN = Message("Open the link that gridjudge serve printed. It is new at each start.")
_TOO_LARGE = Message("That is too large: a request may have 4 MiB.")


class Keys:
    def __init__(self) -> None:
        self.token = secrets.token_urlsafe(24)
        self.for_one_launch: str | None = secrets.token_urlsafe(24)
        """A browser's command line is public, so the key that goes there works only once."""

    def admit(self, given: str) -> bool:
        if self.for_one_launch and _is_same(given, self.for_one_launch):
            self.for_one_launch = None
            return True
        return _is_same(given, self.token)


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Guard:
    def __init__(self, app: ASGIApp, keys: Keys, port: int, tr: Translator) -> None:
        self._app = app
        self._keys = keys
        self._tr = tr
        self._hosts = {f"{LOOPBACK}:{port}", f"localhost:{port}"}
        self._cookie = f"gridjudge-{port}"  # a cookie is shared by all the ports of a host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            if scope["type"] == "lifespan":
                await self._app(scope, receive, send)
            return
        request, headers = Request(scope), dict(_HEADERS)
        app = self._app
        if not self._is_from_our_page(request.headers):
            app = PlainTextResponse(self._tr(_FORBIDDEN), 403)
        elif self._keys.admit(_token_in(request)):
            headers["Set-Cookie"] = (
                f"{self._cookie}={self._keys.token}; Path=/; HttpOnly; SameSite=Strict"
            )
        elif not self._has_the_cookie(request):
            app = PlainTextResponse(self._tr(_FORBIDDEN), 403)
        if app is self._app and not _has_a_fair_length(request.headers):
            app = PlainTextResponse(self._tr(_TOO_LARGE), 413)

        async def with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                for name, value in headers.items():
                    MutableHeaders(scope=event).append(name, value)
            await send(event)

        await app(scope, receive, with_headers)

    def _is_from_our_page(self, headers: Mapping[str, str]) -> bool:
        host = headers.get("host")
        return host in self._hosts and headers.get("origin") in (None, f"http://{host}")

    def _has_the_cookie(self, request: Request) -> bool:
        # A page on another port of this host gets the cookie sent too.
        is_ours = request.headers.get("sec-fetch-site") in (None, "none", "same-origin")
        return is_ours and _is_same(request.cookies.get(self._cookie, ""), self._keys.token)


def _token_in(request: Request) -> str:
    return request.query_params.get("token") or ""


def _has_a_fair_length(headers: Mapping[str, str]) -> bool:
    length = headers.get("content-length", "0")
    return (
        "transfer-encoding" not in headers and length.isdigit() and int(length) <= LARGEST_REQUEST
    )
