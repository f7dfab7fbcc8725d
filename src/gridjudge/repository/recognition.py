"""Which of Baekjoon's problems a file solves, by its path and its comments. Nothing is run here.

Evidence is sure if it names the site as well as the number, or gives a number and its title, and
nothing speaks against it. All else is a guess, which the samples have yet to bear out.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gridjudge.model.messages import Message
from gridjudge.model.topics import Skip
from gridjudge.problem.library import USUAL_SITE, squeezed
from gridjudge.problem.library.index import Index
from gridjudge.repository.comments import Remarks
from gridjudge.repository.names import Name, Number, Site, nearest_site, phrases_in

GREATEST_PROBLEM = 99_999
MOST_GUESSES = 3
MOST_LINKS = 2
"""A file with more is a list of problems."""
NAMES_FOR_A_TITLE = 3
"""The file's own, and those of the nearest folders."""
_TELLING_TITLE = re.compile(r"(?:.*[가-힣]){3}")


class Recognition(NamedTuple):
    problems: tuple[str, ...]
    """The likeliest first."""
    is_sure: bool


class _Lead(NamedTuple):
    number: Number
    depth: int
    """0 in the file's own name, 1 in its folder's, and so on."""

    @property
    def could_be_chance(self) -> bool:
        number = self.number
        if number.is_labelled:
            return False
        return number.ends_a_word or number.is_year or (number.is_date and self.depth > 0)


def recognise(path: list[Name], remarks: Remarks, index: Index) -> Recognition | Message:
    """`path` has the file's own name, without its suffix, and then those of its folders."""
    if objection := _objection(path, remarks):
        return objection
    found = _Evidence(path, remarks, index).weigh()
    return Skip.NO_LIBRARY() if isinstance(found, Message) and not index.library else found


def _objection(path: list[Name], remarks: Remarks) -> Message | None:
    """Why it cannot be a solution to any of them."""
    nearest = nearest_site(path)
    site = nearest.site if nearest else None
    mentions_baekjoon = remarks.links or any(name.site is Site.BAEKJOON for name in path)
    if nearest and site is Site.ELSEWHERE:
        return Skip.OTHER_SITE(site=nearest.site_name)
    if nearest and site is Site.PERHAPS_ELSEWHERE and not mentions_baekjoon:
        return Skip.OTHER_SITE(site=nearest.site_name.upper())
    if remarks.other_site and not mentions_baekjoon:
        return Skip.OTHER_SITE(site=remarks.other_site)
    if remarks.is_only_a_function:
        return Skip.ONLY_A_FUNCTION()
    return None


class _Evidence:
    def __init__(self, path: list[Name], remarks: Remarks, index: Index) -> None:
        self._path = path
        self._remarks = remarks
        self._index = index
        self._leads = [
            _Lead(number, depth)
            for depth, name in enumerate(path)
            for number in name.numbers
            if number.value <= GREATEST_PROBLEM
        ]
        self._links = list(map(_id, remarks.links)) if len(remarks.links) <= MOST_LINKS else []

    def weigh(self) -> Recognition | Message:
        firm = [lead for lead in self._leads if self._is_firm(lead)]
        if firm:
            return self._by_number(firm)
        if len(self._links) == 1:
            return self._by_link(self._links[0])
        mentioned = map(_id, self._remarks.mentions[:MOST_LINKS])
        by_chance = [_id(lead.number.value) for lead in self._leads if lead.depth <= 1]
        return self._guesses([*self._links, *mentioned, *self._by_title(), *by_chance])

    def _is_firm(self, lead: _Lead) -> bool:
        """Whether the number is meant as a problem's, of whichever site."""
        problem = _id(lead.number.value)
        is_whole_name = lead.depth == 0 and self._path[0].text.isdigit()
        is_confirmed = problem in self._links or self._has_title_of(problem)
        return not lead.could_be_chance or is_whole_name or is_confirmed

    def _by_number(self, firm: list[_Lead]) -> Recognition | Message:
        # `[BOJ11724] title/kim1234.java` and `boj1012_ei6540.cpp` are settled by the label.
        labelled = [lead for lead in firm if lead.number.is_labelled]
        numbered = list(dict.fromkeys(_id(lead.number.value) for lead in labelled + firm))
        best = numbered[0]
        titled = [problem for problem in numbered if self._has_title_of(problem)]
        # A file may lie in another problem's folder.
        own = {_id(lead.number.value) for lead in firm if lead.depth == 0}
        if titled and own and titled[0] not in own:
            return self._guesses([*sorted(own), titled[0]], Skip.NOT_IN_LIBRARY(problem=titled[0]))
        if titled and self._is_for_baekjoon(needs_a_site=False):
            return self._sure(titled[0])

        rivals = [_id(lead.number.value) for lead in labelled or firm]
        rivals += [] if best in self._links else self._links
        if self._index.holds(best):
            rivals += self._by_title(only_telling=True)
        is_undisputed = set(rivals) == {best}
        is_placed = self._is_for_baekjoon(needs_a_site=best not in self._links)
        if is_undisputed and is_placed:
            return self._sure(best)
        return self._guesses([best, *rivals], Skip.NOT_IN_LIBRARY(problem=best))

    def _by_link(self, linked: str) -> Recognition | Message:
        """A link is often left over from the file that this one was copied from."""
        titled = self._by_title(only_telling=True)
        if self._has_title_of(linked) or not titled:
            return self._sure(linked)
        return self._guesses([linked, *titled])

    def _is_for_baekjoon(self, needs_a_site: bool) -> bool:
        nearest = nearest_site(self._path)
        if nearest is self._path[0] and nearest.site is Site.BAEKJOON:
            return True
        if self._remarks.numbers_its_cases or self._remarks.other_site:
            return False
        if nearest:
            return nearest.site is Site.BAEKJOON
        return not needs_a_site

    def _has_title_of(self, problem: str) -> bool:
        title = squeezed(self._index.title(problem))
        if len(title) < (3 if title.isascii() else 2):
            return title in map(squeezed, self._phrases())
        return any(title in squeezed(name.text) for name in self._path[:NAMES_FOR_A_TITLE])

    def _phrases(self) -> Iterator[str]:
        for name in self._path[:NAMES_FOR_A_TITLE]:
            yield from phrases_in(name.text)

    def _by_title(self, only_telling: bool = False) -> list[str]:
        """By the nearest name that holds a title. A folder's is mostly a topic, such as 스택."""
        for name in self._path[: 1 if only_telling else NAMES_FOR_A_TITLE]:
            for phrase in phrases_in(name.text):
                if only_telling and not _TELLING_TITLE.match(phrase):
                    continue
                called = self._index.called(phrase)
                if problems := [each for each in called if not each.startswith("programmers/")]:
                    return problems
        return []

    def _sure(self, problem: str) -> Recognition | Message:
        if not self._index.holds(problem):
            return Skip.NOT_IN_LIBRARY(problem=problem)
        return Recognition((problem,), is_sure=True)

    def _guesses(
        self, problems: list[str], if_none: Message | None = None
    ) -> Recognition | Message:
        held = [each for each in dict.fromkeys(problems) if self._index.holds(each)]
        # A title or a number may be chance, and a file that reads nothing is then just other code.
        if held and not self._remarks.reads_input and not self._is_for_baekjoon(needs_a_site=True):
            return Skip.NO_CLUE()
        if not held:
            return if_none or Skip.NO_CLUE()
        return Recognition(tuple(held[:MOST_GUESSES]), is_sure=False)


def _id(number: int) -> str:
    return f"{USUAL_SITE}/{number}"


def are_neighbours(one: Path, other: Path, problem: str) -> bool:
    """Whether two files are named for a problem in one way, and so solve the same one."""
    number = problem.rpartition("/")[2]
    if one == other or problem.startswith(("programmers/", "leetcode/")):  # seldom by number
        return False
    if one.parent == other.parent:
        return number in one.parent.name or (number in one.stem and number in other.stem)
    # Each member may have a folder of the same layout.
    is_in_the_same_place = one.stem == other.stem and len(one.parts) == len(other.parts)
    differences = sum(a != b for a, b in zip(one.parent.parts, other.parent.parts, strict=False))
    return is_in_the_same_place and differences == 1
