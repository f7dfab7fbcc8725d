"""Rust."""

from types import MappingProxyType

from gridjudge.core.messages import Note, Spot
from gridjudge.run.languages.base import Allowance, Language, Sign, file_arguments
from gridjudge.run.program import Build, Memory, Source


class Rust(Language):
    name = "Rust"
    code = "rust"
    suffixes = (".rs",)
    tools = ("rustc",)
    install = "Rust (Debian: rustc; Homebrew: rust)"
    self_test = (
        "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();"
        ' print!("{}", 2 * s.trim().parse::<i32>().unwrap()); }'
    )
    standards = ("2021", "2024", "2015")
    locate = ("--print", "sysroot")
    signs = (
        Sign(r"No such file or directory", Note.MISSING_FILE),
        Sign(r"has overflowed its stack", Note.STACK_OVERFLOW),
    )
    out_of_memory = r"(?m)^memory allocation of \d+ bytes failed"
    crashes = MappingProxyType(
        {
            r"out of (?:bounds|range)": Spot.OUT_OF_RANGE,
            r"divide by zero|divisor of zero": Spot.DIVISION_BY_ZERO,
            r"ParseIntError": Spot.BAD_NUMBER,
            r"`None` value": Spot.NULL,
        }
    )
    baekjoon = Allowance(1, 0, 1, 16)
    site_tags = MappingProxyType({"rust2021": "2021"})
    entry_file = "main.rs"

    def build_command(self, source: Source, standard: str) -> list[str]:
        command = [self.toolchain[0], "--edition", standard, "-O", "-A", "warnings"]
        command += [f"--cfg={name}" for name in source.defines]
        return [*command, *file_arguments([source.main]), "-o", "program"]

    def run_command(self, build: Build, memory: Memory) -> list[str]:
        return [str(build.folder / "program")]


LANGUAGE = Rust()
