"""A quick start for `javac`, which is most of a small build: its classes, loaded once for all."""

import sys

from gridjudge.languages.base import Prelude, Source

_ARCHIVE = "javac.jsa"
_SAMPLE = "GridjudgeSample.java"
# Compiling this loads the parts of the compiler that solutions need.
_SAMPLE_CODE = b"""
import java.io.*;
import java.util.*;

class GridjudgeSample {
    enum Side { LEFT }

    public static void main(String[] words) throws IOException {
        List<int[]> rows = new ArrayList<>();
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
            for (String word : words) rows.add(new int[] {word.length(), in.read()});
        }
        rows.sort((a, b) -> a[0] < b[0] ? -1 : 1);
        switch (Side.LEFT) {
            case LEFT: System.out.println("" + rows.stream().map(Arrays::toString).count());
        }
    }
}
"""
_ALWAYS = (
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    # A JVM that has no archives, or cannot use this one, does without and says nothing.
    "-XX:+IgnoreUnrecognizedVMOptions",
)


def options(source: Source) -> list[str]:
    """For the JVM in which `javac` runs."""
    chosen = list(_ALWAYS)
    if source.main == _SAMPLE:
        chosen.append(f"-XX:ArchiveClassesAtExit={_ARCHIVE}")
    elif source.prelude and (archive := source.prelude[0] / _ARCHIVE).exists():
        chosen += [f"-XX:SharedArchiveFile={archive}", "-Xlog:disable"]
    return chosen


def prelude_of(source: Source) -> Prelude | None:
    if source.main == _SAMPLE or sys.platform != "linux":
        return None
    sample = Source(source.path, source.language, {_SAMPLE: _SAMPLE_CODE}, _SAMPLE, (_SAMPLE,))
    return Prelude(sample, source)
