"""What C and C++ share: their compilers' options."""

import os
import re
import subprocess
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType

from gridjudge.languages.base import Build, Language, Sign, Source, file_arguments
from gridjudge.languages.native.headers import HEADER_SUFFIXES, HeaderSearch
from gridjudge.model.messages import Message
from gridjudge.model.topics import Note
from gridjudge.sandbox.program import Memory
from gridjudge.storage.system import DEEP_STACK, EXECUTABLE, IS_MACOS, IS_WINDOWS

# With no DLL to find, a deep stack, and a printf that knows %lld and %Lf.
MINGW_OPTIONS = ("-static", f"-Wl,--stack,{DEEP_STACK}", "-D__USE_MINGW_ANSI_STDIO=1")
PRELUDE = "prelude.h"
LIBRARY = "library.o"
_HOMEBREW_VERSIONS = range(20, 10, -1)
_ZERO_LOCALS = "-ftrivial-auto-var-init=zero"
_NOT_FOUND = r"fatal error: '?([^\s:']+)'?(?::| file)"
# By the start of a header's name.
_LIBRARIES = {
    "boost/": ("Boost", "Debian: libboost-dev; Homebrew: boost"),
    "gmp": ("GMP", "Debian: libgmp-dev; Homebrew: gmp"),
    "atcoder/": (
        Message("the AtCoder Library"),
        Message("github.com/atcoder/ac-library, with --include"),
    ),
    "testlib.h": ("testlib.h", Message("github.com/MikeMirzayanov/testlib, with --include")),
}


def gcc_first(name: str, others: str) -> str:
    """On macOS `g++` is Clang, and Homebrew's GCC, which the sites use too, has its version on."""
    versions = [f"{name}-{version}" for version in _HOMEBREW_VERSIONS] if IS_MACOS else []
    return "|".join([*versions, name, others])


@cache
def _accepts(compiler: str, language: str, option: str) -> bool:
    option = option.replace("-Wno-", "-W")  # GCC takes any "no-", and complains of it later
    probe = [compiler, "-Werror", option, "-E", "-x", language, os.devnull]
    return subprocess.run(probe, capture_output=True).returncode == 0


@cache
def has_library(compiler: str, name: str) -> bool:
    probe = [compiler, f"-print-file-name={name}"]
    return subprocess.run(probe, capture_output=True).stdout.startswith(b"/")


class CFamily(Language):
    has_sanitizers = True
    takes_flags = True
    libraries: tuple[str, ...] = ()
    lenient: tuple[str, ...] = ()
    """Options, each for the compilers that know it, that allow what the sites' older GCC does."""
    threads: tuple[str, ...] = ()
    env = MappingProxyType({"ASAN_OPTIONS": "detect_leaks=0"})  # for --flags; a leak is no fault
    signs = (
        Sign(
            r"(?i)\b(windows\.h|conio\.h|stdafx\.h|pch\.h|crtdbg\.h|scanf_s|printf_s|_getch)\b",
            Note.MICROSOFT_ONLY,
        ),
        Sign(_NOT_FOUND, Note.MISSING_HEADER),
    )

    def options(self, source: Source, standard: str) -> list[str]:
        """Those that decide what the code means, and how it is compiled."""
        options = [f"-std={standard}", "-O2" if source.is_optimised else "-Og", *self.threads]
        if not any(flag.startswith("-W") for flag in source.flags):
            options.append("-w")
        options += [f"-D{name}" for name in source.defines]
        wanted = [*self.lenient, _ZERO_LOCALS] if source.zeroes_locals else self.lenient
        language = "c++" if "++" in standard else "c"
        options += [option for option in wanted if _accepts(self.toolchain[0], language, option)]
        return options + [flag for flag in source.flags if not flag.startswith("-l")]

    def build_command(self, source: Source, standard: str) -> list[str]:
        command = [self.toolchain[0], *self.options(source, standard)]
        if source.prelude:
            header, *libraries = source.prelude
            command += ["-include", str(header / PRELUDE)]
            # First, so that its variables are set up before the program's own.
            command += [str(library / LIBRARY) for library in libraries]
        if not source.is_optimised:
            command += self._hasty_options(source)
        command += ["-I.", "-idirafter", "fallback", *file_arguments(source.units)]
        command += ["-o", EXECUTABLE, *self.libraries]
        command += [flag for flag in source.flags if flag.startswith("-l")]
        if IS_MACOS:
            command.append(f"-Wl,-stack_size,{DEEP_STACK:#x}")
        if IS_WINDOWS:
            command += MINGW_OPTIONS
        return command

    def _hasty_options(self, source: Source) -> list[str]:
        """For a program that is built with testlib, where the build costs more than the runs."""
        compiler, options = self.toolchain[0], []
        is_whole = len(source.units) == 1 and len(source.prelude) < 2
        if is_whole and _accepts(compiler, "c", "-fwhole-program"):
            options.append("-fwhole-program")  # so that most of testlib is never compiled
        if not source.prelude:
            return options
        # If either of these fails, the build is made again without its prelude.
        if Path(compiler).with_name("ld.gold").exists():
            options.append("-fuse-ld=gold")  # which links in half the time
        if all(has_library(compiler, name) for name in ("libc.a", "libstdc++.a")):
            options.append("-static")  # it is started thousands of times, a third sooner
        return options

    def rewritten(self, source: Source) -> Mapping[str, bytes]:
        if not IS_WINDOWS:
            return {}
        from gridjudge.languages.native import longs

        # testlib provides for both widths, and other files may be data.
        code = [name for name in source.files if name.endswith(HEADER_SUFFIXES)]
        code += [source.main, *source.units]
        own = [name for name in code if not name.endswith(("testlib.h", "stdc++.h", ".o"))]
        return {name: longs.widened(source.files[name]) for name in own}

    def run_command(self, build: Build, memory: Memory) -> list[str]:
        return [str(build.folder / EXECUTABLE)]

    def complete(self, source: Source, includes: Sequence[Path]) -> Source:
        return source._replace(files=HeaderSearch(source, includes).gather())

    def hints_for_source(self, source: Source, message: str) -> list[Message]:
        if missing := re.search(_NOT_FOUND, message):
            for start, (name, install) in _LIBRARIES.items():
                if missing[1].startswith(start):
                    return [Note.MISSING_LIBRARY(name=name, install=install)]
        return []
