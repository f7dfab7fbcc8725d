"""From the name of a problem to one that is ready to be used."""

import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gridjudge import puzzles
from gridjudge.languages import language_of
from gridjudge.languages.sources import read_source
from gridjudge.model.errors import Error, FileError, UsageError
from gridjudge.model.messages import Message, joined, verbatim
from gridjudge.model.topics import Notice, Skip
from gridjudge.problem.adapters.choice import function_in
from gridjudge.problem.formats import describe, holds_a_problem
from gridjudge.problem.formats.base import Description
from gridjudge.problem.formats.borrowing import borrowed_for, describe_added
from gridjudge.problem.formats.catalogued import describe_catalogued
from gridjudge.problem.formats.given import is_packed, unpacked
from gridjudge.problem.formats.stated import Stated
from gridjudge.problem.library import SITES, Library, catalogue, namesake_of, problem_id
from gridjudge.problem.library.added import Added
from gridjudge.problem.library.index import Index
from gridjudge.problem.loading import load
from gridjudge.problem.options import Options, PathName
from gridjudge.problem.problem import Problem
from gridjudge.sandbox.machine import Scope
from gridjudge.storage import reads
from gridjudge.storage.folders import real


def open_problem(
    scope: Scope,
    name: PathName | None,
    options: Options,
    needs_cases: bool = True,
    solutions: Collection[Path] = (),
) -> Problem:
    """A puzzle's name wins over a folder of that name, and a problem's folder over an id."""
    scope.hide(options.places)
    if isinstance(name, str) and name in puzzles.NAMES:
        from gridjudge.puzzles.registration import PuzzleProblem

        return PuzzleProblem(name, scope, options)
    if options.statement:
        if name is not None:
            raise UsageError("--statement stands for the problem, so leave out {name}", name=name)
        description = Stated(options.statement, scope.warn, solutions)
        return load(str(options.statement), scope, description, options)
    if name is None:
        return _open_unnamed(scope, options, solutions)

    path, listed = Path(name), problem_id(os.fspath(name))
    shown = str(path)
    folder: Path | None = path
    if listed and not _is_meant_as_a_folder(path, options):
        if os.fspath(name).isdigit() and _are_functions(solutions):
            listed = _for_a_function(scope, listed, options)
        shown, folder = _place_of(listed, os.fspath(name), options)
    return open_settled(scope, shown, folder, options, needs_cases, solutions, solutions)


def _open_unnamed(scope: Scope, options: Options, solutions: Collection[Path]) -> Problem:
    """The options are all that there is of it."""
    if options.reference:
        description = Description(options.reference.parent, scope.warn, solutions)
        return load(str(options.reference), scope, description, options)
    if not options.constraints:
        raise UsageError(
            "the problem is missing: name a puzzle or a problem's folder, or give "
            "--reference with --constraints or --generator"
        )
    description = Description(Path(), scope.warn, solutions)
    description.may_call_a_function = True
    return load("--constraints", scope, description, options)


def open_settled(
    scope: Scope,
    name: str,
    folder: Path | None,
    options: Options,
    needs_cases: bool = True,
    solutions: Collection[Path] = (),
    under_test: Collection[Path] = (),
) -> Problem:
    """One whose place is known. With no folder it is built in or added, whatever has its name."""
    if not folder and name in puzzles.NAMES:
        return open_problem(scope, name, options)
    scope.hide(options.places)
    added = Added() if name.startswith(SITES) else None
    description: Description
    if folder:
        if not is_packed(folder) and not Stated.recognises(folder):
            _check_folder(folder)
        scope.hide([folder, *filter(None, [catalogue.correction_of(real(folder))])])
        description = describe(unpacked(scope, folder), scope.warn, solutions)
    elif file := catalogue.file_of(name):
        scope.hide([catalogue.FOLDER])
        if options.tests == "own":
            options = replace(options, tests=None)  # the inputs that it draws are its own
        description = describe_catalogued(file, scope.warn, solutions)
    else:
        assert added
        description = describe_added(scope, added, name, solutions)
    if added:
        description.borrowed = borrowed_for(scope, added, name, options, under_test)
    return load(name, scope, description, options, needs_cases)


def _is_meant_as_a_folder(path: Path, options: Options) -> bool:
    """People keep their solutions in folders such as `programmers/42883`."""
    if not reads.is_folder(path):
        return False
    if options.places or holds_a_problem(path):
        return True
    problem = problem_id(path.as_posix()) or ""
    return not catalogue.file_of(problem) and not Added().id_of(problem)


def _are_functions(solutions: Collection[Path]) -> bool:
    """Whether most of them are, as Programmers wants it."""
    count = 0
    for path in solutions:
        with suppress(Error):
            function = function_in(read_source(path))
            count += bool(function and function.is_for_programmers)
    return 2 * count > len(solutions)


def _for_a_function(scope: Scope, for_baekjoon: str, options: Options) -> str:
    """What a number alone means then. Baekjoon's problem may be one that `--reference` changes."""
    problem = namesake_of(for_baekjoon)
    if title := catalogue.titles().get(problem):
        scope.warn(Notice.TAKEN_FOR_PROGRAMMERS(problem=f"{problem} {title}"))
        return problem
    return for_baekjoon if Index.open(options.library).holds(for_baekjoon) else problem


def _place_of(problem: str, as_given: str, options: Options) -> tuple[str, Path | None]:
    """Its name, and its folder unless it is the catalogue's or an added repository's."""
    if catalogue.file_of(problem):
        return problem, None
    try:
        return _in_library(problem, as_given, options)
    except UsageError:
        if added := Added().id_of(problem):
            return added, None
        raise


def _in_library(problem: str, as_given: str, options: Options) -> tuple[str, Path]:
    """Its name and its folder. `work/maze` is more likely a slip in a path than an id."""
    is_surely_an_id = problem.startswith(SITES)
    as_path = Path(as_given)
    try:
        library = Library.open(options.library)
    except UsageError as error:
        if is_surely_an_id:
            raise _missing(problem, as_given, error) from None
        return str(as_path), as_path
    if library.holds(problem):
        return problem, library.folder_of(problem)
    if not is_surely_an_id:
        return str(as_path), as_path
    raise _missing(problem, as_given, UsageError(Skip.NOT_IN_LIBRARY(problem=problem)))


def _missing(problem: str, as_given: str, usual: UsageError) -> UsageError:
    """The library is no help for a problem of Programmers or LeetCode."""
    if problem.startswith("leetcode/"):
        return UsageError(Skip.NOT_ADDED(problem=problem))
    if problem.startswith("programmers/"):
        return UsageError(
            "the catalogue has no problem {problem}. With a right solution, such as a friend's, "
            "you can still test yours:",
            problem=problem,
            details="gridjudge hunt --reference RIGHT_FILE --constraints TEXT FILE",
        )
    if as_given.isdigit() and (title := catalogue.titles().get(namesake_of(problem))):
        hint = Message(
            "A number alone is Baekjoon's. For {title}, of Programmers, write {problem}",
            title=title,
            problem=namesake_of(problem),
        )
        return UsageError(joined("\n", [usual.message, hint]))
    return usual


def _check_folder(folder: Path) -> None:
    if os.path.isfile(folder) and language_of(folder):
        raise UsageError(
            "{folder} is a source file, but the problem comes first: a puzzle ({names}), a "
            "number or a folder. If it is a right solution, name it with --reference, and "
            "give inputs with --constraints, --generator or --cases",
            folder=folder,
            names=", ".join(puzzles.NAMES),
        )
    if not reads.is_folder(folder):
        raise UsageError(
            "{folder} is neither a puzzle ({names}) nor a folder",
            folder=folder,
            names=", ".join(puzzles.NAMES),
        )
    try:
        os.listdir(folder)
    except OSError as error:
        raise FileError(folder, verbatim(error.strerror or str(error))) from None
