"""Folders of inputs and answers. Whatever looks like a case, and is not run, gets a warning."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gridjudge.model.case import Case, Stored
from gridjudge.model.errors import FileError, UsageError
from gridjudge.model.long_text import BLOCK, AnyText
from gridjudge.model.messages import Message, verbatim
from gridjudge.model.topics import Notice
from gridjudge.model.units import MIB
from gridjudge.problem.formats.links import followed
from gridjudge.storage import folders, reads
from gridjudge.storage.spilling import blocks_of_file, spilled
from gridjudge.storage.system import reachable
from gridjudge.storage.text import encoding_of

Warn = Callable[[Message], None]
LARGEST_CASE = 256 * MIB
ANSWER_SUFFIXES = (".ans", ".out")
_KEPT_AS_BYTES = ("utf-8", "cp949", "latin-1")
_CASE_WORD = re.compile(
    r"(?i)(?<![a-z])(?:in|inp|input|out|output|ans|answer|expected|sample|test|case)s?(?![a-z])"
    r"|(?:^|/)\d+(?:\.\w+)?$"
)
_DATA_SUFFIX = re.compile(r"(?i)|\.(?:txt|dat|inp|input|output|a|sol|ok|expected|zip|\d+)")


class CaseFile(NamedTuple):
    name: str
    input: Path
    answer: Path | None

    def case(self) -> Case:
        """Its files are read each time that they are needed."""
        given = followed(self.input)
        answer = followed(self.answer) if self.answer else None
        stored_input = Stored(_checked_size(given), partial(_read_input, given, answer))
        if answer is None:
            return Case(self.name, stored_input)
        size = _checked_size(answer)
        read = _read_long_answer if size > BLOCK else read_answer
        return Case(self.name, stored_input, Stored(size, partial(read, answer)))


def files_under(folder: Path, warn: Warn) -> list[Path]:
    def pass_over(path: Path, error: OSError) -> None:
        warn(Notice.UNREADABLE_FOLDER(path=str(path)[:200], reason=error.strerror))

    found = []
    for path in folders.walk(folder, lambda inner: inner.suffix != ".files", pass_over):
        try:
            reads.file_type(path)
            found.append(path)
        except OSError as error:  # a broken link, which may have led to cases
            pass_over(path, error)
    return found


def pair_strictly(files: Sequence[Path], folder: Path, warn: Warn) -> list[CaseFile]:
    """For a format that says how its cases are named."""
    cases, others = pair_by_suffix(files, folder, warn)
    warn_of_leftovers(others, folder, warn)
    return cases


def pair_by_suffix(
    files: Sequence[Path], folder: Path, warn: Warn
) -> tuple[list[CaseFile], list[Path]]:
    """NAME.in with NAME.ans or NAME.out, in any letter case; and the files that are left."""
    answers: dict[str, list[Path]] = {}
    for suffix in ANSWER_SUFFIXES:
        for path in files:
            if path.suffix.lower() == suffix:
                answers.setdefault(_stem(path), []).append(path)
    by_lower_stem = {stem.lower(): stem for stem in answers}

    cases = []
    taken: set[Path] = set()
    inputs = [path for path in files if path.suffix.lower() == ".in"]
    stems = set(map(_stem, inputs))
    for path in inputs:
        stem = _stem(path)
        name = "/".join(path.parts[len(folder.parts) :])[: -len(".in")]
        alike = by_lower_stem.get(stem.lower(), stem)
        # `A.out` goes with `a.in`, unless there is an `A.in` too.
        mates = answers.pop(stem if alike in stems else alike, [])
        cases.append(CaseFile(name, path, preferred_answer(mates, warn) if mates else None))
        taken.update([path, *mates])
    return cases, [path for path in files if path not in taken]


def preferred_answer(answers: Sequence[Path], warn: Warn) -> Path:
    """The first, with a warning for each other that differs from it."""
    for other in answers[1:]:
        if read_answer(other) != read_answer(answers[0]):
            warn(Notice.TWO_ANSWERS(used=str(answers[0]), unused=str(other)))
    return answers[0]


def warn_of_leftovers(files: Sequence[Path], folder: Path, warn: Warn) -> None:
    # `a.out` is what a compiler leaves.
    orphans = [path for path in files if path.suffix.lower() in ANSWER_SUFFIXES]
    orphans = [path for path in orphans if path.name != "a.out"]
    if orphans:
        warn(Notice.NO_INPUT(names=names_of(orphans, folder)))
    if strays := oddly_named(files, folder):
        warn(Notice.UNKNOWN_CASE_NAMES(names=names_of(strays, folder)))


def _stem(path: Path) -> str:
    return str(path).removesuffix(path.suffix)


def oddly_named(files: Iterable[Path], folder: Path) -> list[Path]:
    """Files such as `test1.txt` or `out/3`, which look like a part of some case."""
    data = [path for path in files if _DATA_SUFFIX.fullmatch(path.suffix)]
    return [path for path in data if _CASE_WORD.search(path.relative_to(folder).as_posix())]


def warn_of_inputs(files: Iterable[Path], folder: Path, used: list[str], warn: Warn) -> None:
    """For files outside the `used` folders, where the format looks for no cases."""
    if inputs := [path for path in files if path.suffix.lower() == ".in"]:
        warn(Notice.CASES_ELSEWHERE(folders=used, names=names_of(inputs, folder)))


def names_of(paths: Iterable[Path], folder: Path) -> list[str]:
    return [path.relative_to(folder).as_posix() for path in paths]


def read_case_file(path: Path) -> bytes:
    _checked_size(path)
    try:
        return cleaned(reads.content(path))
    except OSError as error:
        raise FileError(path, verbatim(error.strerror or str(error))) from None


def cleaned(data: bytes) -> bytes:
    """The clean form, whichever editor saved it: no byte order mark, and LF."""
    if (encoding := encoding_of(data)) not in _KEPT_AS_BYTES:
        data = data.decode(encoding).encode()
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data


def with_last_newline(data: bytes) -> bytes:
    """Sites end an input with one, and solutions count on that. Many editors do not."""
    return data + b"\n" if data and not data.endswith(b"\n") else data


def read_answer(path: Path) -> bytes:
    """Solutions print UTF-8, so an answer that Korean Windows saved is turned into that."""
    data = read_case_file(path)
    return data.decode("cp949").encode() if encoding_of(data) == "cp949" else data


def _read_long_answer(path: Path) -> AnyText:
    """One in ASCII can be cleaned a block at a time."""
    with suppress(OSError):  # `read_answer` names the cause
        reads.content_digest(path)  # for a caller who records what is read
        with reachable(path).open("rb") as file:
            if all(block.isascii() and b"\0" not in block for block in blocks_of_file(file)):
                file.seek(0)
                return spilled(map(cleaned, blocks_of_file(file)))
    return read_answer(path)


def _read_input(path: Path, answer: Path | None) -> bytes:
    """An input keeps its bytes, unless its answer shows that both are text in CP949."""
    data = read_case_file(path)
    if answer and encoding_of(data) == "cp949" == encoding_of(read_case_file(answer)):
        data = data.decode("cp949").encode()
    return with_last_newline(data)


def _checked_size(path: Path) -> int:
    try:
        size = reads.size(path)
    except OSError:
        raise UsageError("{path}: not a file that can be read", path=path) from None
    if size > LARGEST_CASE:
        raise UsageError("{path}: a case is {mib} MiB at most", path=path, mib=LARGEST_CASE // MIB)
    return size
