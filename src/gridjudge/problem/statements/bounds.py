"""Reading one line of bounds into facts. Each reader raises `NotUnderstoodError` at any doubt."""

import re
from contextlib import suppress

from gridjudge.problem.statements import english, korean, sentences
from gridjudge.problem.statements.alphabets import QUOTED
from gridjudge.problem.statements.comparisons import COMPARISON, chain, equal, name_lengths
from gridjudge.problem.statements.facts import PART, Facts, NotUnderstoodError, Part
from gridjudge.problem.statements.sentences import AND

_SIGNS = str.maketrans({"≤": "<=", "≦": "<=", "≥": ">=", "≠": "!=", "–": "-", "−": "-", "×": "*"})
_SIGNS |= str.maketrans({"＜": "<", "＞": ">"})
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_FIELDS = re.compile(rf"({PART}) ==? [\[(]([A-Za-z]\w*(?:, ?[A-Za-z]\w*)+)[\])]", re.ASCII)
_NEIGHBOURS = re.compile(r"_[a-z] ?[-+] ?1")
"""As in `start_i < start_i+1`, which is no sum."""
_SUM = re.compile(r"(?:(?P<low>\d+) <= )?sum\((?P<items>\w+\[i\])\) <= (?P<high>[\d *^]+)")
_NO_BOUND = re.compile(
    r"[\w\[\], ]+ (?:is|are) (?:(?:an? )?integers?|(?:either )?true or false)"
    r"|There (?:can|may) be (?:multiple|duplicate|repeated) [a-z ]+"
    r"|\w+ (?:can|may) (?:contain|have) (?:duplicates?|repeated|leading)[a-z ]*"
)
_SHAPES_OF_A_GRAPH = {
    r"There (?:are|will be) no (?:repeated|duplicate|multiple|self)[- ](?:edges|connections|roads"
    r"|loops)(?: (?:or|and) (?:no )?(?:repeated edges|self-loops))?"
    r"|There is at most one (?:edge|road) (?:between|connecting) (?:every|any) two \w+"
    r"|Each pair of \w+ has at most one \w+ connecting them"
    r"|No two \w+ are connected by more than one \w+": "simple",
    r"\w+ represents? a valid tree": "tree",
    r"[Tt]he (?:given )?graph is connected": "connected",
}
_LENGTH_IN_PROSE = re.compile(r"\b(\w+) of (?:length|size) ([a-z])\b(?! [x*+-])")
_SIDES_IN_PROSE = re.compile(r"[Gg]iven .{0,40}?\b([mn]) x ([mn]|2)\b")
_ONE_FEWER = re.compile(r"(edges|roads|connections)\.length ==? n ?- ?1")
_ROW_IN_KOREAN = re.compile(r"\[([a-z]\w*(?:, ?[a-z]\w*)+)\]", re.ASCII)


def plain(line: str) -> str:
    return " ".join(_THOUSANDS.sub("", line.translate(_SIGNS)).split()).rstrip(". ")


def take_names(facts: Facts, line: str) -> None:
    """From `edges[i] = [u, v]` or `nums of length n`, which are mostly in the description."""
    for found in _FIELDS.finditer(line):
        with suppress(NotUnderstoodError):
            _name_fields(facts, facts.part(found[1]), found[5])
    for found in _LENGTH_IN_PROSE.finditer(line):
        with suppress(NotUnderstoodError):
            name_lengths(facts, [found[2], f"{found[1]}.length"], ["=="])
    if sides := _SIDES_IN_PROSE.search(line):
        _name_sides(facts, line, sides[1], sides[2])
    if korean.is_korean(line) and len(facts.tables) == 1 and (row := _ROW_IN_KOREAN.search(line)):
        with suppress(NotUnderstoodError):
            _name_fields(facts, facts.tables[0].item(), row[1])


def take_tree(facts: Facts, description: list[str]) -> None:
    """That `n - 1` edges make a tree is often said only in the description."""
    if any(re.search(r"\btree\b", each) for each in description):
        for relation in facts.relations:
            if found := _ONE_FEWER.fullmatch(plain(relation.line)):
                facts.words[Part(found[1])].append("tree")


def _name_sides(facts: Facts, line: str, height: str, width: str) -> None:
    """From `an m x n grid`."""
    if len(facts.tables) == 1 and (table := facts.tables[0]).parameter in line:
        with suppress(NotUnderstoodError):
            facts.relations += list(chain(facts, f"{height} == {table}.length", line))
            facts.relations += list(chain(facts, f"{width} == {table}[i].length", line))


def _name_fields(facts: Facts, row: Part, listed: str) -> None:
    names = AND.split(listed)
    if set(facts.values(row.length)) != {len(names)}:
        raise NotUnderstoodError
    for index, name in enumerate(names):
        facts.names.setdefault(name, row.item(index))
    facts.relations += equal((row.length,), (str(len(names)),), listed)


def read(facts: Facts, line: str) -> None:
    text = plain(line)
    if _NEIGHBOURS.search(text):
        raise NotUnderstoodError
    reword = korean.in_english if korean.is_korean(text) else english.in_known_forms
    for sentence in reword(text):
        if korean.EVERY_STRING in sentence:
            sentence = _for_every_string(facts, sentence)
        if len(facts.examples) == 1:
            sentence = sentence.replace(korean.THE_ARGUMENT, next(iter(facts.examples)))
        _read_english(facts, sentence, line)


def _for_every_string(facts: Facts, sentence: str) -> str:
    parts = [facts.innermost(Part(name)) for name in facts.examples]
    suffix = ".length" if f"{korean.EVERY_STRING}.length" in sentence else ""
    names = [f"{part}{suffix}" for part in parts if facts.type_of(part) is str]
    return sentence.replace(korean.EVERY_STRING + suffix, ", ".join(names))


def _read_english(facts: Facts, text: str, line: str) -> None:
    if found := _FIELDS.fullmatch(text):
        _name_fields(facts, facts.part(found[1]), found[5])
    elif found := _SUM.fullmatch(text):
        _bound_the_sum(facts, facts.part(found["items"]), found["low"], found["high"])
    elif COMPARISON.search(re.sub(QUOTED, "", text)):
        facts.relations += list(chain(facts, text, line))
    elif found := re.fullmatch(_COUNT_OF_NODES, text):
        low, high = (found["low"], found["high"]) if found["low"] else (found["name"], "")
        for name in facts.nodes:
            written = f"{low} <= {name}.length <= {high}" if high else f"{low} == {name}.length"
            _read_english(facts, written, line)
    elif found := re.fullmatch(r"(.+) are equal", text):
        if len(parts := AND.split(found[1])) > 1:
            _read_english(facts, " == ".join(parts), line)
        else:
            facts.words[facts.part(found[1])].append("equal")
    elif shapes := [each for said, each in _SHAPES_OF_A_GRAPH.items() if re.fullmatch(said, text)]:
        tables = facts.tables
        edges = [part for part in tables if len(tables) == 1 or part.parameter == "edges"]
        if not edges:
            raise NotUnderstoodError
        facts.words[edges[0]] += shapes
    elif not _NO_BOUND.fullmatch(text):
        sentences.read(facts, text)


def _bound_the_sum(facts: Facts, items: Part, low: str | None, high: str) -> None:
    if facts.type_of(items) is not int:
        raise NotUnderstoodError
    facts.words[Part(items.parameter)].append(f"sum in {low}..{high}" if low else f"sum <= {high}")


_COUNT_OF_NODES = (
    r"The (?:total )?number of (?:the )?nodes? (?:in|of) (?:the|each|both) (?:given )?"
    r"(?:binary |linked )?(?:tree|list)s? (?:is|will be|are) "
    r"(?:(?:in )?the range (?:of )?\[(?P<low>[^,]+), ?(?P<high>[^,]+)\]|(?P<name>\w+))"
)
