"""Large inputs and answers wait on disk, so that memory does not grow with a suite."""

import threading
from functools import partial
from pathlib import Path

from gridjudge.model.case import Case, Content
from gridjudge.model.long_text import LongText
from gridjudge.sandbox.machine import Scope

LARGEST_HELD = 50_000


class Spool:
    """Any thread may use it. What it has taken lasts as long as the scope."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._folder: Path | None = None
        self._count = 0
        self._lock = threading.Lock()

    def keep(self, text: Content) -> Content:
        if not isinstance(text, bytes) or len(text) <= LARGEST_HELD:
            return text
        with self._lock:
            self._folder = self._folder or self._scope.new_folder()
            self._count += 1
            path = self._folder / str(self._count)
        path.write_bytes(text)
        return LongText(len(text), partial(_read_at, path))

    def keep_case(self, case: Case) -> Case:
        answer = case.stored_answer and self.keep(case.stored_answer)
        return case._replace(stored_input=self.keep(case.stored_input), stored_answer=answer)


def _read_at(path: Path, offset: int, size: int) -> bytes:
    with path.open("rb") as file:
        file.seek(offset)
        return file.read(size)
