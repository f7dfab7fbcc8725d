"""What a file's own text says of it: links, mentions of a problem, and words meant for us."""

import re
from typing import NamedTuple

from gridjudge.problem.library import links_in

_FOR_US = re.compile(r"(?im)(?:#|//|/\*|^[ \t]*\*)[ \t]*gridjudge:(.*?)(?:\*/.*)?$")
_SETTING = re.compile(r"(?i)\b(problem|member)\b[ \t=:]*")
# As in a script that writes a README. Three quotes open a comment.
_OPENS_A_STRING = re.compile(r"""(?<!["'])["'](?:https?://)?(?:www\.|school\.)?\Z""")
_LINK_ELSEWHERE = re.compile(
    r"(programmers\.co\.kr)/learn|(swexpertacademy\.com)|(leetcode\.com)/problems"
    r"|(jungol\.co\.kr|codeup\.kr|codetree\.ai|softeer\.ai|codeforces\.com|atcoder\.jp)/"
)
_MENTION = re.compile(
    r"(?im)(?:boj|baekjoon|백준)[-_ #:.\[(]{0,4}(\d{4,5})(?!\d)"
    r"|^\W*?(?:#|//|\*)[ \t]*(?:\[(\d{4,5})\]|(\d{4,5})(?:번|[. _]+[가-힣]))"
)
_MENTION_OF_PROGRAMMERS = re.compile(
    r"(?i)(?:programmers|프로그래머스|\bpgs)[-_ #:.\[\]()]{0,4}(\d{4,6})(?!\d)"
)
_READS_INPUT = re.compile(
    r"input|stdin|STDIN|System\.`?in|\bcin\b|scanf|getchar|gets|[rR]ead|open\(0|Scan"
)
_RUNS_BY_ITSELF = re.compile(r"\b(?:main|gets|readln)\b|input *\(|stdin|open\(0|readline", re.I)
"""Without it, `cin.tie(0)` or a variable named `input` reads nothing."""
_FUNCTION_FOR_A_SITE = re.compile(r"\bsolution\s*\(|\bclass Solution\b")
_NUMBERS_ITS_CASES = re.compile(r"""["'`]#(?:["'] *[+,<]|\$?\{|%d)""")
_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*|#[^\n]*|\"\"\".*?\"\"\"|'''.*?'''", re.DOTALL)
_HEAD = 1500


class Orders(NamedTuple):
    """What a `gridjudge:` comment, or the settings, say of one file."""

    problem: str | None = None
    member: str | None = None
    is_excluded: bool = False


class Remarks(NamedTuple):
    links: list[int]
    mentions: list[int]
    """These two are Baekjoon's numbers."""
    for_programmers: list[int]
    """The numbers of its links to that site, or else of its mentions."""
    other_site: str
    is_empty: bool
    reads_input: bool
    is_only_a_function: bool
    """As Programmers and LeetCode want it."""
    numbers_its_cases: bool
    """It prints `#1`, `#2` and so on, as SWEA wants."""


def orders_in(code: str) -> Orders:
    said: dict[str, str] = {}
    for comment in _FOR_US.findall(code) if "gridjudge:" in code.lower() else []:
        unnamed, *pairs = (part.strip(" \t\r,;\"'") for part in _SETTING.split(comment))
        if unnamed.lower() == "skip":
            return Orders(is_excluded=True)
        if unnamed:
            said["problem"] = unnamed
        said.update(zip(map(str.lower, pairs[::2]), pairs[1::2], strict=True))
    return Orders(said.get("problem") or None, said.get("member") or None)


def remarks_in(code: str) -> Remarks:
    links: dict[str, list[int]] = {"boj": [], "programmers": []}
    for start, problem in links_in(code):
        if not _OPENS_A_STRING.search(code, max(0, start - 20), start):
            site, number = problem.split("/")
            links[site].append(int(number))
    for_programmers = links["programmers"] or _MENTION_OF_PROGRAMMERS.findall(code[:_HEAD])
    mentions = [int("".join(groups)) for groups in _MENTION.findall(code[:_HEAD])]
    elsewhere = _LINK_ELSEWHERE.search(code)
    reads_input = bool(_READS_INPUT.search(code))
    is_a_program = reads_input and _RUNS_BY_ITSELF.search(code)
    return Remarks(
        links=list(dict.fromkeys(links["boj"])),
        mentions=list(dict.fromkeys(mentions)),
        for_programmers=list(dict.fromkeys(map(int, for_programmers))),
        other_site=elsewhere[elsewhere.lastindex or 0] if elsewhere else "",
        is_empty=not _COMMENT.sub("", code).strip(),
        reads_input=reads_input,
        is_only_a_function=bool(_FUNCTION_FOR_A_SITE.search(code)) and not is_a_program,
        numbers_its_cases=bool(_NUMBERS_ITS_CASES.search(code)),
    )
