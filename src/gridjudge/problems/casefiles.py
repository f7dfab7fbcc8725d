"""Folders of inputs and answers."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from gridjudge.core.errors import UsageError
from gridjudge.core.source import MIB, wide_encoding
from gridjudge.problems.problem import Case

LARGEST_CASE = 256 * MIB


class CaseFile(NamedTuple):
    name: str
    path: Path
    answer: bytes | None


def find_cases(folder: Path, named_answers: bool = False) -> list[CaseFile]:
    """NAME.in with NAME.out or NAME.ans; with `named_answers`, NAME.ANSWER too."""
    if not folder.is_dir():
        raise UsageError(f"{folder}: no such folder")
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and not f.endswith(".files"))
        prefix, present = os.path.relpath(parent, folder) + "/", set(names)
        for name in sorted(name for name in names if name[0] != "."):
            stem, _, suffix = name.rpartition(".")
            if suffix == "in":
                partner = next((n for n in (f"{stem}.ans", f"{stem}.out") if n in present), None)
                answer = read_case_file(Path(parent, partner)) if partner else None
                found.append(CaseFile(prefix.removeprefix("./") + stem, Path(parent, name), answer))
            elif named_answers and stem and suffix.isascii() and suffix.isdigit():
                path, answer = Path(parent, name), f"{suffix}\n".encode()
                found.append(CaseFile(prefix.removeprefix("./") + name, path, answer))
    return found


def read_case_file(path: Path) -> bytes:
    """The file in the clean form, whichever editor saved it: UTF-8 with LF."""
    if not path.is_file():
        raise UsageError(f"{path}: not a file that can be read")
    if path.stat().st_size > LARGEST_CASE:
        raise UsageError(f"{path}: a case is {LARGEST_CASE // MIB} MiB at most")
    data = path.read_bytes()
    if encoding := wide_encoding(data[:4]):
        data = data.decode(encoding, "replace").encode()
    return re.sub(rb"\r\n?", b"\n", data.removeprefix(b"\xef\xbb\xbf"))


def smallest_first(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: len(case.input))
