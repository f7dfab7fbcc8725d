"""Source to program, cached by content and compiler."""

import hashlib
import os
import re
import shlex
import shutil
from pathlib import Path

from gridjudge.core.errors import Error
from gridjudge.core.source import MIB
from gridjudge.run.languages import CPP, JAVA, PYTHON, Language, ToolchainError, toolchain
from gridjudge.run.runner import SIZES, Limits, Program, empty
from gridjudge.run.sandbox import installation
from gridjudge.run.sources import Source
from gridjudge.run.workshop import Workshop

_LIMITS = Limits(seconds=120, memory=4096 * MIB, output=256 * MIB)
_SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")
_STANDARD = ".standard"
_LITTER = (_STANDARD, ".cache", ".config", "Library")  # what tools leave in their home
# GCC's catch-all header, for compilers that lack it.
_EVERYTHING = (
    "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio "
    "cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map "
    "memory numeric queue random set sstream stack string tuple unordered_map unordered_set "
    "utility vector"
)


class CompileError(Error):
    """Holds the compiler's message."""


def build(workshop: Workshop, source: Source) -> Program:
    try:
        return _built(workshop, source)
    except CompileError as error:
        language = source.language
        if language.too_new and re.search(language.too_new, str(error)):
            tool = toolchain(language)[0]
            raise ToolchainError(
                f"{tool} seems too old for this code; update it.\n{error}"
            ) from None
        if language.self_test:
            self_test(workshop, language)  # blame the source only if the tools work
        raise


def self_test(workshop: Workshop, language: Language) -> None:
    main = "main" + (language.suffixes or PYTHON.suffixes)[0]
    try:
        program = _built(
            workshop, Source(Path(main), language, {main: language.self_test.encode()}, main)
        )
    except CompileError as error:
        trouble = str(error)
    else:
        with workshop.runner(program) as runner:
            outcome = runner.run(b"21\n", Limits(seconds=10), fresh=True)
        if outcome.stdout.split() == [b"42"]:
            return
        trouble = outcome.stderr or outcome.detail
    said = trouble.strip().partition("\n")[0]
    raise ToolchainError(
        f"{toolchain(language)[0]} fails its self-test ({said}): install {language.install}"
    )


def _built(workshop: Workshop, source: Source) -> Program:
    language, tools = source.language, toolchain(source.language)
    path = os.pathsep.join([*(str(tool.parent) for tool in tools), *_SYSTEM_PATH])
    visible = frozenset(path for tool in tools for path in installation(tool))
    compiler = Program(language.name, (), {"PATH": path, **dict(language.env)}, visible)
    compiler = compiler._replace(aliases=((source.main, source.path.name),))
    standards = list(dict.fromkeys(filter(None, [source.standard, *language.standards]))) or [""]

    identity = [
        (str(tool.resolve()), tool.stat().st_size, tool.stat().st_mtime_ns) for tool in tools
    ]
    recipe = language.build, language.env, standards, source.optimise, source.main, identity
    digest = hashlib.sha256(repr(recipe).encode())
    for name, content in sorted(source.files.items()):
        digest.update(repr((name, len(content))).encode() + content)
    folder = workshop.cache / digest.hexdigest()[:32]
    if not (folder / _STANDARD).exists():
        _compile(workshop, source, compiler, standards, folder)

    standard = (folder / _STANDARD).read_text()
    entry = _main_class(folder / "classes", source) if language is JAVA else ""
    return compiler._replace(
        command=_command(language.run, source, dir=str(folder), entry=entry),
        visible=visible | {folder},
        script=folder / source.main if language is PYTHON else None,
        notes=(f"It builds as {standard}, but not as {standards[0]}.",)
        * (standard != standards[0]),
        aliases=((f"{folder}/", ""), *compiler.aliases),
    )


def _command(template: str, source: Source, **values: str) -> tuple[str, ...]:
    values |= {"main": source.main, "optimise": source.optimise}
    values |= {limit: f"{{{limit}}}" for limit in SIZES}  # the runner fills these in
    sources = [
        f"./{name}" for name in source.files if Path(name).suffix in source.language.suffixes
    ]
    words: list[str] = []
    for word in shlex.split(template):
        words += (
            sources if word == "{sources}" else [word.format(*toolchain(source.language), **values)]
        )
    return tuple(words)


def _compile(
    workshop: Workshop, source: Source, compiler: Program, standards: list[str], folder: Path
) -> None:
    files, messages = dict(source.files), []
    if source.language is CPP:
        headers = "".join(f"#include <{name}>\n" for name in _EVERYTHING.split())
        files["fallback/bits/stdc++.h"] = headers.encode()
    with workshop.runner(compiler) as runner:
        for standard in standards:
            command = _command(source.language.build, source, std=standard)
            outcome = runner.run(b"", _LIMITS, files=files, command=command)
            if not outcome.verdict:
                _keep(runner.scratch, folder, standard)
                return
            if outcome.verdict != "RE":
                raise CompileError(f"the build was stopped: {outcome.detail}")
            messages.append(outcome.stderr + outcome.stdout.decode(errors="replace"))
    raise CompileError(messages[0].replace("./", "").strip() or outcome.detail)


def _keep(scratch: Path, folder: Path, standard: str) -> None:
    """Puts a build into the cache in one step, since others may be building the same."""
    draft = folder.with_name(f"{folder.name}.{os.urandom(4).hex()}")
    shutil.copytree(
        scratch, draft, symlinks=True, ignore=lambda at, _: _LITTER * (at == str(scratch))
    )
    (draft / _STANDARD).write_text(standard)
    try:
        draft.rename(folder)
    except OSError:
        empty(draft)
        draft.rmdir()


def _main_class(classes: Path, source: Source) -> str:
    mains = [
        path.relative_to(classes).with_suffix("")
        for path in sorted(classes.rglob("*.class"))
        if b"\x01\x00\x04main" in path.read_bytes()  # the name, as a constant of the class
    ]
    if not mains:
        raise CompileError("no class has a method `public static void main(String[] args)`")
    return ".".join(min(mains, key=lambda name: name.name != Path(source.main).stem).parts)
