"""Finding a problem as the user types, and previewing one that they describe."""

import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gridjudge import puzzles
from gridjudge.inputs.from_constraints import drawing
from gridjudge.languages.sources import read_source
from gridjudge.model.errors import Error, FileError, InputError
from gridjudge.model.messages import Message
from gridjudge.problem.adapters.choice import function_in
from gridjudge.problem.constraints.constraints import parse
from gridjudge.problem.formats import describe
from gridjudge.problem.formats.base import Role
from gridjudge.problem.library import catalogue
from gridjudge.problem.library.index import Index
from gridjudge.problem.statements.statement import Statement
from gridjudge.web.forms import Form, suffix_of

MOST_FOUND = 12
PREVIEWED = 3
MOST_DRAWS = 60
_FULLY = Message("full-size inputs, with right answers")


class Match(NamedTuple):
    problem: str
    title: str
    checks: Message
    """What a solution to it can be tried on."""


class Finder:
    def __init__(self, library: Path | None) -> None:
        self.library = library

    @cached_property
    def index(self) -> Index:
        return Index.open(self.library)

    def refresh(self) -> None:
        vars(self).pop("index", None)

    @property
    def missing(self) -> list[str]:
        """The sites whose problems have yet to be fetched."""
        has_leetcode = any(each.startswith("leetcode/") for each in self.index.added.titles)
        held = {"baekjoon": bool(self.index.library), "leetcode": has_leetcode}
        return [site for site, is_held in held.items() if not is_held]

    def knows(self, problem: str) -> bool:
        index = self.index
        return problem in puzzles.NAMES or problem in index.titles or problem in index.added.titles

    def search(self, text: str) -> list[Match]:
        if not text.split():
            return []
        named = [name for name in puzzles.NAMES if name.startswith(text.strip().lower())]
        found = [Match(name, puzzles.load(name).title, _FULLY) for name in named]
        for problem in self.index.search(text.split())[:MOST_FOUND]:
            found.append(Match(problem, self.index.title(problem), self._checks(problem)))
        return found

    def _checks(self, problem: str) -> Message:
        if catalogue.file_of(problem):
            return _FULLY
        folder = self.index.folder_of(problem)
        if not folder:
            return Message("its examples, and other people's accepted solutions")
        with suppress(Error):
            has = describe(folder, lambda _: None).programs
            if has(Role.REFERENCE) and has(Role.VALIDATOR):
                return _FULLY
            if has(Role.REFERENCE) and has(Role.GENERATOR):
                return Message("its generator's inputs, with right answers")
        return Message("its samples alone")


class Preview(NamedTuple):
    constraints: str = ""
    examples: int = 0
    left_out: Sequence[str] = ()
    inputs: Sequence[bytes] = ()
    parameters: Sequence[str] = ()
    trouble: Message | None = None


def preview(form: Form) -> Preview:
    """Unless the user has checked them, the constraints are read anew. Nothing is run."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            statement = _statement(Path(folder), form.statement)
        except FileError as error:
            return Preview(form.constraints, trouble=error.reason)
        found = Preview(form.constraints, len(statement.examples) if statement else 0)
        parameters = statement.parameters if statement else _parameters(Path(folder), form)
    if statement and not form.are_checked:
        lines, left_out = statement.bounds
        found = found._replace(constraints="\n".join(lines), left_out=left_out)
    if not found.constraints.strip() or found.left_out:
        return found
    try:
        draws = islice(drawing.stream(parse(found.constraints, parameters), 0), MOST_DRAWS)
        inputs = sorted((each.data for each in draws if each), key=len)
    except InputError as error:
        return found._replace(trouble=error.message)
    small = inputs[: len(inputs) // 2 + 1]
    chosen = small[:: max(1, len(small) // PREVIEWED)][:PREVIEWED]
    return found._replace(inputs=chosen, parameters=parameters or ())


def _statement(folder: Path, text: str) -> Statement | None:
    if not text.strip():
        return None
    path = folder / "statement.txt"
    path.write_bytes(text.encode(errors="replace"))
    return Statement(path)


def _parameters(folder: Path, form: Form) -> list[str] | None:
    code = form.reference if form.reference.strip() else form.code
    path = folder / f"solution{suffix_of(code)}"
    path.write_bytes(code.encode(errors="replace"))
    with suppress(Error):
        if function := function_in(read_source(path)):
            return [each.name for each in function.parameters]
    return None
