"""Work that takes its turn in a thread, and tells the page how it goes."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from gridjudge.model.cancel import Cancelled, CancelToken

MOST_WAITING = 4
SECONDS_BETWEEN_LOOKS = 0.3

Update = dict[str, Any]
"""One line of the stream. An empty one only shows that the server is there."""
Tell = Callable[[Update], None]
Work = Callable[[Tell, CancelToken], None]


class Lane:
    """One piece of work at a time, as runs that share the processors time each other wrongly."""

    def __init__(self, is_stopping: Callable[[], bool]) -> None:
        self.is_stopping = is_stopping
        self._thread = ThreadPoolExecutor(1)
        self._tokens: set[CancelToken] = set()

    @property
    def is_busy(self) -> bool:
        return any(not token.is_cancelled for token in self._tokens)

    @property
    def is_full(self) -> bool:
        return len(self._tokens) > MOST_WAITING

    async def updates(self, work: Work, on_a_fault: Update) -> AsyncGenerator[Update, None]:
        """The work is cancelled as soon as nobody reads these."""
        loop, cancel = asyncio.get_running_loop(), CancelToken()
        told: asyncio.Queue[Update | None] = asyncio.Queue()

        def tell(update: Update | None) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(told.put_nowait, update)

        def run() -> None:
            try:
                cancel.raise_if_cancelled()
                work(tell, cancel)
            except Cancelled:
                pass
            except Exception:
                logging.getLogger(__name__).exception("a run failed")
                tell(on_a_fault)
            finally:
                tell(None)

        self._tokens.add(cancel)
        self._thread.submit(run)
        try:
            while not self.is_stopping():
                try:
                    update = await asyncio.wait_for(told.get(), SECONDS_BETWEEN_LOOKS)
                except TimeoutError:
                    update = {}
                if update is None:
                    return
                yield update
        finally:
            cancel.cancel()
            self._tokens.discard(cancel)

    def close(self) -> None:
        for token in list(self._tokens):
            token.cancel()
        self._thread.shutdown()
