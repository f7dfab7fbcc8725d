"""A command line as a program."""

import glob
import os
import re
import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path

from gridjudge.core.errors import UsageError
from gridjudge.run.languages import language_of
from gridjudge.run.runner import Program
from gridjudge.run.sandbox import installation
from gridjudge.run.workshop import PACKAGE

SANDBOX_HINT = (
    "In the sandbox a command sees only the files that it names, and can write none of them. "
    "If that is the trouble, name more or use --sandbox off."
)
# How version managers choose an interpreter.
_VERSION_FILES = (".python-version", ".ruby-version", ".node-version", ".tool-versions")
_VERSION_VARIABLES = ("PYENV_VERSION", "RBENV_VERSION")


def from_command(line: str) -> Program:
    try:
        words = shlex.split(line) or [""]
    except ValueError as error:
        raise UsageError(f"--cmd: {error}") from None
    command: tuple[str, ...] = ("/bin/sh", "-c", line)
    if "=" not in words[0] and not any(sign in line for sign in "|&;<>()$`*?~\n"):
        if not (program := shutil.which(words[0])):
            cause = "is not executable" if os.path.isfile(words[0]) else "is no such program"
            raise UsageError(f"--cmd: {words[0]!r} {cause}")
        for word in words[1:]:
            if (
                re.fullmatch(r"[\w./][\w./-]*", word)
                and language_of(Path(word))
                and not os.path.exists(word)
            ):
                raise UsageError(f"--cmd: {word}: no such file")
        command = (program, *words[1:])

    here = Path.cwd()
    visible = {
        PACKAGE,
        *(folder / name for folder in (here, *here.parents) for name in _VERSION_FILES),
    }
    visible.update(path for word in words for path in _named_by(word))
    env = {name: os.environ[name] for name in ("PATH", *_VERSION_VARIABLES) if name in os.environ}
    return Program("command", command, env, frozenset(visible), cwd=here)


def _named_by(word: str) -> Iterator[Path]:
    """The programs, files and folders in a word, which may be a class path or a whole script."""
    for part in {word, *re.split(r"""[\s=:|&;<>()'"]+""", word)} - {""}:
        name = os.path.expanduser(re.sub(r"\$\{?PWD\}?", ".", part))
        if program := shutil.which(name):
            yield from _with_interpreter(Path(os.path.abspath(program)))
            continue
        # `java Main` and `python3 -m main` name their files without the extension.
        stem = glob.escape(name)
        for pattern in stem, name, f"{stem}.py", f"{stem}.class", f"{stem}$*.class":
            for path in map(os.path.abspath, glob.glob(pattern)):
                if path != "/" and Path(path).parts[1] not in ("dev", "proc"):
                    yield from (Path(path), Path(path).resolve())


def _with_interpreter(program: Path) -> set[Path]:
    needed = installation(program)
    if os.access(program, os.R_OK):
        with program.open("rb") as file:
            first_line = file.readline(300)
        for word in first_line[2:].split() if first_line.startswith(b"#!") else ():
            if found := shutil.which(os.fsdecode(word)):
                needed |= installation(Path(found))
    return needed
