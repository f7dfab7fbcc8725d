"""The library of problems: a clone of testcase.ac's repository. Nothing here writes to it."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from gridjudge.model.errors import UsageError
from gridjudge.model.topics import Skip
from gridjudge.problem.formats.links import followed
from gridjudge.problem.library.replacing import set_aside
from gridjudge.storage import reads
from gridjudge.storage.folders import data_folder, paths_in
from gridjudge.storage.text import decode

USUAL_SITE = "boj"
SITES = ("boj/", "koi/", "leetcode/", "programmers/")
_LINK = re.compile(
    r"(?:acmicpc\.net/problem|boj\.kr|boj\.ma|icpc\.me|noj\.am)/(?P<boj>[1-9]\d{3,4})\b"
    r"|programmers\.co\.kr/learn/courses/\d+/lessons/(?P<programmers>[1-9]\d{3,5})\b"
)
LEETCODE_LINK = re.compile(r"leetcode\.(?:com|cn)/problems/([a-z0-9-]+)")
_BEFORE_A_LINK = re.compile(r"(?:https?://)?(?:(?:www|school)\.)?")
_ID = re.compile(r"[0-9]{1,9}|[a-z]+(?:/[\w-]+)+", re.ASCII)
_TITLE = re.compile(r"(?m)^title:[ \t]*(.*?)\s*$")
_SIGNS = re.compile(r"[\W_]+")
_DEEPEST_PROBLEM = 6


class NoLibraryError(UsageError):
    def __init__(self) -> None:
        super().__init__(Skip.NO_LIBRARY())


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._problems = folder / "testcase"
        self._read_titles: dict[str, str] = {}

    @classmethod
    def open(cls, named: Path | None) -> "Library":
        folder = place(named)
        # An update that was cut off between its two renames has left the old one aside.
        for candidate in folder, *set_aside(folder):
            if reads.is_folder(candidate / "testcase"):
                return cls(candidate)
        if paths_in(folder):
            raise UsageError(
                "{folder} is no library of problems: it has no folder testcase", folder=folder
            )
        if named:
            raise UsageError(
                "there is no library in {folder}. Get it with: gridjudge library get "
                "--library {folder}",
                folder=folder,
            )
        raise NoLibraryError

    def folder_of(self, problem: str) -> Path:
        return followed(self._problems / problem)

    def holds(self, problem: str) -> bool:
        return bool(self.title(problem)) or _is_a_problem(self.folder_of(problem))

    def title(self, problem: str) -> str:
        if problem not in self._read_titles:
            self._read_titles[problem] = self._read_title(problem)
        return self._read_titles[problem]

    def _read_title(self, problem: str) -> str:
        """A YAML parser would take seconds over the whole library, so this reads one line."""
        try:
            line = _TITLE.search(decode(self._settings_of(problem)))
        except OSError:
            return ""
        written = line[1] if line else ""
        if written.startswith('"'):
            try:
                return str(json.loads(written))
            except ValueError:
                return written.strip('"')
        return written.strip("'")

    def _settings_of(self, problem: str) -> bytes:
        try:
            return reads.first_lines(f"{self._problems}/{problem}/metadata.yaml")
        except OSError:  # few are links, and to look first would slow the listing of them all
            return reads.first_lines(f"{self.folder_of(problem)}/metadata.yaml")

    @cached_property
    def titles(self) -> dict[str, str]:
        """Of every problem, by its id."""
        return {problem: self.title(problem) for problem in self._ids_under("")}

    def _ids_under(self, prefix: str) -> Iterator[str]:
        try:
            entries = reads.entries(self._problems / prefix)
        except OSError:
            return
        names = [
            entry.name
            for entry in entries
            if entry.is_folder or reads.is_folder(self.folder_of(prefix + entry.name))
        ]
        for name in sorted(names, key=lambda name: (len(name), name)):
            problem = prefix + name
            if prefix == f"{USUAL_SITE}/" or self.holds(problem):
                yield problem
            elif problem.count("/") < _DEEPEST_PROBLEM:
                yield from self._ids_under(f"{problem}/")


def place(named: Path | None) -> Path:
    """Where the library is, or would be."""
    if chosen := named or os.environ.get("GRIDJUDGE_LIBRARY"):
        return Path(chosen)
    return data_folder() / "library"


def problem_id(name: str) -> str | None:
    """`boj/14502` for `14502`, `boj/14502` or its link. None for what cannot be an id."""
    for start, problem in links_in(name):
        if _BEFORE_A_LINK.fullmatch(name, 0, start):
            return problem
    if (link := LEETCODE_LINK.search(name)) and _BEFORE_A_LINK.fullmatch(name, 0, link.start()):
        return f"leetcode/{link[1]}"
    name = re.sub(rf"(?i)^{USUAL_SITE}/", "", name)
    name = re.sub(r"(?i)^(?:programmers|leetcode)/", lambda site: site[0].lower(), name)
    if not _ID.fullmatch(name):
        return None
    return f"{USUAL_SITE}/{int(name)}" if name.isdigit() else name


def namesake_of(problem: str) -> str:
    """The id that its number has on Programmers."""
    return "programmers/" + problem.rpartition("/")[2]


def links_in(text: str) -> Iterator[tuple[int, str]]:
    """Where each link to a problem has its host, and that problem's id."""
    for link in _LINK.finditer(text):
        yield link.start(), f"{link.lastgroup}/{link[link.lastindex or 0]}"


def squeezed(text: str) -> str:
    """Its letters and digits alone, in one form: file names drop signs, and macOS splits Hangul."""
    return _SIGNS.sub("", unicodedata.normalize("NFKC", text).casefold())


def _is_a_problem(folder: Path) -> bool:
    try:
        files = [entry.name for entry in reads.entries(folder) if not entry.is_folder]
    except OSError:
        return False
    others = [folder / name for name in files if name != "type_metadata.yaml"]
    return any(reads.is_file(followed(path)) for path in others)
