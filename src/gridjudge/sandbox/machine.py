"""The machine, which lasts for a whole command, and its scopes, which last for one problem."""

import contextlib
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self, TypeVar

from gridjudge.model.cancel import CancelToken
from gridjudge.model.errors import CannotJudgeError, UsageError
from gridjudge.model.events import Event, Listener, Progress, Stage, Warned, ignore
from gridjudge.model.messages import Message
from gridjudge.model.topics import Notice
from gridjudge.sandbox.confinement import Confinement, Sandbox
from gridjudge.sandbox.executor import Executor
from gridjudge.sandbox.job import Runner
from gridjudge.sandbox.mechanisms import find_sandbox
from gridjudge.sandbox.pool import Pool
from gridjudge.sandbox.program import Program
from gridjudge.sandbox.temporary import TemporaryFolder
from gridjudge.storage import folders, system
from gridjudge.storage.cache import Cache, key_of

if sys.platform == "win32":
    from gridjudge.sandbox.windows.runner import WindowsRunner
else:
    from gridjudge.sandbox.posix import SupervisedRunner

PACKAGE = Path(os.path.abspath(__file__)).parent.parent
SANDBOX_MODES = ("auto", "on", "off")
Item = TypeVar("Item")
Result = TypeVar("Result")


class Machine:
    """What all problems share: the sandbox, the cache, the processors and the listener."""

    def __init__(
        self,
        listener: Listener = ignore,
        sandbox: str = "auto",
        jobs: int | None = None,
        cancel: CancelToken | None = None,
    ) -> None:
        if sandbox not in SANDBOX_MODES:
            raise UsageError(
                "sandbox is one of {sandbox_modes}, not {sandbox!r}",
                sandbox_modes=", ".join(SANDBOX_MODES),
                sandbox=sandbox,
            )
        self.listener = listener
        self.cancel = cancel or CancelToken()
        self.warnings: list[Message] = []
        self.pool = Pool(jobs)
        system.allow_many_files()
        self._temporary = TemporaryFolder()
        self.folder = self._temporary.path
        with contextlib.ExitStack() as undo:
            undo.callback(self._temporary.close)
            self.cache = Cache(self.folder / "cache", self.warn)
            undo.callback(self.cache.close)
            self.sandbox = self._find_sandbox(sandbox)
            undo.pop_all()

    def _find_sandbox(self, mode: str) -> Sandbox | None:
        if mode == "off":
            return None
        found = find_sandbox(Path(tempfile.mkdtemp(dir=self.folder)))
        if not isinstance(found, Message):
            return found
        if mode == "on":
            raise UsageError("--sandbox on forbids this: {found}", found=found)
        # Nothing can be done about it, so the user hears it just once.
        is_permanent = found.topic == Notice.NO_SANDBOX_HERE
        if not is_permanent or self.cache.tally(key_of("sandbox")) <= 1:
            self.warn(found)
        return None

    def warn(self, fact: Message) -> None:
        self.warnings.append(fact)
        self.listener(Warned(fact))

    def scope(self, listener: Listener | None = None) -> "Scope":
        """With a listener of its own, what happens there does not reach the machine's."""
        return Scope(self, listener or self.listener)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pool.close()
        self._temporary.close()
        self.cache.close()


class Scope:
    """The runners, files and warnings of one problem. Closing it frees them all.

    A failure in parallel work stops its scope, and leaves the machine fit for the next.
    """

    def __init__(self, machine: Machine, listener: Listener) -> None:
        self.cache = machine.cache
        self.jobs = machine.pool.jobs
        self.in_order = machine.pool.in_order
        self.is_sandboxed = machine.sandbox is not None
        self.resources = contextlib.ExitStack()
        """Whatever else must be closed with it."""
        self.own_warnings: list[Message] = []
        self._machine = machine
        self._listener = listener
        self._folder = Path(tempfile.mkdtemp(prefix="", dir=machine.folder))
        self._lock = threading.Lock()
        self._is_stopped = False
        self._executors: set[Executor] = set()
        self._kept: dict[str, Executor] = {}
        self._confinement = Confinement(machine.sandbox) if machine.sandbox else None
        self.resources.enter_context(machine.cancel.calling(self._stop))
        # The engines know the answers, so they are hidden too.
        self.hide([machine.folder, self.cache.folder, PACKAGE])

    def hide(self, paths: Iterable[Path]) -> None:
        """Keeps these from the sight of every program that starts from now on."""
        if self._confinement:
            self._confinement.hide(paths)

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="", dir=self._folder))

    def executor(self, program: Program) -> Executor:
        """It lasts as long as the scope, unless it is closed sooner."""

        def start_runner(hash_seed: int) -> Runner:
            try:
                if sys.platform == "win32":
                    return WindowsRunner(program, hash_seed, self._folder)
                return SupervisedRunner(program, hash_seed, self._folder, self._confinement)
            except OSError as error:
                raise CannotJudgeError("it could not be started: {error}", error=error) from None

        executor = Executor(program, start_runner, self._forget, self._machine.cancel)
        self._machine.cancel.raise_if_cancelled()
        with self._lock:
            if self._is_stopped:
                raise CannotJudgeError("the run was stopped")
            self._executors.add(executor)
        return executor

    def kept_executor(self, name: str, program: Program) -> Executor:
        """The same one for the same name, so that its processes serve every caller."""
        if name not in self._kept:
            self._kept.setdefault(name, self.executor(program))
        return self._kept[name]

    def _forget(self, executor: Executor) -> None:
        with self._lock:
            self._executors.discard(executor)

    def map(
        self, work: Callable[[Item], Result], items: Iterable[Item], stage: Stage | None = None
    ) -> list[Result]:
        """Works on several items at a time. The first failure, or Ctrl-C, stops the scope."""
        todo = list(items)

        def report(done: int) -> None:
            if stage:
                self.progress(stage, done, len(todo))

        report(0)
        return self._machine.pool.map(work, todo, report, self._stop)

    def progress(self, stage: Stage, done: float = 0, total: float = 0) -> None:
        self._machine.cancel.raise_if_cancelled()
        self.emit(Progress(stage, done, total))

    def emit(self, event: Event) -> None:
        self._listener(event)

    def warn(self, fact: Message) -> None:
        with self._lock:
            if fact in self.own_warnings:
                return
            self.own_warnings.append(fact)
        self.emit(Warned(fact))

    @property
    def warnings(self) -> list[Message]:
        return self._machine.warnings + self.own_warnings

    def _stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            executors = list(self._executors)
        for executor in executors:
            executor.interrupt()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._machine.pool.settle()
        for executor in list(self._executors):
            executor.close()
        self.resources.close()
        with contextlib.suppress(PermissionError):
            folders.remove(self._folder)
