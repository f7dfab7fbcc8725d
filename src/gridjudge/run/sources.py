"""Source files as people have them, to copies that a compiler takes. The originals stay as is."""

import codecs
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gridjudge.core.errors import UsageError
from gridjudge.core.source import MIB, wide_encoding
from gridjudge.run.languages import (
    CPP,
    JAVA,
    LANGUAGES,
    PYPY,
    PYTHON,
    SCRIPTS,
    C,
    Language,
    language_of,
)

LARGEST_SOURCE = 8 * MIB
_NOT_SOLUTIONS = ("node_modules", "__pycache__", "site-packages")
_HEADERS = (".h", ".hh", ".hpp", ".hxx", ".inc")
_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*[<"]([^<>"\n]+)[>"]', re.MULTILINE)
_DECLARED_ENCODING = re.compile(rb"\A(?:.*\n)?[ \t]*#.*coding[:=]")
_COMMENT_OR_STRING = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
_PUBLIC_TYPE = re.compile(r"[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\w$]+)")
_DATA_FILE = re.compile(
    rb"""(["'])([^"'\n]*\.(?:txt|in|inp|dat|out))\1"""
    rb"""|(?:(?<=open\()|(?<=Stream\()|(?<=Reader\()|(?<=File\())(["'])(?!/dev/)([^"'\n]+)\3""",
    re.IGNORECASE,
)
_TEST_DATA = re.compile(rb"(?i)(?:input|output|sample|/in|/out|\d)[^/]*\.txt$|\.in$|/input$")
_WRITES = re.compile(
    rb"""["']w[bt+]?["']|stdout|Writer|Output|ofstream|setOut|write|Create|output|\.out\b"""
)


class Source(NamedTuple):
    path: Path
    language: Language
    files: Mapping[str, bytes]
    main: str
    standard: str = ""
    """The language standard to try first."""
    optimise: str = "-O2"


def find_solutions(paths: Iterable[str | Path]) -> list[Path]:
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise UsageError(f"{path}: no such file or folder")
        for file in _sources_in(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _sources_in(folder: Path) -> list[Path]:
    files = []
    for parent, folders, names in os.walk(folder):
        is_environment = "pyvenv.cfg" in names
        folders[:] = [
            f for f in folders if f[0] != "." and f not in _NOT_SOLUTIONS and not is_environment
        ]
        paths = (Path(parent, name) for name in names if name[0] != "." and name != "__init__.py")
        files += [path for path in paths if language_of(path) and path.is_file()]
    return sorted(files)


def read_source(path: Path, includes: Sequence[Path] = (), pypy: bool = False) -> Source:
    if not path.is_file():
        raise UsageError(f"{path}: no such file")
    if not (language := language_of(path)):
        known = " ".join(each.suffixes[0] for each in LANGUAGES if each.suffixes)
        raise UsageError(f"{path}: not a source file in a known language ({known})")
    if path.stat().st_size > LARGEST_SOURCE:
        raise UsageError(f"{path}: a source file is {LARGEST_SOURCE // MIB} MiB at most")
    code = _in_utf8(path.read_bytes(), language)
    main = "main" + (path.suffix if path.suffix in (".mjs", ".cjs") else language.suffixes[0])
    if language is JAVA:
        main = f"{_public_class(code.decode(errors='replace')) or 'Main'}.java"
    files = {main: code}
    if language in (C, CPP):
        add_headers(files, path.parent, includes)
    return Source(path, PYPY if pypy and language is PYTHON else language, files, main)


def read_folder_source(folder: Path, includes: Sequence[Path] = (), pypy: bool = False) -> Source:
    """One program in several files, or with `build` and `run` scripts of its own."""
    files = files_in(folder)
    if "build" in files or "run" in files:
        return Source(folder, SCRIPTS, files, "run")
    names = [name for name in files if language_of(Path(name))]
    mains = [name for name in names if Path(name).stem.strip("_").lower() == "main"]
    if len({language_of(Path(name)) for name in names}) != 1:
        raise UsageError(f"{folder} is a folder, and not one program in one language")
    source = read_source(folder / (mains or names)[0], includes, pypy)
    if not names[1:]:
        return source._replace(
            path=folder,
            files={n: c for n, c in files.items() if n != names[0]} | dict(source.files),
        )
    if not mains and source.language not in (C, CPP, JAVA):
        raise UsageError(f"{folder} is a folder, and holds no main file")
    add_headers(files, folder, includes)
    return source._replace(path=folder, files=files, main=(mains or names)[0])


def files_in(folder: Path) -> dict[str, bytes]:
    paths = [p for p in sorted(folder.rglob("[!.]*")) if p.is_file() and p.suffix != ".pyc"]
    if sum(path.stat().st_size for path in paths) > 8 * LARGEST_SOURCE:
        raise UsageError(f"{folder} holds more than the limit of {8 * LARGEST_SOURCE // MIB} MiB")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _in_utf8(code: bytes, language: Language) -> bytes:
    if encoding := wide_encoding(code[:4]):
        return code.decode(encoding, "replace").encode()
    code = code.removeprefix(codecs.BOM_UTF8)
    if language in (C, CPP) or (language is PYTHON and _DECLARED_ENCODING.match(code)):
        return code
    for encoding in "utf-8", "cp949":
        try:
            return code.decode(encoding).encode()
        except UnicodeDecodeError:
            continue
    return code.decode("latin-1").encode()


def _public_class(code: str) -> str | None:
    depth = 0
    for match in _PUBLIC_TYPE.finditer(_COMMENT_OR_STRING.sub(" ", code)):
        if match[1] and not depth:
            return match[1][:200]
        depth += {"{": 1, "}": -1}.get(match[0], 0)
    return None


def add_headers(files: dict[str, bytes], beside: Path, includes: Sequence[Path]) -> None:
    """Copies in the local headers, so that a build sees nothing else and its key covers them."""
    unread = list(files)
    while unread:
        includer = unread.pop()
        for name in map(os.fsdecode, _INCLUDE.findall(files[includer])):
            folders = [beside, *includes] if name.endswith(_HEADERS) else includes
            for place in os.path.normpath(Path(includer).parent / name), os.path.normpath(name):
                found = (folder / place for folder in folders if os.path.isfile(folder / place))
                if place not in files and place[0] not in "./" and (header := next(found, None)):
                    files[place] = header.read_bytes()
                    unread.append(place)


def redirected(source: Source) -> tuple[Source, list[str]] | None:
    """The source with the data files that it names swapped for the standard streams."""
    names: list[str] = []

    def swap(line: bytes) -> bytes:
        def stream(match: re.Match[bytes]) -> bytes:
            quote, name = match[1] or match[3], match[2] or match[4]
            call = (
                re.split(rb"[,;]", line[: match.start()])[-1]
                + line[match.start() :].partition(b")")[0]
            )
            if name.startswith(b"/") and not _TEST_DATA.search(name):
                return match[0]
            names.append(name.decode(errors="replace"))
            return quote + (b"/dev/stdout" if _WRITES.search(call) else b"/dev/stdin") + quote

        is_comment = line.lstrip().startswith((b"#", b"//")) and b"#define" not in line
        return line if is_comment or len(line) > 2000 else _DATA_FILE.sub(stream, line)

    code = b"\n".join(map(swap, source.files[source.main].split(b"\n")))
    return (source._replace(files={**source.files, source.main: code}), names) if names else None
