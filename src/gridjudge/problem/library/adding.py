"""Adding a repository of accepted solutions, and forgetting one. A folder is used where it lies."""

import os
import re
from pathlib import Path

from gridjudge.model.errors import UsageError
from gridjudge.problem.library import added, replacing
from gridjudge.problem.library.added import AddedRepository
from gridjudge.problem.library.layouts import problem_folders
from gridjudge.storage import folders
from gridjudge.storage.cache import key_of
from gridjudge.storage.git import GitError, git

LEETCODE_URL = "https://github.com/doocs/leetcode.git"
_NEEDED_OF_DOOCS = (
    "/LICENSE",
    "/solution/*/*/README_EN.md",
    "/solution/*/*/Solution.py",
    "/solution/*/*/Solution.cpp",
)
_URL = re.compile(r"[a-z+]+://.+|[\w.-]+@[\w.-]+:.+")
_LONGEST_NAME = 60


def add(source: str, is_trusted: bool, is_doocs: bool = False) -> AddedRepository:
    """To add one again updates it."""
    source = _in_full(source)
    if is_doocs or _URL.fullmatch(source):
        folder = _clone_of(source)
        _clone(source, folder, is_doocs or _is_same(source, LEETCODE_URL))
    elif os.path.isdir(source):
        folder = Path(source)
        _require_problems(folder, source)
    else:
        raise UsageError("{source} is neither a folder nor a git URL", source=source)
    new = AddedRepository(source, str(folder), is_trusted)
    added.save([*(each for each in added.listed() if not _is_same(each.source, source)), new])
    return new


def remove(name: str) -> AddedRepository:
    """A clone goes too, unless it holds work of the user's. A folder is never touched."""
    listed = added.listed()
    source = LEETCODE_URL if name == "leetcode" else _in_full(name)
    found = [each for each in listed if _is_same(each.source, source) or each.folder == source]
    if not found:
        raise UsageError("{name} has not been added; `gridjudge library` lists all", name=name)
    gone, folder = found[0], Path(found[0].folder)
    added.save([each for each in listed if each is not gone])
    if folder == _clone_of(gone.source) and not _holds_own_work(folder):
        folders.discard(folder)
    return gone


def _in_full(source: str) -> str:
    return source if _URL.fullmatch(source) else str(folders.real(Path(source)))


def _is_same(one: str, other: str) -> bool:
    return one.rstrip("/").removesuffix(".git") == other.rstrip("/").removesuffix(".git")


def _clone_of(url: str) -> Path:
    bare = url.rstrip("/").removesuffix(".git")
    name = "-".join(re.findall(r"[A-Za-z0-9]+", bare.rpartition("/")[2]))[:_LONGEST_NAME]
    return folders.data_folder() / "repositories" / f"{name}-{key_of(bare)[:8]}"


def _clone(url: str, folder: Path, is_doocs: bool) -> None:
    replacing.recover(folder)
    _refuse_own_work(folder)
    options = ["--quiet", "--depth=1", "--no-tags", "--no-checkout"]
    options += ["--config", "core.autocrlf=false", "--config", "core.longpaths=true"]
    options += ["--filter=blob:none", "--config", "core.sparseCheckout=true"] if is_doocs else []
    with replacing.draft_of(folder) as draft:
        try:
            git(draft, "clone", *options, "--", url, os.curdir)
            if is_doocs:
                (draft / ".git/info").mkdir(exist_ok=True)
                (draft / ".git/info/sparse-checkout").write_text("\n".join(_NEEDED_OF_DOOCS))
            git(draft, "checkout", "--quiet")
        except GitError as error:
            raise UsageError(
                "the library could not be fetched from {url}: {error}", url=url, error=error
            ) from None
        _require_problems(draft, url)
        _refuse_own_work(folder)  # the download may have taken minutes
        replacing.put_in_place(draft, folder)


def _refuse_own_work(folder: Path) -> None:
    if _holds_own_work(folder):
        raise UsageError(
            "{folder} has changes of your own, which an update would lose", folder=folder
        )


def _holds_own_work(folder: Path) -> bool:
    if not folders.paths_in(folder):
        return False
    if not os.path.isdir(folder / ".git"):
        return True
    changes = git(folder, "status", "--porcelain", "--ignored")
    commits = git(folder, "rev-list", "--all", "--not", "--remotes")
    return bool(changes or commits)


def _require_problems(folder: Path, source: str) -> None:
    if not next(problem_folders(folder), None):
        raise UsageError(
            "{source} holds no problem in the layout of BaekjoonHub, LeetHub or doocs/leetcode",
            source=source,
        )
