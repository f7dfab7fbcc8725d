"""What Java and Kotlin share: the virtual machine, fresh or warm. `host/` is the warm one."""

import sys
from collections.abc import Iterable
from pathlib import Path
from types import MappingProxyType

from gridjudge.languages.base import Allowance, Build, Language, Sign, Source
from gridjudge.model.topics import Note, Spot
from gridjudge.model.units import MIB
from gridjudge.sandbox.program import Memory, Resident

_HOST = Path(__file__).with_name("host")
# Each run would check its classes anew, and the first fresh run checks them for all.
_UNVERIFIED = (
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
)


class JvmLanguage(Language):
    """Its second tool is `java`."""

    class_path: str
    """Within a build."""
    settings = ("java*", "crypto-policies")
    signs: tuple[Sign, ...] = (
        Sign(r"FileNotFoundException|NoSuchFileException", Note.MISSING_FILE),
        Sign(r"java\.lang\.StackOverflowError", Note.STACK_OVERFLOW),
        Sign(r"NoSuchElementException\b.*\n\s*at .*(?:Scanner|StringTok)", Note.READS_TOO_MUCH),
    )
    out_of_memory = (
        r'(?m)^(?:Exception in thread ".*" |Caused by: )?java\.lang\.OutOfMemoryError\b'
        r"|^Exception: java\.lang\.OutOfMemoryError thrown from"
    )
    thread_crash = r'(?m)Exception in thread ".*" |^Exception: .* thrown from the Uncaught'
    crash_place = r"at (?!java\.|kotlin\.)[^\n]*?\({file}:(\d+)\)"
    crashes = MappingProxyType(
        {
            r"IndexOutOfBounds": Spot.OUT_OF_RANGE,
            r"EmptyStack": Spot.EMPTY,
            r"NullPointer": Spot.NULL,
            r"/ by zero": Spot.DIVISION_BY_ZERO,
            r"StackOverflowError": Spot.STACK_OVERFLOW,
            r"NumberFormat|InputMismatch": Spot.BAD_NUMBER,
        }
    )
    has_heap_cap = True
    runtime_mib = 64
    baekjoon = Allowance(2, 1, 2, 16)

    def java_command(self, build: Build, memory: Memory) -> list[str]:
        # By default the young generation takes a third of the heap, which no large array can use.
        young_mib = max(Memory(memory.limit).heap_mib // 16, 8)
        # Baekjoon sets its properties to 1, and Codeforces to true.
        value = "1" if "BOJ" in build.source.defines else "true"
        return [
            self.toolchain[1],
            f"-Xmx{memory.heap_mib}m",
            "-Xms16m",
            f"-XX:MaxNewSize={young_mib}m",
            f"-Xss{memory.stack_kib}k",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Djava.io.tmpdir=.",  # not every sandbox has a /tmp to write in
            # From Java 18 the streams would follow the system's code page.
            *(f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr", "sun.stdout")),
            *(f"-D{name}={value}" for name in build.source.defines),
        ]

    def run_command(self, build: Build, memory: Memory) -> list[str]:
        start = ["-cp", str(build.folder / self.class_path), build.entry]
        if not build.entry:  # the jar names it
            start = ["-jar", start[1]]
        return [*self.java_command(build, memory), *start]

    def own_classes(self, build: Build) -> Iterable[bytes]:
        """The class files that were compiled from the source."""
        raise NotImplementedError

    def has_only_value_keys(self, source: Source) -> bool:
        """Whether its hash tables are known to hold only keys that are hashed by value."""
        return False

    def may_run_warm(self, build: Build) -> bool:
        from gridjudge.languages.jvm import study  # its patterns are slow to compile

        classes = list(self.own_classes(build))
        if study.outlasts_a_run(classes):
            return False
        if build.source.is_experiment:  # it gives no verdict
            return True
        return not study.sees_the_past(classes, self.has_only_value_keys(build.source))

    def host_language(self) -> Language:
        """Java, in which the warm JVM is written."""
        raise NotImplementedError

    def host(self) -> Source | None:
        java = self.host_language()
        if sys.platform != "linux" or not java.is_installed():
            return None
        files = {path.name: path.read_bytes() for path in sorted(_HOST.glob("*.java"))}
        return Source(_HOST, java, files, "Host.java", tuple(files), defines=())

    def hosted(self, build: Build, host: Build) -> Resident:
        def command(memory: Memory) -> list[str]:
            start = ["-cp", str(host.folder / "classes"), host.entry]
            program = [str(build.folder / self.class_path), build.entry]
            return [*self.java_command(build, memory), *_UNVERIFIED, *start, *program]

        # A fresh JVM must also start, and compile the library's code anew.
        return Resident(command, seconds_saved=0.5, memory_saved=32 * MIB)
