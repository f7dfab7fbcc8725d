"""An English line of bounds, put in the few forms that the readers know."""

import re

_PART = r"\w+(?:\[[a-z]\])*(?:\.length)?"
_PADDING = re.compile(
    r"^(?:The (?:input|test ?cases) (?:is|are) generated (?:such|so)|It is guaranteed) that "
    r"|^The (?:string|array) (?=\w+ (?:is|co))|guaranteed to be |\.? \(i\.e\.,? [^)]*\)$"
)
_SENTENCES = {
    rf"({_PART}) % (\d+) == 0": [r"\1 is a multiple of \2"],
    r"(.+) (?:is an?|are|is) non-decreasing(?: array)?": [r"\1 is sorted"],
    r"(.+) (?:is an?|are|is) non-increasing(?: array)?": [r"\1 is in descending order"],
    r"(\w+) contains distinct values (sorted.*)": [r"\1 are distinct", r"\1 is \2"],
    r"(.+) <= (\w+)\[i\] <= \2\[i \+ 1\] <= (.+)": [r"\1 <= \2[i] <= \3", r"\2 is sorted"],
    r"(.+) <= (\w+)\[i\] < \2\[i \+ 1\] <= (.+)": [
        r"\1 <= \2[i] <= \3",
        r"\2 is strictly increasing",
    ],
    rf"({_PART}) == ('.') or \1 == ('.')": [r"\1 is \2 or \3"],
    rf"({_PART}) is in the range \[([^,]+), ([^,]+)\]": [r"\2 <= \1 <= \3"],
    r"Each node's value is between \[([^,]+), ([^,]+)\]": [r"\1 <= Node.val <= \2"],
    r"(.+) is consisting of (.+)": [r"\1 consists of \2"],
    r"(\w+) (?:exists|occurs at least once) in (\w+)": [r"\1 is in \2"],
}


def in_known_forms(line: str) -> list[str]:
    line = _PADDING.sub("", line)
    for sentence, forms in _SENTENCES.items():
        if found := re.fullmatch(sentence, line):
            return list(map(found.expand, forms))
    return [line]
