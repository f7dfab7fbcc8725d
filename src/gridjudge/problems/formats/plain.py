"""A folder of NAME.in and NAME.out files, perhaps with a checker and a validator."""

import re
from pathlib import Path

from gridjudge.core.errors import UsageError
from gridjudge.core.messages import Notice
from gridjudge.problems.case import Case
from gridjudge.problems.casefiles import files_under, pair_up, warn_of_inputs
from gridjudge.problems.formats.base import Description, Role
from gridjudge.run.languages import language_of

# Files with these are no programs, whatever their names start with.
_NOT_CODE = re.compile(r"(?i)|\.(?:in|out|ans|txt|md|h|hpp|ya?ml|json|exe|o|class|pyc|bak|log)")
_CHECKER_NAMES = re.compile(r"(?i)check|chk|spj|special_?judge|checker[-_].*")
DEEPEST_PROBLEM = 5


class PlainFolder(Description):
    def cases(self) -> list[Case]:
        self._refuse_a_collection()
        files = files_under(self.folder, self.warn)
        home = self.folder / "test"  # where online-judge-tools puts them
        inside = [path for path in files if home in path.parents]
        if not any(path.suffix.lower() == ".in" for path in inside):
            home, inside = self.folder, files
        warn_of_inputs(sorted(set(files) - set(inside)), self.folder, ["test"], self.warn)
        return [file.case() for file in pair_up(inside, home, self.warn)]

    def programs(self, role: Role) -> list[Path]:
        if role not in (Role.VALIDATOR, Role.CHECKER):
            return []
        found = programs_in(self.folder, f"{role}.")
        if role is Role.CHECKER and not found:
            for path in sorted(self.folder.iterdir()):
                if language_of(path) and _CHECKER_NAMES.fullmatch(path.stem):
                    self.warn(Notice.CHECKER_UNUSED(path=str(path)))
        return found

    def _refuse_a_collection(self) -> None:
        for depth in range(1, DEEPEST_PROBLEM + 1):
            for name in "metadata.yaml", "problem.yaml":
                for inner in self.folder.glob("[!.]*/" * depth + name):
                    raise UsageError(
                        f"{self.folder} holds whole problems; name one, such as {inner.parent}"
                    )


def programs_in(folder: Path, prefix: str) -> list[Path]:
    """In any language, so that one which cannot be run is at least warned of."""
    return [
        path
        for path in sorted(folder.iterdir())
        if path.name.lower().startswith(prefix) and not _NOT_CODE.fullmatch(path.suffix)
    ]
