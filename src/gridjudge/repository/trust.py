"""Where there is no sandbox: which of a repository's files may run.

The user's own may. Anyone else's run only in a repository that the user has said they trust.
"""

import json
import os
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from gridjudge.languages.sources import read_source
from gridjudge.model.errors import Error
from gridjudge.model.messages import Topic
from gridjudge.problem.formats.links import followed
from gridjudge.repository import history
from gridjudge.repository.repository import Repository
from gridjudge.storage import folders, reads

NOT_TRUSTED = Topic(
    "it, or its problem, may be someone else's code, and there is no sandbox here. If you trust "
    "everyone who writes to this repository, add --trust"
)
VERSION = 1
Ask = Callable[[Path], bool]
"""Asks whether to run other people's code in this repository. A yes is remembered."""


def is_trusted(root: Path, trust: bool | Ask) -> bool:
    if trust is True or str(root) in _trusted():
        return True
    if not callable(trust) or not trust(root):
        return False
    with suppress(OSError):  # then the user is asked again next time
        listed = {"version": VERSION, "repositories": [*_trusted(), str(root)]}
        folders.write_whole(_list_file(), json.dumps(listed).encode())
    return True


def _list_file() -> Path:
    """Outside every repository, so that no commit can add to it."""
    return folders.data_folder() / "trusted.json"


def _trusted() -> list[str]:
    with suppress(OSError, ValueError):
        match json.loads(_list_file().read_bytes()):
            case {"version": 1, "repositories": list(roots)}:
                return roots
    return []


class Ownership:
    def __init__(self, repository: Repository, members: Collection[str | None]) -> None:
        self._repository = repository
        self._others = history.touched_by_others(repository.root)
        # Outside git nothing says who the user is, so the files must all be one person's.
        self._is_one_persons = len(set(members) - {None}) <= 1

    def is_own(self, path: Path, problems: Collection[str]) -> bool:
        """Whether the user wrote all that would run: the file, its headers, and its problem."""
        if self._others is None:
            return self._is_one_persons
        is_own_file = not any(map(self._is_someone_elses, _parts_of(path)))
        return is_own_file and all(map(self.is_own_problem, problems))

    def is_own_problem(self, problem: str) -> bool:
        """One outside the repository is in the library that the user chose."""
        folder = self._repository.place_of(problem)
        if not folder or not folder.is_relative_to(self._repository.root):
            return True
        return not any(map(self._is_someone_elses, self._parts_of_problem(folder)))

    def _parts_of_problem(self, folder: Path) -> list[Path]:
        files = [path for path in folder.rglob("*") if os.path.isfile(path)]
        testlibs = [path for path in self._others or () if path.name == "testlib.h"]
        return [*testlibs, *(part for file in files for part in _parts_of(file))]

    def _is_someone_elses(self, path: Path) -> bool:
        """A submodule or a clone inside the repository has a history of its own."""
        root = self._repository.root
        inner = [folder for folder in path.parents if root in folder.parents]
        is_in_another = any(os.path.lexists(folder / ".git") for folder in inner)
        return is_in_another or history.composed(path) in (self._others or ())


def _parts_of(path: Path) -> list[Path]:
    with reads.recording() as record, suppress(Error):
        source = read_source(followed(path))
        source.language.complete(source, [])
    read = record.snapshot().digests.get(reads.content.__name__, {})
    return [path, folders.real(path), *(folders.real(Path(os.fsdecode(each))) for each in read)]
