"""The counterexamples that hunts have found for a file, which later runs of it try first.

Only inputs are kept. Each is validated and answered anew, as the problem may have changed. A
file's folder holds `index.json` and an `.in` file for each input.
"""

import os
import shlex
import time
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import msgspec

from gridjudge.model.case import Case, Kind, Origin
from gridjudge.model.errors import Error
from gridjudge.model.messages import Message
from gridjudge.model.results import Counterexample
from gridjudge.problem.options import Options
from gridjudge.problem.problem import Problem
from gridjudge.storage import folders
from gridjudge.storage.cache import key_of

VERSION = 1
MOST_KEPT = 10
_INDEX = "index.json"


class Earlier(msgspec.Struct, frozen=True):
    file: str
    """The name of its input."""
    verdict: str
    found_at: float
    problem: str | None
    options: dict[str, Any]
    """With the last, what opens the problem again from any folder."""
    key: str
    """Tells that problem from others."""
    generator: str | None = None
    seed: int | None = None
    is_shrunk: bool = True

    @property
    def origin(self) -> Origin:
        return Origin(Kind.EARLIER, self.generator, self.seed, self.is_shrunk)


class _Index(msgspec.Struct):
    version: int
    counterexamples: list[Earlier] = []


class History:
    def __init__(self, solution: Path) -> None:
        name = key_of(os.fsencode(folders.real(solution)))
        self._folder = folders.data_folder() / "counterexamples" / name

    def entries(self) -> list[Earlier]:
        """The latest first."""
        index = self._index()
        listed = index.counterexamples if index.version == VERSION else []
        return [each for each in listed if self.path_of(each).is_file()]

    def path_of(self, entry: Earlier) -> Path:
        return self._folder / Path(entry.file).name

    def cases(self, problem: Problem) -> list[Case]:
        """Those that are of this problem, and still legal, with their answers."""
        entries = [] if problem.options.cases else self.entries()
        own = [each for each in entries if each.key == _key_of(problem)]
        cases = (_answered(problem, self.path_of(each).read_bytes(), each.origin) for each in own)
        return list(filter(None, cases))

    def add(self, problem: Problem, argument: str | None, found: Counterexample) -> None:
        """`argument` is what named the problem. Where nothing can be written, nothing is kept."""
        if self._index().version != VERSION:
            return  # it is a later gridjudge's
        options = _as_data(problem.options)
        place = os.path.abspath(argument) if argument and _is_a_path(problem) else argument
        data = found.details.input
        new = Earlier(
            file=f"{key_of(data)}.in",
            verdict=found.verdict,
            found_at=time.time(),
            problem=place,
            options=options,
            key=_key_of(problem),
            generator=found.generator,
            seed=found.seed,
            is_shrunk=found.details.is_shrunk,
        )
        others = [each for each in self.entries() if (each.file, each.key) != (new.file, new.key)]
        kept = [new, *others][:MOST_KEPT]
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self.path_of(new).write_bytes(data)
            folders.write_whole(self._folder / _INDEX, msgspec.json.encode(_Index(VERSION, kept)))
            for file in {each.file for each in others} - {each.file for each in kept}:
                (self._folder / Path(file).name).unlink()

    def forget(self) -> None:
        folders.discard(self._folder)

    def _index(self) -> _Index:
        try:
            return msgspec.json.decode((self._folder / _INDEX).read_bytes(), type=_Index)
        except (OSError, msgspec.DecodeError):
            return _Index(VERSION)


def answered(problem: Problem, data: bytes) -> Case | None:
    """None if it is illegal, or has no answer."""
    for case in problem.cases:
        if case.size == len(data) and case.input == data:
            return case
    origin = Origin(Kind.EARLIER, is_edited=True)
    case = Case(Message("an earlier counterexample"), data, None, origin)
    with suppress(Error):
        return problem.oracle.answer(case._replace(setup=problem.description.setup))
    return None


def _answered(problem: Problem, data: bytes, origin: Origin) -> Case | None:
    case = answered(problem, data)
    if case and not any(case is own for own in problem.cases):
        return case._replace(origin=origin)
    return case


def _is_a_path(problem: Problem) -> bool:
    return problem.description.folder != Path() and os.path.exists(problem.name)


def _key_of(problem: Problem) -> str:
    name = os.fsencode(folders.real(Path(problem.name))) if _is_a_path(problem) else problem.name
    if problem.oracle.can_validate:
        return key_of(name)
    # Nothing but its source vouches for the input then.
    return key_of(name, [generator.key for generator in problem.generators])


def _as_data(options: Options) -> dict[str, Any]:
    """Those that were given. Leave to run with no sandbox is not remembered."""
    if options.constraints and os.path.isfile(options.constraints):
        options = replace(options, constraints=os.path.abspath(options.constraints))
    options = replace(options, sandbox=Options.sandbox, flags=(shlex.join(options.flags),))
    given = {name: value for name, value in asdict(options).items() if value not in (None, ())}
    plain: dict[str, Any] = msgspec.to_builtins(given, enc_hook=os.path.abspath)
    return plain
