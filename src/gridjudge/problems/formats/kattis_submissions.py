"""The `submissions` folder of a Kattis package, and what its submissions.yaml says of them."""

import re
from pathlib import Path
from typing import Any

from gridjudge.problems.metadata import Metadata, words
from gridjudge.run.folders import real

_NOT_PROGRAMS = (".h", ".hpp", ".md", ".yaml", ".disabled", ".txt")
# By its folder, the verdicts that a submission may get.
_PERMITTED = {
    "accepted": ["AC"],
    "wrong_answer": ["AC", "WA"],
    "run_time_error": ["AC", "RTE"],
}


class Submissions:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._real_folder = real(folder)
        self._rules = Metadata.read(folder / "submissions.yaml")

    def holds(self, path: Path) -> bool:
        return real(path.parent).is_relative_to(self._real_folder)

    def program_of(self, path: Path) -> Path:
        """A folder among the submissions is one program."""
        for above in path.parents:
            if real(above).parent.parent == self._real_folder:
                return above
        return path

    def rule_for(self, path: Path) -> dict[str, Any]:
        """All that is said of one submission, by the patterns that match it or its folder."""
        if not self.holds(path):
            return {}
        group = real(path.parent).name
        rule: dict[str, Any] = {"permitted": _PERMITTED.get(group, ["TLE"])}
        for pattern, said in self._rules.values.items():
            matches = _as_regex(str(pattern)).fullmatch
            if isinstance(said, dict) and (matches(group) or matches(f"{group}/{path.name}")):
                rule |= said
        return rule

    def accepted(self) -> list[Path]:
        found = programs_under(self._folder / "accepted")
        return [path for path in found if words(self.rule_for(path).get("permitted")) == ["AC"]]

    def bounding_the_time_limit(self) -> tuple[list[Path], list[Path]]:
        """Those that may not time out: the accepted ones, and the others."""
        accepted, others = [], []
        for group in filter(Path.is_dir, programs_under(self._folder)):
            for path in programs_under(group):
                rule = self.rule_for(path)
                permitted = words(rule.get("permitted"))
                use = rule.get("use_for_time_limit")
                if use is False or ("TLE" in permitted and use != "lower"):
                    continue
                if permitted == ["AC"]:
                    accepted.append(path)
                else:
                    others.append(path)
        return accepted, others


def programs_under(folder: Path) -> list[Path]:
    found = sorted(folder.glob("[!.]*"))
    return [path for path in found if path.suffix not in _NOT_PROGRAMS]


def _as_regex(pattern: str) -> re.Pattern[str]:
    """The format's globs have `*`, and `{a,b}` without nesting."""
    parts = []
    for part in re.split(r"(\*+|\{[^{}]*\})", pattern.strip("/")[:200]):
        if part.startswith("*"):
            parts.append("[^/]*")
        elif part.startswith("{") and part.endswith("}"):
            choices = [re.escape(choice.strip()) for choice in part[1:-1].split(",")]
            parts.append(f"(?:{'|'.join(choices)})".replace(r"\*", "[^/]*"))
        else:
            parts.append(re.escape(part))
    return re.compile("".join(parts))
