"""What differs between Linux, macOS and Windows, outside the back ends."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

IS_WINDOWS = sys.platform == "win32"
IS_MACOS = sys.platform == "darwin"
EXECUTABLE = "program.exe" if IS_WINDOWS else "program"
DEEP_STACK = 512 << 20
"""For a linker. Only on Linux can a limit, set at the start, give a deep stack."""
_LONGEST_PLAIN_PATH = 240
_OPEN_MAX = 10_240
_M_MMAP_THRESHOLD = -3
_LEAST_MAPPED = 512 << 10


def allow_many_files() -> None:
    """macOS starts a process with 256, and each waiting runner holds a few."""
    if sys.platform == "darwin":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_MAX)), hard))


def give_back_large_blocks() -> None:
    """Once glibc has seen a large text freed, it keeps all such blocks, in each thread's heap."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError, OSError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LEAST_MAPPED)


def with_unix_line_ends(data: bytes) -> bytes:
    """Windows' libraries turn each line break that a program prints into CRLF."""
    return data.replace(b"\r\n", b"\n") if IS_WINDOWS else data


def reachable(path: Path) -> Path:
    """In a form that Windows can open at any length, whatever its settings."""
    if not IS_WINDOWS or len(full := os.path.abspath(path)) < _LONGEST_PLAIN_PATH:
        return path
    return Path(extended(full))


def extended(full: str) -> str:
    if full.startswith("\\\\?\\"):
        return full
    return f"\\\\?\\UNC{full[1:]}" if full.startswith("\\\\") else f"\\\\?\\{full}"


def command_line(words: Sequence[str]) -> str:
    """To be pasted into the user's shell."""
    if not IS_WINDOWS:
        return shlex.join(words)
    return " ".join(map(_for_windows, words))


def _for_windows(word: str) -> str:
    quoted = subprocess.list2cmdline([word])
    has_signs = any(sign in word for sign in "&|<>^(),;'{}@#")
    return f'"{quoted}"' if has_signs and not quoted.startswith('"') else quoted


def words_of(line: str) -> list[str]:
    """Raises ValueError. On Windows a backslash is part of a path, and escapes nothing."""
    return shlex.split(line.replace("\\", "\\\\") if IS_WINDOWS else line)
