"""A repository's source files, each with its problem and its member, or why it is skipped."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gridjudge import puzzles
from gridjudge.languages import language_of
from gridjudge.languages.base import Source
from gridjudge.languages.sources import looks_like_a_solution, read_source, sources_in
from gridjudge.model.errors import UsageError
from gridjudge.model.messages import Message, Topic
from gridjudge.model.topics import Skip
from gridjudge.problem.adapters.choice import function_in
from gridjudge.problem.formats import holds_a_problem
from gridjudge.problem.formats.casefiles import Warn
from gridjudge.problem.library import SITES, USUAL_SITE, catalogue, namesake_of, problem_id
from gridjudge.problem.library.added import STATEMENTS
from gridjudge.problem.library.index import Index
from gridjudge.repository import beside, groups, history, names, programmers, settings
from gridjudge.repository.among_added import AddedProblems
from gridjudge.repository.comments import Remarks, orders_in, remarks_in
from gridjudge.repository.members import Solved, members_of
from gridjudge.repository.recognition import Recognition, recognise
from gridjudge.storage import reading
from gridjudge.storage.folders import real

LONGEST_READ = 100_000
"""Of a file, for its comments."""


UNSUPPORTED = Topic("its language ({suffix}) cannot be run")
_MAY_BE_GROUPED = (Skip.OTHER_SITE, Skip.NO_CLUE, Skip.NOT_IN_LIBRARY, Skip.NO_LIBRARY)


class File(NamedTuple):
    path: Path
    found: Recognition | Message
    """Or else why it is skipped."""
    named_member: str | None = None


class Repository:
    def __init__(self, root: Path, library: Path | None, warn: Warn) -> None:
        self.root = root
        self._named_library = library
        self._warn = warn
        self._settings = settings.Settings(root)
        self._own_folders: dict[str, Path] = {}
        self._clues: dict[Path, groups.Clues] = {}
        self.samples: dict[str, list[Path]] = {}
        """Of each problem that has nothing else. `files` finds them."""
        for name in self._settings.problems:
            is_an_id = (problem_id(name) or "").startswith(SITES)
            if not self._settle(name) and not is_an_id:
                raise self._settings.fault(
                    Message(
                        "{name} is neither a problem's number nor a folder in this repository",
                        name=name[:60],
                    )
                )

    @cached_property
    def _index(self) -> Index:
        return Index.open(self._named_library)

    def place_of(self, problem: str) -> Path | None:
        """Its folder; a puzzle has none, and nor has a problem of the catalogue."""
        if problem in puzzles.NAMES:
            return None
        return self._own_folders.get(problem) or self._index.folder_of(problem)

    def argument_for(self, problem: str) -> str:
        """What names it to `hunt`. A folder of solutions called boj/14502 would come first."""
        folder = self.place_of(problem)
        if folder and problem in self._own_folders:
            return os.path.join(os.curdir, os.path.relpath(folder))
        for name in problem, problem.removeprefix(f"{USUAL_SITE}/"):
            if name in puzzles.NAMES or not os.path.isdir(name):
                return name
        return str(
            folder or (catalogue.link_of(problem) if catalogue.file_of(problem) else problem)
        )

    def title_of(self, problem: str) -> str:
        is_own = problem in self._own_folders or problem in puzzles.NAMES
        return "" if is_own else self._index.title(problem)

    def files(self, named: Sequence[Path]) -> list[File]:
        """Those under the named paths, and the rest: they show who is who, and may have a vote."""
        tops = [self.root] if is_a_root(self.root) else []
        paths = {}
        for top in *tops, *named:
            if os.path.isdir(top) and (top == self.root or not tops or _is_hidden(top, self.root)):
                paths.update(dict.fromkeys(sources_in(top, self._warn)))
            elif os.path.isfile(top) and looks_like_a_solution(top):
                paths[top] = None
        library = self._index.library
        if library and (inner := real(library.folder)).is_relative_to(self.root):
            paths = {path: None for path in paths if not path.is_relative_to(inner)}
        if tops:
            self._settings.warn_of_unmatched(paths, self._warn)
        files = [file for file in map(self.file, paths) if not self._belongs_to_a_problem(file)]
        grouped = self._grouped()
        return [file._replace(found=grouped.get(file.path, file.found)) for file in files]

    def _grouped(self) -> dict[Path, Recognition | Message]:
        """The files for other sites, which only their fellows can tell anything of."""
        found: dict[Path, Recognition | Message] = {}
        for problem, files, samples in groups.groups_of(self._clues, self.root):
            if samples:
                self.samples[problem] = samples
                found |= dict.fromkeys(files, Recognition((problem,), is_sure=True))
            elif not problem.startswith(SITES):
                found |= dict.fromkeys(files, Skip.NO_SAMPLE_BESIDE(problem=problem))
        return found

    def _belongs_to_a_problem(self, file: File) -> bool:
        is_settled = isinstance(file.found, Recognition) and file.found.is_sure
        return not is_settled and any(map(file.path.is_relative_to, self._own_folders.values()))

    def file(self, path: Path) -> File:
        from_settings = self._settings.orders_for(path.relative_to(self.root).as_posix())
        if from_settings.is_excluded:
            return File(path, Skip.EXCLUDED(by=settings.NAME))
        # A compiler would quote what such a link leads to, and the report may be public.
        if os.path.islink(path) and not reading.is_inside(path, [self.root]):
            return File(path, Skip.LINK_LEADS_OUT())
        if not language_of(path):
            return File(path, UNSUPPORTED(suffix=path.suffix))
        try:
            source = read_source(path)
        except UsageError as error:
            return File(path, Skip.UNREADABLE(reason=error.reason))
        code = source.files[source.main][:LONGEST_READ].decode(errors="replace")

        from_comment = orders_in(code)
        member = from_comment.member or from_settings.member
        if from_comment.is_excluded:
            return File(path, Skip.EXCLUDED_BY_COMMENT())
        if named := from_comment.problem or from_settings.problem:
            return File(path, self._named(named, source), member)
        remarks = remarks_in(code)
        if remarks.is_empty:
            return File(path, Skip.EMPTY(), member)
        parts = [names.read(part) for part in reversed([*self._names_above, *self._parts(path)])]
        found = programmers.recognise(parts, remarks, source)
        found = found or recognise(parts, remarks, self._index)
        if isinstance(found, Message):
            found = self._as_a_function(parts, remarks, source, code) or found
        if not isinstance(found, Recognition) or not (found.is_sure or self._is_held(found)):
            found = self._by_its_statement(path, source) or found
        is_elsewhere = isinstance(found, Message) and found.topic in _MAY_BE_GROUPED
        if is_elsewhere and (clues := groups.clues_to(parts, remarks)):
            self._clues[path] = clues
        return File(path, found, member)

    def _is_held(self, found: Recognition) -> bool:
        return self._index.holds(found.problems[0])

    def _as_a_function(
        self, parts: list[names.Name], remarks: Remarks, source: Source, code: str
    ) -> Recognition | Message | None:
        """For one that the catalogue lacks."""
        if not (function := function_in(source)):
            return None
        site = "programmers" if function.is_for_programmers else "leetcode"
        if site == "leetcode" and not self._added.has_site(site):
            is_for_leetcode = function.entry.owner == ("Solution",)
            return Skip.FOR_LEETCODE() if is_for_leetcode else None
        return self._added.recognise(site, parts, remarks, code)

    @cached_property
    def _added(self) -> AddedProblems:
        return AddedProblems(self._index.added)

    def _by_its_statement(self, path: Path, source: Source) -> Recognition | None:
        statement = beside.statement_of(path, lambda: bool(function_in(source)), self.root)
        if not statement:
            return None
        problem = "./" + statement.relative_to(self.root).as_posix()
        self._own_folders[problem] = statement
        return Recognition((problem,), is_sure=beside.has_the_folder_to_itself(path))

    @cached_property
    def _names_above(self) -> Sequence[str]:
        """Outside a repository, the folders that the user went through are evidence too."""
        if is_a_root(self.root):
            return []
        here = real(Path())
        if here in self.root.parents and here != here.parent:
            return self.root.relative_to(here).parts[-3:]
        return [self.root.name]

    def _parts(self, path: Path) -> list[str]:
        return [*path.parent.relative_to(self.root).parts, path.stem]

    def _named(self, name: str, source: Source) -> Recognition | Message:
        if name.isdigit() and (function := function_in(source)) and function.is_for_programmers:
            name = namesake_of(name)
        if problem := self._settle(name):
            return Recognition((problem,), is_sure=True)
        if problem := self._index.added.id_of(problem_id(name) or ""):
            return Recognition((problem,), is_sure=True)
        if (problem_id(name) or "").startswith("leetcode/"):
            return Skip.NOT_ADDED(problem=problem_id(name))
        if (problem_id(name) or "").startswith("programmers/"):
            return Skip.NOT_IN_CATALOGUE(problem=problem_id(name))
        if problem_id(name) and not self._index.library:
            return Skip.NO_LIBRARY()
        return Skip.NOT_IN_LIBRARY(problem=problem_id(name) or name[:60])

    def _settle(self, name: str) -> str | None:
        """A puzzle, a folder of the group's own, or a problem that has an id."""
        if name in puzzles.NAMES:
            return name
        problem = problem_id(name)
        # A folder called 14502 in a study repository holds solutions.
        library = self._index.library
        if problem and library and library.holds(problem):
            return problem
        folder = self.root / name.replace("\\", "/")
        is_a_folder = (
            not name.isdigit() and os.path.isdir(folder) and reading.is_inside(folder, [self.root])
        )
        if problem in catalogue.titles() and not (is_a_folder and holds_a_problem(folder)):
            return problem
        if not is_a_folder:
            return None
        problem = "./" + real(folder).relative_to(self.root).as_posix()
        self._own_folders[problem] = real(folder)
        return problem

    def members(self, files: Sequence[File], wanted: Iterable[Path]) -> dict[Path, str | None]:
        """Of the wanted files. The others help to show which words are names."""
        known = [(file, file.found) for file in files if isinstance(file.found, Recognition)]
        # The folder of a statement is named for its problem, which could be taken for a member.
        known = [
            (file, found)
            for file, found in known
            if file.named_member or not found.problems[0].endswith(STATEMENTS)
        ]
        solved = []
        for file, found in known:
            problem = found.problems[0]
            solved.append(Solved(self._parts(file.path), problem, self.title_of(problem)))
        members = {}
        for (file, _), by_path in zip(known, members_of(solved), strict=True):
            members[file.path] = file.named_member or by_path
        return {
            path: members.get(path) or self._authors.get(history.composed(path)) for path in wanted
        }

    @cached_property
    def _authors(self) -> dict[Path, str]:
        return history.first_authors(self.root)


def located(path: Path) -> Path:
    """In full, with the links in its folders resolved. A file that is a link keeps its name."""
    return real(path) if os.path.isdir(path) else real(path.parent) / path.name


def root_of(paths: Sequence[Path]) -> Path:
    """The git work tree, or the folder with the settings, that holds them; or else their folder."""
    folders = [path if os.path.isdir(path) else path.parent for path in map(located, paths)]
    try:
        common = Path(os.path.commonpath(folders))
    except ValueError:
        raise UsageError("the paths are on different drives; check them one at a time") from None
    for folder in common, *common.parents:
        if is_a_root(folder):
            return folder
    return common


def is_a_root(folder: Path) -> bool:
    return os.path.exists(folder / settings.NAME) or os.path.exists(folder / ".git")


def _is_hidden(path: Path, root: Path) -> bool:
    return any(part.startswith(".") for part in path.relative_to(root).parts)
