"""How each language is built and run."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridjudge.core.errors import Error
from gridjudge.run.runner import INTERPRETER


class ToolchainError(Error):
    """A language's tools are missing or broken, which is no solution's fault."""


class Language(NamedTuple):
    """In commands, `{0}` and `{1}` are the tools, `{main}` the main file and `{dir}` the build."""

    name: str
    suffixes: tuple[str, ...]
    tools: tuple[str, ...]
    """Each may list other names after a bar."""
    install: str
    build: str
    run: str
    self_test: str
    """Prints twice the number that it reads."""
    standards: tuple[str, ...] = ("",)
    """Values of `{std}`, tried in turn until one builds."""
    env: tuple[tuple[str, str], ...] = ()
    locate: tuple[str, ...] = ()
    """Arguments that make the first tool print its true path or home, past any version manager."""

    too_new: str = ""
    """Matches what an old compiler says of code that a current one takes."""


_COMPILE = "import sys; sys.tracebacklimit = 0; "
_COMPILE += "f = sys.argv[1]; compile(open(f, 'rb').read(), f, 'exec')"
_JVM = (
    "{1} -Xmx{heap_mib}m -Xms16m -XX:MaxNewSize={young_mib}m -Xss{stack_kib}k -XX:+UseSerialGC "
    "-XX:-UsePerfData -Dfile.encoding=UTF-8"
)
_NATIVE = "{0} -std={std} {optimise} -w -DONLINE_JUDGE -I. -idirafter fallback {sources} -o program"
if sys.platform == "darwin":
    _NATIVE += " -Wl,-stack_size,0x20000000"  # there, no limit that can be set gives a deep stack

PYTHON = Language(
    "Python",
    (".py", ".py3"),
    (INTERPRETER,),
    "Python",
    '{0} -I -S -c "' + _COMPILE + '" {main}',
    "{0} -B {dir}/{main}",
    "print(2 * int(input()))",
)
PYPY = PYTHON._replace(
    name="PyPy",
    suffixes=(),
    tools=("pypy3",),
    install="PyPy (Debian: pypy3; Homebrew: pypy3)",
    locate=("-c", "import sys; print(sys.executable)"),
)
C = Language(
    "C",
    (".c",),
    ("gcc|cc|clang",),
    "a C compiler (Debian: gcc; macOS: xcode-select --install)",
    _NATIVE + " -lm",
    "{dir}/program",
    '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d", 2 * n); }',
    standards=("gnu11", "gnu2x", "gnu89"),
)
CPP = Language(
    "C++",
    (".cpp", ".cc", ".cxx", ".c++", ".C"),
    ("g++|c++|clang++",),
    "a C++ compiler (Debian: g++; macOS: xcode-select --install)",
    _NATIVE + " -pthread",
    "{dir}/program",
    "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
    standards=("gnu++17", "gnu++2b", "gnu++20", "gnu++14"),
)
JAVA = Language(
    "Java",
    (".java",),
    ("javac", "java"),
    "a JDK (Debian: default-jdk-headless; Homebrew: openjdk)",
    "{0} -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -d classes {sources}",
    _JVM + " -cp {dir}/classes {entry}",
    "class Main { public static void main(String[] a) {"
    " System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }",
)
LANGUAGES = (
    PYTHON,
    PYPY,
    C,
    CPP,
    JAVA,
    Language(
        "Ruby",
        (".rb",),
        ("ruby",),
        "Ruby (Debian and Homebrew: ruby)",
        "{0} -c {main}",
        "{0} {dir}/{main}",
        "puts 2 * gets.to_i",
        env=(("RUBY_THREAD_VM_STACK_SIZE", str(256 << 20)),),
        locate=("-e", "print RbConfig.ruby"),
    ),
    Language(
        "JavaScript",
        (".js", ".mjs", ".cjs"),
        ("node|nodejs",),
        "Node.js (Debian: nodejs; Homebrew: node)",
        "{0} --check {main}",
        "{0} --stack-size={stack_kib} --max-old-space-size={heap_mib} {dir}/{main}",
        "console.log(2 * require('fs').readFileSync(0, 'utf8'))",
        locate=("-p", "process.execPath"),
    ),
    Language(
        "Rust",
        (".rs",),
        ("rustc",),
        "Rust (Debian: rustc; Homebrew: rust)",
        "{0} --edition {std} -O -A warnings {main} -o program",
        "{dir}/program",
        "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();"
        ' print!("{}", 2 * s.trim().parse::<i32>().unwrap()); }',
        standards=("2021", "2024", "2015"),
        locate=("--print", "sysroot"),
    ),
    Language(
        "Go",
        (".go",),
        ("go",),
        "Go (Debian: golang-go; Homebrew: go)",
        "{0} build -o program {sources}",
        "{dir}/program",
        'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(2 * n) }',
        env=(("CGO_ENABLED", "0"), ("GOTOOLCHAIN", "local"), ("GO111MODULE", "off")),
        locate=("env", "GOROOT"),
        too_new=r"undefined: (min|max|clear)\b|package .?(slices|maps|cmp)\b|range over .* int\)",
    ),
    Language(
        "Kotlin",
        (".kt",),
        ("kotlinc", "java"),
        "Kotlin (Debian and Homebrew: kotlin)",
        "{0} -J-Xmx2g -nowarn {sources} -include-runtime -d program.jar",
        _JVM + " -jar {dir}/program.jar",
        "fun main() { println(2 * readLine()!!.trim().toInt()) }",
        too_new=r"expecting an element\n.*\.\.<|nresolved reference:? '?(readln|ArrayDeque|sumOf"
        r"|\w+OrNull|digitToInt|(lower|upper)case|remove(First|Last))\b",
    ),
)
SCRIPTS = Language(
    "build and run scripts",
    (),
    ("sh",),
    "a POSIX shell",
    "{0} -c 'test ! -e build || ./build'",
    "{dir}/run",
    "",
)


def language_of(path: Path) -> Language | None:
    for suffix in path.suffix, path.suffix.lower():
        for language in LANGUAGES:
            if suffix in language.suffixes:
                return language
    return None


@cache
def toolchain(language: Language) -> tuple[Path, ...]:
    tools: list[Path] = []
    for names in language.tools:
        # A later tool is best taken from beside the first: javac's own java.
        beside = [str(tool.resolve().parent) for tool in tools]
        search = os.pathsep.join([*beside, *os.get_exec_path()])
        found = next(filter(None, (shutil.which(n, path=search) for n in names.split("|"))), None)
        if not found:
            raise ToolchainError(f"{names.split('|')[0]} was not found: install {language.install}")
        tools.append(Path(found).absolute())
    if language.locate and not tools[0].resolve().is_relative_to("/usr"):
        tools[0] = _unshimmed(tools[0], language)
    return tuple(tools)


def _unshimmed(tool: Path, language: Language) -> Path:
    """A version manager's stand-in is slow, and needs the user's home, which the sandbox hides."""
    try:
        asked = subprocess.run([tool, *language.locate], capture_output=True, text=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return tool
    found = Path(asked.stdout.strip() or tool)
    found = found / "bin" / tool.name if found.is_dir() else found
    return found if found.is_file() else tool
