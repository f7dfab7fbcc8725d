"""From a source to a program, cached by content and compiler."""

import json
import os
import re
import shutil
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NoReturn

from gridjudge.languages.base import (
    Build,
    CompileError,
    Executable,
    Language,
    Prelude,
    Source,
    ToolchainError,
    in_authors_names,
)
from gridjudge.languages.datafiles import with_files_for_devices
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.limits import Limits
from gridjudge.model.messages import Message, Topic
from gridjudge.model.topics import Note
from gridjudge.model.units import MIB
from gridjudge.model.verdict import Verdict
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.confinement import installation
from gridjudge.sandbox.executor import Rigour
from gridjudge.sandbox.job import Job
from gridjudge.sandbox.machine import Scope
from gridjudge.storage import folders
from gridjudge.storage.cache import key_of
from gridjudge.storage.system import IS_WINDOWS

REOPENS_STDOUT = re.compile(rb"/dev/stdout|/dev/fd/1\b|/proc/self/fd/1\b")
_LIMITS = Limits(memory=4096 * MIB, output=256 * MIB)
_SYSTEM_PATH = os.get_exec_path() if IS_WINDOWS else ["/usr/local/bin", "/usr/bin", "/bin"]
_ONLY_STANDARD = Topic("It builds only as {standard}.")
_RECORD = ".build"
_LEAST_FREE_SPACE = 4 * MIB
_USES_THAT_PAY = 4
"""A prelude takes as long to build as it saves in so many builds."""


def build(scope: Scope, source: Source) -> Executable:
    """Raises CompileError only if the source is to blame."""
    source = _suited(source)
    language = source.language
    language.check(source)
    if IS_WINDOWS:
        source = with_files_for_devices(source)
    try:
        return _with_host(scope, _cached_build(scope, source))
    except CompileError as error:
        if source.is_experiment:
            raise
        if _files_to_compile(source) != source.files:
            _refuse_as_written(scope, source)
        from gridjudge.languages import functions  # slow to import

        if functions.is_drivers_fault(source, str(error)):
            raise CannotJudgeError(
                "the code that calls it does not build", details=str(error)
            ) from None
        if language.is_too_new(source, str(error)):
            raise ToolchainError(
                "{toolchain} seems too old for this code; update it.\n{error}",
                toolchain=language.toolchain[0],
                error=error,
            ) from None
        if language.self_test:
            self_test(scope, language)
        if source.flags:
            _test_flags(scope, language, source.flags)
        raise


def _suited(source: Source) -> Source:
    return source._replace(language=source.language.suited_to(source))


def _files_to_compile(source: Source) -> Mapping[str, bytes]:
    if source.is_as_written:
        return source.files
    return {**source.files, **source.language.rewritten(source)}


def _refuse_as_written(scope: Scope, source: Source) -> NoReturn:
    """For a rewritten source that does not build, which may be our fault and not its author's."""
    build(scope, source._replace(is_as_written=True))
    raise ToolchainError("it builds here only in a way that could give other answers than the site")


def self_test(scope: Scope, language: Language) -> None:
    """Raises ToolchainError unless the language's tools work."""
    try:
        program = _cached_build(scope, _least_source(language))
    except CompileError as error:
        trouble = str(error)
    else:
        with scope.executor(program) as executor:
            outcome = executor.run(Job(b"21\n", Limits(seconds=10)), Rigour.FRESH)
        if outcome.measured.stdout.split() == [b"42"]:
            return
        trouble = _complaint(outcome)
    first_line = trouble.strip().partition("\n")[0]
    raise ToolchainError(
        "{toolchain} fails its self-test ({first_line}): install {install}",
        toolchain=language.toolchain[0],
        first_line=first_line,
        install=language.install,
    )


def _least_source(language: Language) -> Source:
    code = language.self_test.encode()
    main = language.main_name(Path(), code)
    return language.complete(Source(Path(main), language, {main: code}, main, (main,)), [])


def _test_flags(scope: Scope, language: Language, flags: tuple[str, ...]) -> None:
    try:
        _cached_build(scope, _least_source(language)._replace(flags=flags))
    except CompileError as error:
        first_line = str(error).partition("\n")[0]
        raise ToolchainError(
            "the compiler refuses --flags: {first_line}", first_line=first_line
        ) from None


def build_key(source: Source) -> str:
    """Equal for two sources that give the same program."""
    source = _suited(source)
    language = source.language
    parts: list[object] = [dict(language.env), source.main, source.entry, source.defines]
    for tool in language.toolchain:
        status = os.stat(tool)
        parts += [os.path.realpath(tool), status.st_size, status.st_mtime_ns]
    parts += [language.build_command(source, standard) for standard in _standards(source)]
    for name, content in sorted(_files_to_compile(source).items()):
        parts += [name, content]
    return key_of(*parts)


def _standards(source: Source) -> list[str]:
    if source.is_experiment:
        return [source.standard]
    asked_for = [source.standard] if source.standard else []
    return list(dict.fromkeys([*asked_for, *source.language.standards_for(source)]))


def _cached_build(scope: Scope, source: Source) -> Executable:
    key = build_key(source)
    with scope.cache.lock(key):
        folder = scope.cache.find("builds", key) or _store(scope, key, source)
    standard, entry = json.loads((folder / _RECORD).read_text())
    return _program(Build(source, folder, entry, standard))


def _store(scope: Scope, key: str, source: Source) -> Path:
    try:
        made = _compile_on_prelude(scope, source) or _compile(scope, source, _standards(source))
        return scope.cache.store("builds", key, made)
    except OSError as error:
        raise CannotJudgeError("its build could not be stored: {error}", error=error) from None


def built_host(scope: Scope, language: Language) -> Build | None:
    """None if it has none, and on any trouble, which only means that every run is fresh."""
    source = language.host()
    try:
        return _cached_build(scope, source).build if source else None
    except (CompileError, CannotJudgeError):
        return None


def _with_host(scope: Scope, program: Executable) -> Executable:
    assert program.build
    if program.reopens_stdout or not program.language.may_run_warm(program.build):
        return program
    if not (host := built_host(scope, program.language)):
        return program
    return replace(
        program,
        warm_start=program.language.hosted(program.build, host),
        visible=program.visible | {host.folder},
    )


def _compile_on_prelude(scope: Scope, source: Source) -> Path | None:
    """None if it has none, or on any failure: only a plain build may give a verdict."""
    standards = _standards(source)[:1]
    prelude = source.language.prelude(source, standards[0])
    built: tuple[Path, ...] = ()
    try:
        if prelude and (built := _built_prelude(scope, prelude)):
            return _compile(scope, prelude.rest._replace(prelude=built), standards)
    except (CompileError, CannotJudgeError):
        if built and source.is_experiment:
            raise
    return None


def _built_prelude(scope: Scope, prelude: Prelude) -> tuple[Path, ...]:
    """Its folders; none if it has yet to be worth building."""
    parts = {build_key(part): part for part in (prelude.source, prelude.library) if part}
    found = {key: folder for key in parts if (folder := scope.cache.find("builds", key))}
    if len(found) == len(parts):
        return tuple(found.values())
    whole = key_of(*parts)
    uses, lock = scope.cache.tally(whole), scope.cache.lock(whole)
    # Rather than wait for another thread to build it, this build does without.
    if not uses or uses % _USES_THAT_PAY or not lock.acquire(blocking=False):
        return ()
    try:
        return tuple(found.get(key) or _store(scope, key, part) for key, part in parts.items())
    finally:
        lock.release()


def _program(built: Build) -> Executable:
    source, language, standard = built.source, built.source.language, built.standard
    tools = _with_tools(Executable.of(language, partial(language.run_command, built)))
    program = replace(
        tools,
        env={**tools.env, **dict.fromkeys(source.defines, "1")},
        visible=tools.visible | {built.folder},
        build=built,
        built_file=Path(built.main),
        tidy_stderr=partial(in_authors_names, source=source, folder=built.folder),
        named_files=source.named_files,
        reopens_stdout=any(REOPENS_STDOUT.search(source.files[name]) for name in source.units),
    )
    if source.brings_files:
        program = replace(program, working_files=tuple(built.folder.glob("[!.]*")))
    first = _standards(source)[0]
    if standard != first:
        note = Note.OTHER_STANDARD if first else _ONLY_STANDARD
        program = replace(program, notes=(note(standard=standard, first=first),))
    return language.refine(program, built)


def _with_tools(program: Executable) -> Executable:
    tools = [Path(tool) for tool in program.language.toolchain]
    search = [str(tool.parent) for tool in tools] + _SYSTEM_PATH
    return replace(
        program,
        env={"PATH": os.pathsep.join(search), **program.language.env},
        visible=program.visible.union(*map(installation, tools)),
    )


def _compile(scope: Scope, source: Source, standards: list[str]) -> Path:
    """Returns a new folder that holds the build."""
    made = scope.new_folder()
    limits = _LIMITS._replace(seconds=source.seconds_to_build)
    job = Job(limits=limits, files=_files_to_compile(source), collect=partial(_move_all, to=made))
    job = job._replace(keeps_all_stderr=source.is_experiment)
    complaints = []
    for standard in standards:
        folders.empty(made)
        outcome = _run_compiler(scope, source, standard, job)
        if outcome.ended_well:
            entry = source.language.entry_point(source, made)
            (made / _RECORD).write_text(json.dumps([standard, entry]))
            return made
        complaints.append(_complaint(outcome))
        if outcome.verdict is not Verdict.RE:
            raise CompileError(
                Message("the build was stopped: {complaints}", complaints=complaints[-1])
            )

    is_full = shutil.disk_usage(made).free < _LEAST_FREE_SPACE
    folders.remove(made)
    if is_full or re.search(r"(?m)No space left on device'?$", complaints[0]):
        raise CannotJudgeError("the disk that holds {folder} is full", folder=made.parents[2])
    raise CompileError(in_authors_names(complaints[0], source).strip())


def _run_compiler(scope: Scope, source: Source, standard: str, job: Job) -> Outcome:
    if source.is_experiment and (outcome := _run_warm_compiler(scope, source, standard, job)):
        return outcome
    command = source.language.build_command(source, standard)
    compiler = _with_tools(Executable.of(source.language, lambda _: command))
    compiler = replace(compiler, visible=compiler.visible.union(source.prelude))
    with scope.executor(compiler) as executor:
        return executor.run(job, Rigour.FRESH)


def _run_warm_compiler(scope: Scope, source: Source, standard: str, job: Job) -> Outcome | None:
    """None if its language has none."""
    language = source.language
    host = built_host(scope, language)
    warm = host and language.warm_compiler(source, standard, host)
    if not host or not warm:
        return None
    compiler = _with_tools(Executable.of(language, lambda _: language.toolchain[:1]))
    visible = compiler.visible.union([host.folder], source.prelude)
    compiler = replace(compiler, visible=visible, warm_start=warm.start)
    executor = scope.kept_executor(language.name, compiler)
    return executor.run(job._replace(arguments=warm.arguments), Rigour.ROUGH)


def _move_all(folder: Path, to: Path) -> str:
    for path in folder.iterdir():
        path.rename(to / path.name)
    return ""


def _complaint(outcome: Outcome) -> str:
    said = outcome.measured.stderr + outcome.measured.stdout.decode(errors="replace")
    if outcome.cause and (outcome.verdict is not Verdict.RE or not said.strip()):
        return outcome.cause
    return said
