"""The repositories of accepted solutions that the user has added, and the problems in them."""

import os
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec

from gridjudge.languages import language_of
from gridjudge.model.errors import FileError
from gridjudge.problem.library import squeezed
from gridjudge.problem.library.layouts import ProblemFolder, problem_folders
from gridjudge.storage import reads
from gridjudge.storage.folders import data_folder, write_whole

VERSION = 1
STATEMENTS = ("README_EN.md", "README.md", "question.md")
MOST_SOLUTIONS = 6
_BEST_LANGUAGES = (".py", ".cpp", ".cc", ".java")
"""Python needs no build and cannot overflow. C++ has the sanitizers."""


class AddedRepository(msgspec.Struct, frozen=True):
    source: str
    """A URL, or else the same as `folder`."""
    folder: str
    trusted: bool = False
    """Whether its solutions may run where there is no sandbox."""


class _List(msgspec.Struct):
    version: int
    repositories: list[AddedRepository] = []


def list_file() -> Path:
    return data_folder() / "repositories.json"


def listed() -> list[AddedRepository]:
    path = list_file()
    if not reads.is_file(path):
        return []
    try:
        stored = msgspec.json.decode(reads.content(path), type=_List)
    except msgspec.DecodeError as error:
        raise FileError(
            path, "it is damaged ({cause}); mend it or delete it", cause=error
        ) from None
    if stored.version != VERSION:
        raise FileError(path, "it was written by a later gridjudge; update this one")
    return stored.repositories


def save(repositories: Sequence[AddedRepository]) -> None:
    write_whole(list_file(), msgspec.json.encode(_List(VERSION, list(repositories))))


class Added:
    def __init__(self) -> None:
        self.repositories = listed()

    @cached_property
    def _folders(self) -> dict[str, list[ProblemFolder]]:
        """By the squeezed id, as a slug's hyphens cannot all be told from a title."""
        found = defaultdict(list)
        for repository in self.repositories:
            for folder in problem_folders(Path(repository.folder)):
                found[squeezed(folder.problem)].append(folder)
        for same in found.values():
            same.sort(key=lambda folder: not folder.has_its_true_number)
        return dict(found)

    @cached_property
    def titles(self) -> dict[str, str]:
        """Of every problem, by its id."""
        return {first.problem: first.title for first, *_ in self._folders.values()}

    def id_of(self, name: str) -> str | None:
        """The one id of a problem that is held, as `leetcode/two-sum` for `leetcode/1`."""
        site, _, number = name.partition("/")
        if site == "leetcode" and number.isdigit():
            return self._by_leetcode_number.get(int(number))
        folders = self._folders.get(squeezed(name))
        return folders[0].problem if folders else None

    @cached_property
    def _by_leetcode_number(self) -> dict[int, str]:
        firsts = [first for first, *_ in self._folders.values()]
        firsts.sort(key=lambda folder: folder.has_its_true_number)  # so that a true one wins
        return {each.number: each.problem for each in firsts if each.problem.startswith("leet")}

    def statements(self, problem: str) -> list[Path]:
        paths = (folder / name for folder in self._paths(problem) for name in STATEMENTS)
        return list(filter(_is_a_plain_file, paths))

    def solutions(self, problem: str, under_test: Collection[Path]) -> list[Path]:
        """The best references first. None has the text of a file that is being judged."""
        found = []
        for folder in self._paths(problem):
            with suppress(OSError):
                found += sorted(folder / entry.name for entry in reads.entries(folder))
        found = [path for path in found if language_of(path) and _is_a_plain_file(path)]
        seen = set(map(_text_of, under_test)) if found else set()
        distinct = []
        for path in sorted(found, key=_rank):
            if (text := _text_of(path)) not in seen:
                seen.add(text)
                distinct.append(path)
        return distinct[:MOST_SOLUTIONS]

    def is_trusted(self, solution: Path) -> bool:
        return any(
            each.trusted and solution.is_relative_to(each.folder) for each in self.repositories
        )

    def _paths(self, problem: str) -> list[Path]:
        return [folder.path for folder in self._folders.get(squeezed(problem), [])]


def _is_a_plain_file(path: Path) -> bool:
    """A link could lead to any of the user's files, which a compiler would then quote."""
    return reads.is_file(path) and not os.path.islink(path)


def _rank(path: Path) -> int:
    return (*_BEST_LANGUAGES, path.suffix).index(path.suffix)


def _text_of(path: Path) -> bytes:
    """Without its spacing, which an editor may have changed."""
    try:
        return b"".join(path.read_bytes().split())
    except OSError:
        return b""
