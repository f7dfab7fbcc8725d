"""What the page sends, and the files that the API is given for it."""

import re
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from gridjudge.languages import LANGUAGES
from gridjudge.model.errors import UsageError
from gridjudge.storage import folders
from gridjudge.storage.cache import key_of

Code = Annotated[str, Meta(max_length=200_000)]
SUFFIXES = {language.suffixes[0]: language.name for language in LANGUAGES if language.suffixes}
_SIGNS = {
    ".php": r"<\?php",
    ".go": r"^package main|^func \w+\(",
    ".rs": r"^\s*(?:pub )?fn \w+\(",
    ".kt": r"^\s*(?:private )?fun \w+\(",
    ".cs": r"^using System",
    ".cpp": r"^\s*#\s*include\s*<(?:\w+|bits/.+)>|^\s*public:|using namespace|std::|vector<",
    ".c": r"^\s*#\s*include|^(?:int|long long|char\s*\*) ?\w+\(.*\)\s*\{",
    ".java": r"^import java|\bpublic [\w<>\[\], ]+ \w+\(|System\.out",
    ".rb": r"^\s*end$|\bgets\b",
    ".py": r"^\s*(?:def|class|for|if|while) .*:\s*(?:#.*)?$|^(?:import|from) \w+[\w ,.*]*$",
    ".ts": r"\bfunction \w+\(.*\w: \w",
    ".js": r"\b(?:function|const|let|var)\b|console\.log|=>",
}
"""The first that shows in a text tells its language."""
_LONGEST_LINE_LOOKED_AT = 200


class Form(Struct, kw_only=True):
    problem: Annotated[str, Meta(max_length=500)] = ""
    """Empty for one that the next four describe."""
    statement: Annotated[str, Meta(max_length=1_000_000)] = ""
    constraints: Annotated[str, Meta(max_length=20_000)] = ""
    are_checked: bool = False
    """Whether the user stands behind the constraints, as opposed to having had them read."""
    reference: Code = ""
    code: Code = ""
    suffix: Annotated[str, Meta(max_length=10)] = ""
    """Empty to have it recognised."""
    input: Annotated[str, Meta(max_length=1_000_000)] = ""

    @property
    def folder(self) -> Path:
        """One for each problem, so that a file's earlier counterexamples are found again."""
        name = key_of(self.problem or self.statement or self.reference)
        return folders.data_folder() / "page" / "work" / name

    @property
    def path(self) -> Path:
        suffix = self.suffix if self.suffix in SUFFIXES else suffix_of(self.code)
        return self.folder / f"solution{suffix}"

    def written(self) -> dict[str, Any]:
        """Saves its texts, and returns the options that name them."""
        if not self.code.strip():
            raise UsageError("paste your solution first")
        _write(self.path, self.code)
        if self.problem:
            return {}
        files = {
            "statement": ("statement.txt", self.statement),
            "reference": (f"reference{suffix_of(self.reference)}", self.reference),
            # A file, as a text that happened to be a path would be read as one.
            "constraints": ("constraints.txt", self.constraints if self._has_own_bounds else ""),
        }
        given = {option: pair for option, pair in files.items() if pair[1].strip()}
        if not given.keys() & {"statement", "constraints"}:
            raise UsageError("choose a problem first, or paste its statement")
        return {option: _write(self.folder / name, text) for option, (name, text) in given.items()}

    @property
    def _has_own_bounds(self) -> bool:
        return self.are_checked or not self.statement.strip()


def _write(path: Path, text: str) -> Path:
    folders.write_whole(path, text.encode(errors="replace"))
    return path


def suffix_of(code: str) -> str:
    lines = (line[:_LONGEST_LINE_LOOKED_AT].rstrip() for line in code.split("\n"))
    text = "\n".join(line for line in lines if not line.lstrip().startswith(("//", "# ", "* ")))
    found = (suffix for suffix, sign in _SIGNS.items() if re.search(sign, text, re.MULTILINE))
    return next(found, ".py")
