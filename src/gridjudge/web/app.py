"""The server's addresses. Only `guard` stands before them."""

import json
import os
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import (
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Route

from gridjudge.languages import language_of
from gridjudge.model.cancel import CancelToken
from gridjudge.model.errors import Error, UsageError
from gridjudge.model.messages import Message
from gridjudge.model.results import Check
from gridjudge.report.translation import Translator
from gridjudge.storage import reading
from gridjudge.storage.text import decode
from gridjudge.web import problems, saved, views
from gridjudge.web.forms import SUFFIXES, Form, suffix_of
from gridjudge.web.jobs import Lane, Tell, Update
from gridjudge.web.views import Views
from gridjudge.web.work import Worker

LONGEST_SEARCH = 300
_MILLISECONDS_BETWEEN_LOOKS = 300
_TRANSLATORS = {language: Translator(language) for language in ("en", "ko")}
_LANGUAGE_COOKIE = "gridjudge-language"
_SECONDS_OF_A_YEAR = 365 * 24 * 3600
_BUSY = Message("Too many runs are waiting. Cancel one in another tab, or try again in a moment.")
_FAULT = Message("gridjudge itself has failed. Its terminal has the details; please report them")


class Site:
    def __init__(
        self,
        root: Path | None,
        options: dict[str, Any],
        language: str,
        is_stopping: Callable[[], bool],
    ) -> None:
        """`root` is the repository that it was started in, if any."""
        self._root = root
        self._options = options
        self._language = language
        self._finder = problems.Finder(options.get("library"))
        self._runs, self._background = Lane(is_stopping), Lane(is_stopping)
        self._files: dict[str, str] = {}
        """The problem of each solution in the table, by its path. No other file is served."""

    def app(self) -> Starlette:
        routes: list[tuple[str, str, Callable[[Request], Response | Awaitable[Response]]]] = [
            ("GET", "/", self._page),
            ("GET", "/static/{name}", self._static),
            ("GET", "/problems", self._search),
            ("GET", "/saved", self._saved),
            ("GET", "/saved/{id}", self._one_saved),
            ("PUT", "/saved/{id}", self._save_draft),
            ("DELETE", "/saved/{id}", self._delete),
            ("GET", "/file", self._file),
            ("POST", "/dropped", self._dropped),
            ("POST", "/preview", self._preview),
            ("POST", "/hunt", self._hunt),
            ("POST", "/run", self._run),
            ("POST", "/library/{site}", self._get_library),
            ("POST", "/table", self._table),
        ]
        return Starlette(
            routes=[Route(path, answer, methods=[method]) for method, path, answer in routes],
            exception_handlers={Error: self._refusal, OSError: self._refusal},
            lifespan=self._lifespan,
        )

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        yield
        self._runs.close()
        self._background.close()

    def _views(self, request: Request) -> Views:
        wanted = request.query_params.get("language") or request.cookies.get(_LANGUAGE_COOKIE)
        return Views(_TRANSLATORS.get(wanted or "") or _TRANSLATORS[self._language])

    def _refusal(self, request: Request, error: Exception) -> Response:
        said = error.message if isinstance(error, Error) else str(error)
        return PlainTextResponse(self._views(request).tr.say(said), 400)

    def _page(self, request: Request) -> Response:
        shown = self._views(request)
        response = HTMLResponse(shown.page(languages=SUFFIXES, root=self._root))
        if "language" in request.query_params:
            language = shown.tr.language
            response.set_cookie(_LANGUAGE_COOKIE, language, _SECONDS_OF_A_YEAR, samesite="strict")
        return response

    def _static(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name not in views.STATIC:
            return Response(status_code=404)
        kind = "text/css" if name.endswith(".css") else "text/javascript"
        return Response(views.static(name), media_type=kind)

    def _search(self, request: Request) -> Response:
        text = request.query_params.get("text", "")[:LONGEST_SEARCH]
        found, missing = self._finder.search(text), self._finder.missing
        return HTMLResponse(self._views(request).part("matches", text, found, missing))

    def _saved(self, request: Request) -> Response:
        listed = saved.listed()
        drafts = [each.id for each in listed if not each.outcome]
        return JSONResponse({"html": self._views(request).part("saved", listed), "drafts": drafts})

    def _one_saved(self, request: Request) -> Response:
        for each in saved.listed():
            if each.id == request.path_params["id"]:
                html = self._views(request).part("past", each) if each.outcome else ""
                return self._for_the_editor(each.form, html=html)
        raise UsageError("nothing is saved under that name")

    def _for_the_editor(self, form: Form, **more: str) -> Response:
        title = self._finder.index.title(form.problem) if self._finder.knows(form.problem) else ""
        return JSONResponse({"form": msgspec.to_builtins(form), "title": title, **more})

    async def _save_draft(self, request: Request) -> Response:
        form = await _form_in(request)
        await run_in_threadpool(saved.save, request.path_params["id"], form)
        return JSONResponse({"language": SUFFIXES[suffix_of(form.code)]})

    def _delete(self, request: Request) -> Response:
        saved.delete(request.path_params["id"])
        return Response(status_code=204)

    def _file(self, request: Request) -> Response:
        name = request.query_params.get("path", "")
        if name not in self._files or not self._root:
            return Response(status_code=404)
        if not reading.is_inside(Path(name), [self._root]):  # it may have become a link since
            return Response(status_code=404)
        code = decode(reading.read_file(Path(name)))
        return self._for_the_editor(
            Form(problem=self._files[name], code=code, suffix=_suffix(name))
        )

    async def _dropped(self, request: Request) -> Response:
        """A file may be in any encoding, which a browser would not work out."""
        suffix = _suffix(request.query_params.get("name", ""))
        return JSONResponse({"code": decode(await request.body()), "suffix": suffix})

    async def _preview(self, request: Request) -> Response:
        found = await run_in_threadpool(problems.preview, await _form_in(request))
        html = self._views(request).part("preview", found)
        return JSONResponse({"constraints": found.constraints, "html": html})

    async def _hunt(self, request: Request) -> Response:
        form = await self._runnable(request)
        return self._started(request, self._runs, lambda worker: worker.hunt(form))

    async def _run(self, request: Request) -> Response:
        form = await self._runnable(request)
        return self._started(request, self._runs, lambda worker: worker.run(form))

    async def _runnable(self, request: Request) -> Form:
        """Any other name could be a folder's, outside the repository."""
        form = await _form_in(request)
        is_known = not form.problem or form.problem in self._files.values()
        if not is_known and not await run_in_threadpool(self._finder.knows, form.problem):
            raise UsageError("choose a problem first, or paste its statement")
        return form

    def _get_library(self, request: Request) -> Response:
        site, refresh = request.path_params["site"], self._finder.refresh
        return self._started(
            request, self._background, lambda each: each.get_library(site, refresh)
        )

    def _started(self, request: Request, lane: Lane, job: Callable[[Worker], None]) -> Response:
        shown = self._views(request)
        if lane.is_full:
            return PlainTextResponse(shown.tr(_BUSY), 429)
        return _streamed(self._updates(shown, lane, job))

    async def _updates(
        self, shown: Views, lane: Lane, job: Callable[[Worker], None]
    ) -> AsyncGenerator[Update, None]:
        def work(tell: Tell, cancel: CancelToken) -> None:
            job(Worker(shown, self._options, tell, cancel))

        if lane.is_full:  # others have come since the request was let in
            yield shown.trouble(UsageError(_BUSY))
        else:
            idle = shown.status(Message("Waiting for another run to end")) if lane.is_busy else {}
            async with aclosing(lane.updates(work, shown.trouble(Error(_FAULT)))) as updates:
                async for update in updates:
                    idle = {} if update else idle
                    yield update or idle
        if not lane.is_stopping():
            yield {"done": True}

    def _table(self, request: Request) -> Response:
        root = self._root
        return _streamed(self._tables(self._views(request), root)) if root else Response(None, 404)

    async def _tables(self, shown: Views, root: Path) -> AsyncGenerator[Update, None]:
        """One now, and another whenever a solution is saved."""
        import watchfiles  # only a repository needs it

        batches = watchfiles.awatch(
            root,
            rust_timeout=_MILLISECONDS_BETWEEN_LOOKS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        is_due = True
        async with aclosing(batches):
            async for changes in batches:
                if self._background.is_stopping():
                    return
                if is_due or any(language_of(Path(name)) for _, name in changes):
                    is_due = False
                    checking = self._updates(shown, self._background, self._check)
                    async with aclosing(checking):
                        async for update in checking:
                            yield update
                yield {}

    def _check(self, worker: Worker) -> None:
        def remember(check: Check) -> None:
            self._files = {each.path: each.details.problem_argument for each in check.solutions}

        assert self._root
        worker.check(Path(os.path.relpath(self._root)), remember)


async def _form_in(request: Request) -> Form:
    try:
        return msgspec.json.decode(await request.body(), type=Form)
    except msgspec.DecodeError as error:
        raise UsageError(
            "that is too long, or not in the right form: {cause}", cause=error
        ) from None


def _suffix(name: str) -> str:
    language = language_of(Path(name))
    return language.suffixes[0] if language else ""


def _streamed(updates: AsyncGenerator[Update, None]) -> Response:
    async def lines() -> AsyncIterator[str]:
        async with aclosing(updates):
            async for update in updates:
                yield json.dumps(update) + "\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson")
