"""C++."""

import re
import subprocess
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from types import MappingProxyType

from gridjudge.languages.base import Prelude, Source
from gridjudge.languages.native import CFamily, gcc_first, has_library
from gridjudge.languages.native.prelude import prelude_of
from gridjudge.model.messages import Message

_CATCH_ALL = Path(__file__).with_name("stdc++.h")
_STANDARD_HEADER = re.compile(rb"#[ \t]*include[ \t]*<(\w+)>")
_OLD_HEADERS = "gnu++17 (GCC 11)"
"""C++17, with all that its headers brought along in the GCC that Baekjoon has."""
# What later versions have stopped including, by comparing `g++ -M` of 11 and 15.
_CAME_ALONG = {
    "algorithm": "array functional tuple typeinfo unordered_map utility vector",
    "functional": "algorithm cstdint cstdlib string utility",  # two of them only before 11
    "array iomanip map memory regex tuple unordered_map unordered_set": "array utility",
    "bitset fstream iomanip iostream istream iterator ostream regex sstream string": "cstdint",
    "regex": "algorithm cstring functional iterator map memory sstream unordered_map vector",
}
# What the sites' compilers have and a common one may lack, by its feature-test macro.
_RECENT = {
    b"__cpp_explicit_this_parameter": rb"\(\s*this\s+\w",
    b"__cpp_lib_format": rb"<format>|\bstd::format\b|(?<![.>\w])format\(\s*\"",
    b"__cpp_lib_print": rb"<print>|\bstd::print|(?<![.>\w])println\(",
    b"__cpp_lib_ranges_to_container": rb"ranges::to<",
    b"__cpp_lib_ranges_fold": rb"ranges::fold_",
    b"__cpp_lib_ranges_contains": rb"ranges::contains",
    b"__cpp_lib_ranges_iota": rb"ranges::iota\(",
    b"__cpp_lib_ranges_zip": rb"views::(?:zip|adjacent|pairwise)",
    b"__cpp_lib_ranges_enumerate": rb"views::enumerate",
}


class Cpp(CFamily):
    name = "C++"
    code = "cpp"
    suffixes = (".cpp", ".cc", ".cxx", ".c++", ".C")
    tools = (gcc_first("g++", "c++|clang++"),)
    install = Message(
        "a C++ compiler (Debian: g++; macOS: xcode-select --install; Windows: MinGW-w64)"
    )
    self_test = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }"
    standards = ("gnu++17", "gnu++2b", "gnu++20", "gnu++14")
    lenient = ("-Wno-template-body",)  # GCC 15 checks templates that are never used
    threads = ("-pthread",)
    out_of_memory = r"(?m)^(?:terminate called|libc\+\+abi: terminating) .*\bstd::bad_alloc\b"
    site_tags = MappingProxyType(
        {"cpp23": "gnu++2b", "cpp20": "gnu++20", "cpp17": "gnu++17", "cpp14": "gnu++14"}
    )

    def complete(self, source: Source, includes: Sequence[Path]) -> Source:
        source = super().complete(source, includes)
        return source._replace(
            files={**source.files, "fallback/bits/stdc++.h": _CATCH_ALL.read_bytes()}
        )

    def standards_for(self, source: Source) -> Sequence[str]:
        standards = list(self.standards)
        if _once_included(source):
            standards.append(_OLD_HEADERS)
        if re.search(rb"\bgets\b", source.files[source.main]):
            standards.append("gnu++11")  # the last that has it
        return standards

    def options(self, source: Source, standard: str) -> list[str]:
        if standard != _OLD_HEADERS:
            return super().options(source, standard)
        includes = [f"-include{header}" for header in _once_included(source)]
        return super().options(source, "gnu++17") + includes

    def build_command(self, source: Source, standard: str) -> list[str]:
        command = super().build_command(source, standard)
        if any(flag.startswith("-fsanitize") for flag in source.flags):
            return command  # a sanitizer stands in for parts of the shared library
        return command + self._static_library

    @cached_property
    def _static_library(self) -> list[str]:
        """Loading the shared library would be half the cost of a small run. Not all have both."""
        is_there = sys.platform == "linux" and has_library(self.toolchain[0], "libstdc++.a")
        return ["-static-libstdc++", "-static-libgcc"] if is_there else []

    def is_too_new(self, source: Source, message: str) -> bool:
        code = source.files[source.main]
        needed = [macro for macro, use in _RECENT.items() if re.search(use, code)]
        return any(macro not in self._macros for macro in needed)

    @cached_property
    def _macros(self) -> list[bytes]:
        probe = [self.toolchain[0], "-std=gnu++2b", "-dM", "-E", "-x", "c++", "-"]
        done = subprocess.run(probe, input=b"#include <version>\n", capture_output=True)
        return done.stdout.split()

    def prelude(self, source: Source, standard: str) -> Prelude | None:
        return prelude_of(source, self, standard)

    def text_value(self, literal: bytes) -> bytes:
        return b"std::string(" + literal + b")"


def _once_included(source: Source) -> list[str]:
    """The standard headers that it does not name, and that it would have got from GCC 11."""
    named = {name.decode() for name in _STANDARD_HEADER.findall(source.files[source.main])}
    brought = set()
    for headers, others in _CAME_ALONG.items():
        if named.intersection(headers.split()):
            brought.update(others.split())
    return sorted(brought - named)


LANGUAGE = Cpp()
