"""What a string is said to be made of, as the inside of `[...]`."""

import re
from collections.abc import Iterable

from gridjudge.problem.statements.facts import NotUnderstoodError

QUOTED = r"'[^']*'|\"[^\"]*\""
_ALPHABETS = {
    "lowercase": "a-z",
    "uppercase": "A-Z",
    "digits": "0-9",
    "digit": "0-9",
    "spaces": " ",
    "space": " ",
}
_ANY_PRINTABLE = r"(?i)(?:only |an? |any )?(?:printable|valid) ASCII characters?|.*\bsymbols\b.*"
_FILLERS = re.compile(
    r"english|letters?|characters?|only|and|or|the|of|an?|both|either|from|in|range"
    r"|and/or|alphabet|special|dashes"
)


def described_by(text: str) -> str:
    if re.fullmatch(_ANY_PRINTABLE, text):
        return " -~"
    text = re.sub(r"'(\d)' (?:to|through) '(\d)'|\['(\d)', '(\d)'\]", _digits_between, text)
    text = re.sub(r"(?<=digits) (?:\(0-9\)|from 0 to 9)|(?<=\b\d)'s", "", text)
    text = re.sub(r"(?:parentheses only|the special characters in) ['\"](.+)['\"]$", _apart, text)
    prose = re.sub(QUOTED, "", text).lower()
    words = re.findall(r"[^\s,()]+", re.sub(r"(lower|upper)[- ]case", r"\1case", prose))
    listed = [each[1:-1] for each in re.findall(QUOTED, text)]
    listed += filter(str.isdigit, words)

    unknown = [word for word in words if word not in _ALPHABETS and word not in listed]
    if not all(map(_FILLERS.fullmatch, unknown)) or any(len(each) != 1 for each in listed):
        raise NotUnderstoodError
    ranges = _ranges(words, listed, prose)
    if not ranges and not listed:
        raise NotUnderstoodError
    return "".join(dict.fromkeys(ranges)) + of_characters(listed)


def of_characters(characters: Iterable[str]) -> str:
    different = dict.fromkeys(characters)
    return "".join(each if each.isalnum() or each == " " else f"\\{each}" for each in different)


def _ranges(words: list[str], listed: list[str], prose: str) -> list[str]:
    """A word may only say what the listed characters are, as in `the digits '0' and '1'`."""
    if any(map(str.isdigit, listed)):
        words = [word for word in words if not word.startswith("digit")]
    has_a_case = "lowercase" in words or "uppercase" in words
    if listed and has_a_case and not re.search(r"\b(?:and|or)\b|letters,", prose):
        return []
    ranges = [_ALPHABETS[word] for word in words if word in _ALPHABETS]
    if "letters" in words and not has_a_case and (not listed or "english" in words or ranges):
        ranges.append("a-zA-Z")
    return ranges


def _apart(found: re.Match[str]) -> str:
    return ", ".join(f"'{each}'" for each in found[1])


def _digits_between(found: re.Match[str]) -> str:
    first, last = map(int, filter(None, found.groups()))
    return " ".join(map(str, range(first, last + 1)))
