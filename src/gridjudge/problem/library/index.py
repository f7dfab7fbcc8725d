"""All the problems that have an id: the catalogue's, the library's, and any that were added.

Where several have a problem, the first of these is the one that counts.
"""

from functools import cached_property
from pathlib import Path

from gridjudge.problem.library import Library, NoLibraryError, catalogue, problem_id, squeezed
from gridjudge.problem.library.added import Added


class Index:
    def __init__(self, library: Library | None) -> None:
        self.library = library
        self.added = Added()

    @classmethod
    def open(cls, named: Path | None) -> "Index":
        try:
            return cls(Library.open(named))
        except NoLibraryError:
            return cls(None)

    def holds(self, problem: str) -> bool:
        """With inputs of its own, which one of an added repository lacks."""
        return problem in catalogue.titles() or bool(self.library and self.library.holds(problem))

    def folder_of(self, problem: str) -> Path | None:
        """None unless it is the library's."""
        if problem in catalogue.titles() or not self.library or not self.library.holds(problem):
            return None
        return self.library.folder_of(problem)

    def title(self, problem: str) -> str:
        if self.holds(problem):
            own = catalogue.titles().get(problem)
            return own or (self.library.title(problem) if self.library else "")
        return self.added.titles.get(problem, "")

    @cached_property
    def titles(self) -> dict[str, str]:
        """Of every problem that it holds, by its id."""
        return (self.library.titles if self.library else {}) | catalogue.titles()

    def called(self, title: str) -> list[str]:
        """The problems with that title, whatever its spaces and signs."""
        return self._by_title.get(squeezed(title), [])

    @cached_property
    def _by_title(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for problem, title in self.titles.items():
            if key := squeezed(title):
                found.setdefault(key, []).append(problem)
        return found

    def search(self, words: list[str]) -> list[str]:
        """Those whose id or title has each word, or the one of a link. Exact matches come first."""
        whole = " ".join(words)
        named = problem_id(whole)
        named = self.added.id_of(named or "") or named
        wanted = [squeezed(word) or word for word in words]
        found = []
        for problem, title in (self.added.titles | self.titles).items():
            text = f"{squeezed(problem)} {squeezed(title)} {title}"
            if problem == named or all(word in text for word in wanted):
                found.append(problem)
        exact = {named, f"programmers/{whole}", *self.called(whole)}
        return sorted(found, key=lambda problem: problem not in exact)
