"""What Java and Kotlin share: the virtual machine."""

from gridjudge.core.messages import Note
from gridjudge.run.languages.base import Allowance, Language, Sign
from gridjudge.run.program import Build, Memory


class JvmLanguage(Language):
    """Its second tool is `java`."""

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
    crash_place = r"at (?!java\.|kotlin\.)[^\n]*?(?P<file>[^\s/(:]+\.(?:java|kt)):(?P<line>\d+)"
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
            "-Dfile.encoding=UTF-8",
            *(f"-D{name}={value}" for name in build.source.defines),
        ]
