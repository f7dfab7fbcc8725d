"""Which problem of the added repositories a function solves. Nothing is run here.

It is sure by a link, by a title together with its number, or by the folder that LeetHub made for
it. All else is a guess, which the examples must bear out: `TwoSum.py` may be for Two Sum II.
"""

import re
from collections import defaultdict
from functools import cached_property

from gridjudge.problem.library import LEETCODE_LINK, squeezed
from gridjudge.problem.library.added import Added
from gridjudge.repository.comments import Remarks
from gridjudge.repository.names import Name, bare_title, phrases_in
from gridjudge.repository.recognition import MOST_GUESSES, Recognition

NAMES_LOOKED_AT = 2
"""The file's own and its folder's."""
SHORTEST_START_OF_A_TITLE = 6
_NUMBER = re.compile(r"(?<!\d)\d{1,6}(?!\d)")
_AFTER_A_NUMBER = re.compile(r"\d+[-.](.+)")


class AddedProblems:
    def __init__(self, added: Added) -> None:
        self._added = added

    @cached_property
    def _by_title(self) -> dict[str, dict[str, list[str]]]:
        """For each site."""
        found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for problem, title in self._added.titles.items():
            found[problem.partition("/")[0]][bare_title(title)].append(problem)
        return found

    def has_site(self, site: str) -> bool:
        return bool(self._by_title[site])

    def recognise(
        self, site: str, path: list[Name], remarks: Remarks, code: str
    ) -> Recognition | None:
        """`path` begins with the file's own name."""
        names = [name.text for name in path[:NAMES_LOOKED_AT]]
        links = LEETCODE_LINK.findall(code) if site == "leetcode" else remarks.for_programmers
        linked = self._held(site, list(map(str, links)))
        if len(linked) == 1:
            return Recognition((linked[0],), is_sure=True)
        slug = _AFTER_A_NUMBER.fullmatch(names[0])
        if slug and names[0] == names[-1] and (own := self._held(site, [slug[1]])):
            return Recognition((own[0],), is_sure=True)

        titles = self._by_title[site]
        phrases = [squeezed(phrase) for name in names for phrase in phrases_in(name)]
        titled = [problem for phrase in phrases for problem in titles.get(phrase, [])]
        numbered = self._held(site, [each for name in names for each in _NUMBER.findall(name)])
        if agreed := [problem for problem in numbered if problem in titled]:
            return Recognition((agreed[0],), is_sure=True)
        starts = tuple(phrase for phrase in phrases if len(phrase) >= SHORTEST_START_OF_A_TITLE)
        begun = [each for title in titles if title.startswith(starts) for each in titles[title]]
        guesses = tuple(dict.fromkeys(titled[:1] + numbered[:1] + titled + begun + numbered))
        return Recognition(guesses[:MOST_GUESSES], is_sure=False) if guesses else None

    def _held(self, site: str, names: list[str]) -> list[str]:
        found = (self._added.id_of(f"{site}/{name}") for name in names)
        return list(dict.fromkeys(filter(None, found)))
