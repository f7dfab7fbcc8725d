"""A solution's file as its author saved it, and the copies that are made of it."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.languages.base import Source
from gridjudge.languages.build import build
from gridjudge.languages.datafiles import redirected, with_files_for_devices
from gridjudge.languages.functions import attached_to, with_driver
from gridjudge.languages.functions.signature import Kind
from gridjudge.languages.syntax import dialect_of, has_dialect
from gridjudge.model.errors import UsageError
from gridjudge.model.topics import Note
from gridjudge.problem.problem import Problem
from gridjudge.problem.solution import PreparedSolution
from gridjudge.storage import reading
from gridjudge.storage.system import IS_WINDOWS
from gridjudge.storage.text import encoding_of

if TYPE_CHECKING:
    from gridjudge.languages.syntax.code import Code

LARGEST_PARSED = 100_000


class Original:
    def __init__(self, solution: PreparedSolution, saved: bytes) -> None:
        program = solution.executable
        assert program.build
        self.solution = solution
        self.problem = solution.problem
        self.program = program
        self.build = program.build
        self.path = program.build.source.path
        self.saved = saved
        attached = attached_to(program.build.source, {})
        self.signature = attached.signature if attached else None
        """If it is a function."""
        self.encoding = encoding_of(saved)
        self.data = saved.decode(self.encoding).encode()
        """In UTF-8."""
        self.lines = re.split(r"\r\n?|\n", self.data.decode().rstrip("\r\n"))

    @classmethod
    def of(cls, solution: PreparedSolution) -> "Original | None":
        """None for a command, a callable or a program of several files."""
        program = solution.executable
        if not program.build or not program.build.source.path.is_file():
            return None
        try:
            return cls(solution, reading.read_file(program.build.source.path))
        except (UsageError, OSError):
            return None

    @classmethod
    def of_the_reference(cls, problem: Problem) -> "Original | None":
        """Its text is what its format makes of its file."""
        reference = problem.programs.reference
        if not reference or not reference.path.is_file():
            return None
        source = problem.description.source(reference.path)
        solution = PreparedSolution(problem, str(reference.path), reference.executable)
        return cls(solution, source.files[source.main])

    @property
    def can_be_edited(self) -> bool:
        """This loads no grammar."""
        return has_dialect(self.program.language) and len(self.data) <= LARGEST_PARSED

    @cached_property
    def code(self) -> "Code | None":
        """None if its language has no grammar here, or it is not the whole program."""
        dialect = dialect_of(self.program.language)
        if not dialect or len(self._read.units) > 1 or len(self.data) > LARGEST_PARSED:
            return None
        from gridjudge.languages.syntax.code import Code  # only now is tree-sitter needed

        functions = self.signature.functions if self.signature else ()
        return Code(self.data, dialect, called={function.name for function in functions})

    def as_saved(self, data: bytes) -> bytes:
        """Other UTF-8 text, as the author's editor would have saved it."""
        return data.decode().encode(self.encoding, "replace")

    def source_for(self, data: bytes) -> Source:
        """What would have been built, had the file held this UTF-8 text."""
        source = self.problem.completed(self._read_as(data))
        uses_files = any(note.topic == Note.USES_FILES for note in self.program.notes)
        swapped = redirected(source) if uses_files else None
        return swapped.source if swapped else source

    def copy(self, data: bytes, runtime: Mapping[str, bytes], are_units: bool) -> PreparedSolution:
        """A changed text, built with files of ours. Raises CompileError."""
        source = self.source_for(data)
        units = (*source.units, *runtime) if are_units else source.units
        source = source._replace(files={**source.files, **runtime}, units=units)
        return self.solution.with_program(
            build(self.problem.scope, self.build.as_experiment(source, ()))
        )

    def files_for(self, data: bytes) -> Mapping[str, bytes]:
        """Those of `source_for`, for a copy that is not built. Reading a signature is dear."""
        # A function that returns nothing is called in another way once it has a `return`.
        if self.signature and self.signature.entry.result.kind is not Kind.VOID:
            source = with_driver(self._read_as(data), self.signature)
        else:
            source = self.source_for(data)
        return (with_files_for_devices(source) if IS_WINDOWS else source).files

    def _read_as(self, data: bytes) -> Source:
        read = self._read
        content = read.language.decode(self.as_saved(data))
        return read._replace(files={**read.files, read.main: content})

    @cached_property
    def _read(self) -> Source:
        return self.problem.read(Path(self.path))
