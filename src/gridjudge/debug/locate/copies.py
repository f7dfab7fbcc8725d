"""Building and running copies of a solution that we have probed or edited."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from gridjudge.debug.locate.original import Original
from gridjudge.languages.build import build
from gridjudge.languages.syntax.cells import CELLS_FILE
from gridjudge.languages.syntax.dialect import Dialect
from gridjudge.model.case import Case
from gridjudge.problem.solution import PreparedSolution

SECONDS_TO_BUILD = 30


class Copy(NamedTuple):
    solution: PreparedSolution
    files: Mapping[str, bytes] = {}

    def given(self, case: Case, cells: Sequence[int]) -> Case:
        """The case, with the files that this copy needs."""
        files = {**case.setup.files, **self.files, CELLS_FILE: array("i", cells).tobytes()}
        return case._replace(setup=case.setup._replace(files=files))


class Copies:
    def __init__(
        self,
        original: Original,
        dialect: Dialect,
        seconds_to_build: Callable[[], float] = lambda: SECONDS_TO_BUILD,
    ) -> None:
        self._original = original
        self._dialect = dialect
        self._build = partial(build, original.problem.scope)
        self._seconds_to_build = seconds_to_build
        self._runner = None
        if not dialect.is_compiled:
            runner = dialect.runner(original.program, self._build)
            self._runner = original.solution.with_program(runner)

    def of(self, data: bytes, flags: tuple[str, ...] = ()) -> Copy:
        """Raises CompileError with all the errors. Where nothing is built, errors come late."""
        runtime = self._dialect.runtime_files
        if self._runner:
            return Copy(self._runner, {**self._original.files_for(data), **runtime})
        source = self._original.source_for(data)
        source = source._replace(files={**source.files, **runtime}, units=(*source.units, *runtime))
        source = source._replace(seconds_to_build=self._seconds_to_build())
        program = self._build(self._original.build.as_experiment(source, flags))
        return Copy(self._original.solution.with_program(program))

    def release(self, copy: Copy) -> None:
        """Frees the processes that only this copy uses."""
        if copy.solution is not self._runner:
            copy.solution.close()
