"""The large header that a C++ source begins with, precompiled once for all such sources."""

import os
import re
import sys

from gridjudge.languages.base import Prelude, Source
from gridjudge.languages.native import LIBRARY, PRELUDE, CFamily

# Only comments and system headers may come first: a macro or a pragma could change its meaning.
_BEGINS_WITH = re.compile(
    rb"""
    (?: \s | //[^\n\\]*\n | /\*(?s:.*?)\*/
      | \#[ \t]*include[ \t]*<(?!bits/stdc|testlib)[\w.]+>
    )*+
    \#[ \t]*include[ \t]*[<"](?P<name>bits/stdc\+\+\.h|(?:[\w/]+/)?testlib\.h)[>"]
    """,
    re.VERBOSE,
)
_CATCH_ALL = "bits/stdc++.h"
_INCLUDE_ALL = f"#include <{_CATCH_ALL}>\n".encode()


class _Header(CFamily):
    standards = ()
    self_test = ""

    def __init__(self, compiler: CFamily) -> None:
        self.name = compiler.name
        self.toolchain = compiler.toolchain
        self._compiler = compiler

    def build_command(self, source: Source, standard: str) -> list[str]:
        options = self._compiler.options(source, standard)
        return [self.toolchain[0], *options, "-x", "c++-header", PRELUDE, "-o", f"{PRELUDE}.gch"]


class _Library(_Header):
    def build_command(self, source: Source, standard: str) -> list[str]:
        options = [*self._compiler.options(source, standard), "-O1"]
        return [self.toolchain[0], *options, "-c", "-x", "c++", PRELUDE, "-o", LIBRARY]


def prelude_of(source: Source, compiler: CFamily, standard: str) -> Prelude | None:
    compiled = [unit for unit in source.units if not unit.endswith(".o")]
    first = source.main if source.main in compiled or not compiled else compiled[0]
    begins = _BEGINS_WITH.match(source.files[first])
    if not begins or not _is_gcc(compiler):
        return None
    if (len(compiled) > 1 or source.flags) and not source.is_experiment:
        return None

    def part(language: type[_Header], text: bytes) -> Source:
        return source._replace(
            language=language(compiler),
            files={PRELUDE: text},
            main=PRELUDE,
            units=(PRELUDE,),
            entry="",
            standard=standard,
            seconds_to_build=Source._field_defaults["seconds_to_build"],
        )

    name = begins["name"].decode()
    if name == _CATCH_ALL and name not in source.files:
        # Locals are zeroed only after parsing, so references and solutions can share this.
        return Prelude(part(_Header, _INCLUDE_ALL)._replace(zeroes_locals=False), source)
    if name == _CATCH_ALL or name not in source.files:
        return None
    from gridjudge.languages.native import testlib  # few builds need it

    rest = source._replace(files={**source.files, name: b""})
    if not source.is_optimised and (cut := testlib.halves(source.files[name])):
        then = _BEGINS_WITH.match(source.files[first], begins.end())
        takes_all = then and then["name"].decode() == _CATCH_ALL and _CATCH_ALL not in source.files
        header = cut.header + b"\n" + _INCLUDE_ALL if takes_all else cut.header
        return Prelude(part(_Header, header), rest, part(_Library, cut.library))
    return Prelude(part(_Header, source.files[name]), rest)


def _is_gcc(compiler: CFamily) -> bool:
    """Apple's g++ is Clang, which takes such headers in another way."""
    name = os.path.basename(os.path.realpath(compiler.toolchain[0]))
    return sys.platform == "linux" and "clang" not in name
