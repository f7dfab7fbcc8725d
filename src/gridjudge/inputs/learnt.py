"""Inputs that hunts have found to reach more of the reference. They join the suite."""

from collections.abc import Sequence
from contextlib import suppress

from gridjudge.inputs.source import InputSource
from gridjudge.model.case import Case, Kind, Origin
from gridjudge.model.messages import Message
from gridjudge.problem.problem import Problem
from gridjudge.storage import codec, folders
from gridjudge.storage.cache import key_of

MOST_KEPT = 50


class LearntInputs(InputSource):
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._cache = problem.scope.cache
        self._key = key_of("learnt", *problem.oracle_key)

    def suite(self) -> Sequence[Case]:
        name, setup = Message("an input that a hunt found"), self._problem.description.setup
        origin = Origin(Kind.GUIDED, is_edited=True)
        return [Case(name, data, answer, origin, "", setup) for data, answer in self._stored()]

    def add(self, cases: Sequence[Case]) -> None:
        old = self._stored()
        kept = list(dict([*old, *((case.input, case.answer) for case in cases)]).items())
        if len(kept[:MOST_KEPT]) == len(old):
            return
        with suppress(OSError):
            folder = self._problem.scope.new_folder()
            (folder / "cases").write_bytes(codec.dumps(kept[:MOST_KEPT]))
            if stale := self._cache.find("cases", self._key):
                folders.discard(stale)
            self._cache.store("cases", self._key, folder)

    def _stored(self) -> list[tuple[bytes, bytes]]:
        with suppress(OSError):  # another hunt may be replacing them
            if entry := self._cache.find("cases", self._key):
                return codec.loads((entry / "cases").read_bytes(), list[tuple[bytes, bytes]])
        return []
