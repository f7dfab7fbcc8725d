"""Walking and removing folders that others have made, however deep, locked or looped."""

import contextlib
import os
import stat
import threading
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from gridjudge.model.messages import Message
from gridjudge.storage import reads
from gridjudge.storage.reads import real as real

MOST_LINKS = 10_000
"""A few links to folders can spell out billions of paths."""


def data_folder() -> Path:
    """For what the user has stored or chosen, as opposed to the cache."""
    import platformdirs

    return Path(platformdirs.user_data_dir("gridjudge", appauthor=False))


def write_whole(path: Path, content: bytes) -> None:
    """A reader sees the old content or the new, whenever this is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}")
    draft.write_bytes(content)
    draft.replace(path)


def paths_in(folder: Path) -> list[Path]:
    """In order, hidden ones too. What cannot be listed holds none."""
    try:
        return [folder / entry.name for entry in reads.entries(folder)]
    except OSError:
        return []


def walk(
    top: Path,
    enters: Callable[[Path], bool],
    on_error: Callable[[Path, OSError], None],
) -> Iterator[Path]:
    """All that is not a folder, in order, but for hidden names. Links to folders are followed."""
    waiting: list[tuple[Path, frozenset[Path]]] = [(top, frozenset())]
    links_followed = 0
    while waiting:
        folder, above = waiting.pop()
        if (place := real(folder)) in above:
            continue  # a link back to where we came from
        try:
            entries = reads.entries(folder)
        except OSError as error:
            on_error(folder, error)
            continue
        inner = []
        for entry in entries:
            path = folder / entry.name
            if entry.name.startswith("."):
                continue
            if not entry.is_folder:
                yield path
            elif enters(path):
                links_followed += entry.is_link
                inner.append((path, above | {place}))
        if links_followed > MOST_LINKS:
            raise OSError(0, Message("it holds more than 10,000 links to folders"), str(top))
        waiting.extend(reversed(inner))


def is_empty(folder: Path, but_for: Collection[str] = ()) -> bool:
    """It unlocks the folder, as `empty` does."""
    _unlock(folder)
    return all(name in but_for for name in os.listdir(folder))


def empty(folder: Path, keep: Collection[str] = ()) -> int:
    """Removes what a program left there, and returns how deep its folders went.

    Each inner folder is first moved up to the top, so that no path ever grows long.
    """
    _unlock(folder)
    deepest = 0
    waiting = [(name, 1) for name in os.listdir(folder) if name not in keep]
    while waiting:
        name, depth = waiting.pop()
        path = folder / name
        if not _is_real_folder(path):
            _unlink(path)
            continue
        deepest = max(deepest, depth)
        _unlock(path)
        for child in list(path.iterdir()):
            if _is_real_folder(child):
                _unlock(child)
                moved = os.urandom(8).hex()
                child.rename(folder / moved)
                waiting.append((moved, depth + 1))
            else:
                _unlink(child)
        path.rmdir()
    return deepest


def discard(folder: Path) -> None:
    """As `remove`, where a folder that stays behind does no harm."""
    with contextlib.suppress(OSError):
        remove(folder)


def remove(folder: Path) -> None:
    """A file or a link that stands in its place goes too, but not what a link leads to."""
    if not _is_real_folder(folder):
        _unlink(folder)
        return
    empty(folder)
    folder.rmdir()


def _unlink(path: Path) -> None:
    try:
        path.unlink()
    except PermissionError:  # on Windows, for a file that is read-only, as git's are
        path.chmod(0o600)
        path.unlink()


def _is_real_folder(path: Path) -> bool:
    """Neither a link nor, on Windows, a junction."""
    status = path.lstat()
    return stat.S_ISDIR(status.st_mode) and not getattr(status, "st_reparse_tag", 0)


def _unlock(folder: Path) -> None:
    if os.stat(folder).st_mode & 0o700 != 0o700:
        os.chmod(folder, 0o700)
