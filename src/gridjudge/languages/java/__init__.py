"""Java. Its class may have any name and any package, whatever its file is called."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType

from gridjudge.languages.base import (
    Build,
    CompileError,
    Language,
    Prelude,
    Sign,
    Source,
    WarmCompiler,
    file_arguments,
)
from gridjudge.languages.java import archive, resident
from gridjudge.languages.jvm import JvmLanguage
from gridjudge.languages.jvm.classfile import ClassFile
from gridjudge.model.messages import Message
from gridjudge.model.topics import Note

_COMMENT_OR_STRING = re.compile(
    r'''//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+\''''
)
_BRACE_OR_PUBLIC_TYPE = re.compile(
    r"[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\w$]+)"
)
_LONGEST_NAME = 200
_JAVA_8 = "Java 8"
"""Where `_`, `var`, `yield` and `record` are names like any other."""
_RESERVED_PACKAGE = re.compile(r"\bpackage\s+(java(?:\.[\w$]+)*)\s*;")
_TYPE_NAME = re.compile(r"\b(?:class|enum|interface|record)\s+([\w$]+)")
_TOO_NEW = re.compile(
    r"(?:is|are) not supported in -source|(?:is|are) a preview (?:feature|API)"
    r"|symbol: +method (?:(?:get|add|remove)(?:First|Last)|reversed)\(.*\n.*\b(?:Array)?List<"
    r"|symbol: +method clamp\(.*\n.*\bMath$|symbol: +method repeat\(.*\n.*\bStringBuilder$",
    re.MULTILINE,
)
_COMPACT_MAIN = re.compile(r"(?m)^(?:(?:public|static) )*void main\(")


class Java(JvmLanguage):
    name = "Java"
    code = "java"
    suffixes = (".java",)
    tools = ("javac", "java")
    install = Message("a JDK (Debian: default-jdk-headless; Homebrew: openjdk)")
    self_test = (
        "class Main { public static void main(String[] a) {"
        " System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }"
    )
    signs = (Sign(r"package (\S+) does not exist", Note.MISSING_IMPORT), *JvmLanguage.signs)
    standards = ("", _JAVA_8)
    class_path = "classes"
    site_tags = MappingProxyType({"java": ""})

    def main_name(self, path: Path, code: bytes) -> str:
        return f"{_public_class(code.decode(errors='replace')) or 'Main'}.java"

    def build_command(self, source: Source, standard: str) -> list[str]:
        start = [f"-J{option}" for option in archive.options(source)]
        return [self.toolchain[0], *start, *self._arguments(source, standard)]

    def warm_compiler(self, source: Source, standard: str, host: Build) -> WarmCompiler:
        start = resident.compiler(self.toolchain[1], source, host)
        return WarmCompiler(start, tuple(self._arguments(source, standard)))

    def _arguments(self, source: Source, standard: str) -> list[str]:
        options = ["-encoding", "UTF-8", "-nowarn", "-d", "classes", *source.flags]
        if standard == _JAVA_8:
            options += ["-source", "8", "-target", "8"]
        return [*options, *file_arguments(source.units)]

    def prelude(self, source: Source, standard: str) -> Prelude | None:
        return archive.prelude_of(source)

    def rewritten(self, source: Source) -> Mapping[str, bytes]:
        """The JVM loads no class from a package under `java`, which an IDE names after a folder."""
        code = _bare_code(source)
        packages = "|".join(map(re.escape, _RESERVED_PACKAGE.findall(code)))
        if not packages:
            return {}
        own_types = "|".join(map(re.escape, _TYPE_NAME.findall(code)))
        mention = re.compile(rf"(?<![\w.])(?=(?:{packages})(?:\s*;|\.(?:{own_types})\b))")
        units = {name: source.files[name].decode(errors="replace") for name in source.units}
        return {name: mention.sub("_", text).encode() for name, text in units.items()}

    def is_too_new(self, source: Source, message: str) -> bool:
        code = _bare_code(source)
        has_no_class = "enum, or record expected" in message and not _TYPE_NAME.search(code)
        return bool(_TOO_NEW.search(message) or (has_no_class and _COMPACT_MAIN.search(code)))

    def entry_point(self, source: Source, built: Path) -> str:
        """The class with a `main`: of several, the one that was asked for, or the likeliest."""
        wanted = [source.entry, Path(source.main).stem, "Main"]
        ranked = []
        for path in (built / self.class_path).rglob("*.class"):
            methods = ClassFile(path.read_bytes()).methods
            if not any(method.is_main for method in methods):
                continue
            name = ".".join(path.relative_to(built / self.class_path).with_suffix("").parts)
            is_classic = any(method.is_classic_main for method in methods)
            is_unwanted = [each not in (name, path.stem) for each in wanted]
            is_nested = "$" in name
            ranked.append((not is_classic, is_unwanted, is_nested, name))
        if not ranked:
            raise CompileError(
                Message("no class has a method `public static void main(String[] args)`")
            )
        return min(ranked)[-1]

    def has_only_value_keys(self, source: Source) -> bool:
        from gridjudge.languages.jvm import study

        # The driver that calls a function names maps, but makes none.
        own = tuple(name for name in source.units if not name.startswith("Gridjudge"))
        return study.has_only_value_keys(_bare_code(source._replace(units=own)))

    def may_run_warm(self, build: Build) -> bool:
        """The host starts only the classic `main`."""
        entry = build.folder / self.class_path / f"{build.entry.replace('.', '/')}.class"
        is_classic = any(each.is_classic_main for each in ClassFile(entry.read_bytes()).methods)
        return is_classic and super().may_run_warm(build)

    def host_language(self) -> Language:
        return self

    def own_classes(self, build: Build) -> Iterator[bytes]:
        return (path.read_bytes() for path in (build.folder / self.class_path).rglob("*.class"))


def _bare_code(source: Source) -> str:
    """All its units, without comments and strings."""
    units = (source.files[name].decode(errors="replace") for name in source.units)
    return "\n".join(_COMMENT_OR_STRING.sub(" ", unit) for unit in units)


def _public_class(code: str) -> str | None:
    depth = 0
    for match in _BRACE_OR_PUBLIC_TYPE.finditer(_COMMENT_OR_STRING.sub(" ", code)):
        if match[0] == "{":
            depth += 1
        elif match[0] == "}":
            depth -= 1
        elif depth == 0:
            return match[1][:_LONGEST_NAME]
    return None


LANGUAGE = Java()
