"""Works on several items at a time. The work is mostly waiting for processes, so threads do."""

import os
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

Item = TypeVar("Item")
Result = TypeVar("Result")


class Pool:
    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or _processors()
        self._threads: ThreadPoolExecutor | None = None
        self._thread = threading.local()

    def map(
        self,
        work: Callable[[Item], Result],
        items: Sequence[Item],
        on_done: Callable[[int], None],
        on_failure: Callable[[], None],
    ) -> list[Result]:
        """The results in order. `on_done` hears how many there are so far.

        After a failure or Ctrl-C no more work starts, and `on_failure` must make the work in hand
        end soon. That is waited for. The pool itself stays fit for more.
        """
        # A worker that waited for other workers could leave none to do the work.
        is_nested = getattr(self._thread, "is_worker", False)
        if self.jobs > 1 and len(items) > 1 and not is_nested:
            return self._in_parallel(work, items, on_done, on_failure)
        results = []
        for item in items:
            results.append(work(item))
            on_done(len(results))
        return results

    def _in_parallel(
        self,
        work: Callable[[Item], Result],
        items: Sequence[Item],
        on_done: Callable[[int], None],
        on_failure: Callable[[], None],
    ) -> list[Result]:
        from concurrent import futures  # slow to import, and one job does without it

        if self._threads is None:
            self._threads = futures.ThreadPoolExecutor(self.jobs, initializer=self._mark_worker)
        pending = []
        try:
            for item in items:
                pending.append(self._threads.submit(work, item))
            for done, future in enumerate(futures.as_completed(pending), 1):
                future.result()
                on_done(done)
        except BaseException:
            started = [future for future in pending if not future.cancel()]
            on_failure()
            futures.wait(started)
            raise
        return [future.result() for future in pending]

    def _mark_worker(self) -> None:
        self._thread.is_worker = True

    def close(self) -> None:
        if self._threads:
            self._threads.shutdown()


def _processors() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
