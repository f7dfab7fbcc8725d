"""The place where programs are built and run. Closing it ends them all."""

import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeVar

from gridjudge.core.errors import Error, UsageError
from gridjudge.run.runner import INTERPRETER, SUPERVISOR, Program, Runner, empty
from gridjudge.run.sandbox import Sandbox, find_sandbox, installation

PACKAGE = SUPERVISOR.parent.parent
SANDBOX_MODES = ("auto", "on", "off")
Item = TypeVar("Item")
Result = TypeVar("Result")


class Listener:
    """Hears of warnings and progress. This one only keeps the warnings."""

    def __init__(self) -> None:
        self.warnings: list[str] = []

    def warn(self, message: str) -> None:
        self.warnings.append(message)

    def progress(self, task: str, done: float, total: float) -> None:
        pass


class Workshop:
    def __init__(self, listener: Listener, sandbox: str = "auto", jobs: int | None = None) -> None:
        if os.name == "nt":
            raise UsageError("running solutions needs Linux or macOS; on Windows, use WSL")
        if sandbox not in SANDBOX_MODES:
            raise UsageError(f"sandbox is one of {', '.join(SANDBOX_MODES)}, not {sandbox!r}")
        self.listener = listener
        self.jobs = jobs or _processors()
        self._lock = threading.Lock()
        self._runners: set[Runner] = set()
        self._is_open = True
        self._root = Path(tempfile.mkdtemp(prefix="gridjudge-")).resolve()
        self.cache = _cache_folder() or self._new_folder()
        # The engines know the answers, so they are hidden too.
        self._hidden = {self._root, self.cache, PACKAGE.resolve()}
        found = "" if sandbox == "off" else find_sandbox(self._new_folder())
        self.sandbox = found if isinstance(found, Sandbox) else None
        if sandbox == "on" and not self.sandbox:
            self.close()
            raise UsageError(f"no sandbox: {found}")
        if sandbox == "auto" and not self.sandbox:
            listener.warn(f"programs run without a sandbox: {found}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def hide(self, paths: Iterable[Path]) -> None:
        self._hidden |= {path.resolve() for path in paths}

    def start(self, program: Program) -> Runner:
        """A runner that lasts as long as the workshop."""
        with self._lock:
            if not self._is_open:
                raise Error("the run was stopped")
            scratch, prefix = self._new_folder(), []
            if self.sandbox:
                visible = {*program.visible, *installation(Path(INTERPRETER)), SUPERVISOR}
                visible |= {Path(os.path.abspath(sys.base_prefix))} - {Path.home(), Path("/")}
                prefix = self.sandbox.prefix(scratch, visible, self._hidden, program.cwd)
            runner = Runner(program, scratch, prefix)
            self._runners.add(runner)
            return runner

    @contextmanager
    def runner(self, program: Program) -> Iterator[Runner]:
        runner = self.start(program)
        try:
            yield runner
        finally:
            runner.close()
            with self._lock:
                self._runners.discard(runner)

    def map(
        self, work: Callable[[Item], Result], items: Iterable[Item], task: str = ""
    ) -> list[Result]:
        """Works on `jobs` items at a time. The first failure, or Ctrl-C, stops them all."""
        todo = list(enumerate(items))
        waiting, results = iter(todo), dict[int, Result]()
        failures: list[BaseException] = []

        def serve() -> None:
            try:
                for index, item in waiting:
                    if task:
                        self.listener.progress(task, len(results), len(todo))
                    results[index] = work(item)
                    if failures:
                        return
            except BaseException as failure:
                failures.append(failure)
                self._hang_up()

        helpers = [threading.Thread(target=serve) for _ in range(min(self.jobs, len(todo)) - 1)]
        try:
            for helper in helpers:
                helper.start()
            serve()
            for helper in helpers:
                helper.join()
        except KeyboardInterrupt:
            self._hang_up()
            for helper in filter(threading.Thread.is_alive, helpers):
                helper.join()
            raise
        if failures:
            raise failures[0]
        return [results[index] for index, _ in todo]

    def close(self) -> None:
        self._hang_up()
        for runner in list(self._runners):
            runner.close()
        empty(self._root)
        self._root.rmdir()

    def _hang_up(self) -> None:
        with self._lock:
            self._is_open = False
            for runner in self._runners:
                runner.hang_up()

    def _new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="", dir=self._root))


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _cache_folder() -> Path | None:
    if not (base := os.environ.get("GRIDJUDGE_CACHE")):
        import platformdirs

        base = platformdirs.user_cache_dir("gridjudge")
    folder = Path(base, "builds").resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None
