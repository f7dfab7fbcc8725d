"""Folders of results, keyed by the content that they were made from.

An entry appears in one rename, so commands can share the cache. It lists its own files, so one that
has been damaged is simply made again. Past the size limit, the least recently used entries go.
"""

import contextlib
import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from gridjudge.core.decoding import MIB
from gridjudge.core.facts import Fact
from gridjudge.core.messages import Notice
from gridjudge.run import folders

LARGEST_SIZE = 2048 * MIB
MOST_ENTRIES = 10_000
IN_USE_SECONDS = 3600
"""Another command may still be running an entry that was used so recently."""
KINDS = ("builds", "cases")
_MANIFEST = ".manifest"


def key_of(*parts: object) -> str:
    """A part is bytes, or anything with a faithful `repr`."""
    digest = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else ascii(part).encode()
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()[:32]


class Cache:
    def __init__(self, spare: Path, warn: Callable[[Fact], None]) -> None:
        """`spare` takes the entries, for this command only, if the user's cache cannot."""
        self.folder = folders.real(Path(_users_cache()))
        self._spare = spare
        self._warn = warn
        self._has_grown = False
        self._is_readable = self._is_writable = True
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if os.statvfs(self.folder).f_flag & getattr(os, "ST_NOEXEC", 0):
                self._is_readable = self._is_writable = False
                warn(Notice.CACHE_NOEXEC(folder=self.folder))
        except OSError as error:
            self._give_up(error)

    def find(self, kind: str, key: str) -> Path | None:
        roots = [self.folder, self._spare] if self._is_readable else [self._spare]
        for root in roots:
            entry = root / kind / key
            if _is_whole(entry):
                with contextlib.suppress(OSError):
                    os.utime(entry)  # the time of its last use
                return entry
        return None

    def store(self, kind: str, key: str, made: Path) -> Path:
        """Takes over the files in `made`, and returns where they now are."""
        (made / _MANIFEST).write_text(json.dumps(_listing(made)))
        if self._is_writable:
            try:
                self._has_grown = True
                return _install(made, self.folder / kind / key)
            except OSError as error:
                self._give_up(error)
        return _install(made, self._spare / kind / key)

    def _give_up(self, error: OSError) -> None:
        if self._is_writable:
            self._is_writable = False
            reason = error.strerror or "it could not be written"
            self._warn(Notice.CACHE_UNUSABLE(folder=self.folder, reason=reason))

    def prune(self) -> None:
        if not self._has_grown:
            return
        entries = []
        for kind in KINDS:
            for entry in (self.folder / kind).glob("*"):
                with contextlib.suppress(OSError):  # another command may be pruning too
                    entries.append((entry.stat().st_mtime, _size(entry), entry))
        kept_size = 0
        for count, (last_used, size, entry) in enumerate(sorted(entries, reverse=True), 1):
            kept_size += size
            is_over = kept_size > LARGEST_SIZE or count > MOST_ENTRIES
            if is_over and last_used < time.time() - IN_USE_SECONDS:
                _discard(entry)


def _users_cache() -> str:
    if named := os.environ.get("GRIDJUDGE_CACHE"):
        return named
    import platformdirs

    return platformdirs.user_cache_dir("gridjudge")


def _listing(entry: Path) -> dict[str, list[int]]:
    return {
        str(path.relative_to(entry)): _size_and_mode(path)
        for path in entry.rglob("*")
        if path.is_file() and not path.is_symlink()
    }


def _size_and_mode(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_size, status.st_mode & 0o500]


def _is_whole(entry: Path) -> bool:
    try:
        listed = json.loads((entry / _MANIFEST).read_bytes())
        return all(_size_and_mode(entry / name) == listed[name] for name in listed)
    except (OSError, ValueError, TypeError):
        return False


def _size(entry: Path) -> int:
    try:
        listed = json.loads((entry / _MANIFEST).read_bytes())
    except (OSError, ValueError):
        listed = _listing(entry)
    return sum(size for size, _ in listed.values())


def _install(made: Path, entry: Path) -> Path:
    draft = entry.with_name(f"{entry.name}.{os.urandom(4).hex()}")
    try:
        shutil.copytree(made, draft, symlinks=True)
        for _ in range(3):
            if _is_whole(entry):  # another thread or command was quicker
                break
            with contextlib.suppress(OSError):
                draft.rename(entry)
            if not _is_whole(entry):
                _discard(entry)
    finally:
        _discard(draft)
    if not _is_whole(entry):
        raise OSError(0, "what is stored there does not stay as it was")
    folders.remove(made)
    return entry


def _discard(entry: Path) -> None:
    with contextlib.suppress(OSError):
        folders.remove(entry)
