"""Facts, written as constraints.

A bound may use only what was declared before it. So each relation is kept by the later of its two
sides, and the earlier side gets its own bounds by following the relations on through the later.
"""

import re
from collections.abc import Callable, Iterator

from gridjudge.problem.statements.alphabets import of_characters
from gridjudge.problem.statements.facts import EACH, NODES, Facts, Part, Relation, Term

_NUMBER = re.compile(r"-?\d+")


class NoBoundError(Exception):
    """Its argument is the part."""


class Draft:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._known: dict[Part, str] = {}
        """How each part that has been declared is written."""
        self._columns: dict[Part, str] = {}
        """For the items of each list that has been declared, what names all of them."""
        self._kept: set[Relation] = set()
        self._names = {part: name for name, part in facts.names.items()}
        self.unbounded: list[str] = []
        """Parts that the statement was not seen to bound."""
        self.lines = list(self._declarations())
        self.lines += self._conditions()
        self.unkept = [each.line for each in facts.relations if each not in self._kept]

    def _declarations(self) -> Iterator[str]:
        for name in self._facts.examples:
            try:
                yield self._declaration(Part(name))
            except NoBoundError as error:
                self.unbounded.append(str(error))

    def _declaration(self, whole: Part) -> str:
        facts, part = self._facts, whole
        lengths, words = "", list(dict.fromkeys(facts.words[whole]))
        while self._is_a_sequence(part):
            lengths += f"[{self._length(part.length)}]"
            if part != whole and self._is_ragged(part.length):
                words.append("ragged")
            if facts.type_of(part) is str:
                break
            part = part.item()
        if whole.parameter.rstrip("12") == NODES[0]:
            words.insert(0, "binary tree")
        link = "from" if part in facts.permutations else "in"
        declaration = " ".join([whole.parameter + lengths, link, self._values(part), *words])
        if not lengths:
            self._known[whole] = whole.parameter
        elif part == whole.item() and facts.type_of(part) is int:
            self._columns[part] = whole.parameter
        return declaration

    def _is_a_sequence(self, part: Part) -> bool:
        if self._facts.type_of(part) is str:
            return part not in self._facts.choices and not self._is_one_letter(part)
        return self._facts.type_of(part) is list and not self._width_of_a_row(part)

    def _is_one_letter(self, part: Part) -> bool:
        related = [(*each.left, *each.right) for each in self._facts.relations]
        is_bounded = any(part.length in parts for parts in related)
        return not is_bounded and set(self._facts.values(part.length)) == {1}

    def _width_of_a_row(self, part: Part) -> int:
        """0 unless the statement tells its fields apart."""
        related = {each for one in self._facts.relations for each in (*one.left, *one.right)}
        widths = set(self._facts.values(part.length))
        if len(widths) > 1:
            return 0
        (width,) = widths
        fields = {part.item(index) for index in range(width)}
        return width if fields & {*related, *self._facts.choices} else 0

    def _length(self, length: Part) -> str:
        bounds = self._range(length, least="1")
        low, _, high = bounds.partition("..")
        name = self._names.get(length)
        is_outermost = not length.indexes
        if low == high:
            self._known[length] = low if low.isalnum() else f"({low})"
            return low
        if not name and is_outermost and self._bounds_its_own_items(length):
            name = f"{length.parameter}_length"
        if name:
            self._known[length] = name
            return f"{name} in {bounds}"
        if is_outermost:
            self._known[length] = f"len({length.parameter})"
        return bounds

    def _bounds_its_own_items(self, length: Part) -> bool:
        for relation in self._facts.relations:
            parts = [each for each in (*relation.left, *relation.right) if isinstance(each, Part)]
            own = {each for each in parts if each.parameter == length.parameter}
            if length in own and len(own) > 1:
                return True
        return False

    def _is_ragged(self, length: Part) -> bool:
        if length in self._known or "equal" in self._facts.words[length]:
            return False
        examples = self._facts.examples[length.parameter]
        are_uneven = any(len(set(map(len, each))) > 1 for each in examples)
        return are_uneven or self._facts.type_of(length._replace(is_length=False)) is str

    def _values(self, part: Part) -> str:
        facts, kind = self._facts, self._facts.type_of(part)
        if choices := facts.choices.get(part):
            return "{" + ", ".join(map(repr, choices)) + "}"
        if kind is str and part not in facts.sources and (letters := self._letters(part)):
            return f"/[{letters}]/" if self._is_one_letter(part) else f"[{letters}]"
        if source := facts.sources.get(part):
            return source
        if kind is list:
            return self._row(part)
        if kind is bool:
            return "bool"
        if kind is int:
            return self._without_zero(part, self._range(part))
        if kind is float and re.fullmatch(r"-?\d+\.\.\d+", bounds := self._range(part)):
            return bounds.replace("..", ".0..") + ".0"
        raise NoBoundError(part)

    def _without_zero(self, part: Part, bounds: str) -> str:
        """If the statement says `!= 0`."""
        around_zero = re.fullmatch(r"(-[\d^]+)\.\.([\d^]+)", bounds)
        for relation in self._facts.relations:
            if around_zero and relation[:3] == ((part,), "!=", ("0",)):
                self._kept.add(relation)
                return around_zero.expand(r"\1..-1 | 1..\2")
        return bounds

    def _letters(self, string: Part) -> str:
        """Where the statement names none, those of the examples are surely allowed."""
        shown = sorted(set("".join(self._facts.values(string))))
        return self._facts.letters.get(string) or of_characters(shown)

    def _row(self, row: Part) -> str:
        fields = [row.item(index) for index in range(self._width_of_a_row(row))]
        self._range(row.length, least=str(len(fields)), most=str(len(fields)))
        written = []
        for field in fields:
            name = self._names.get(field) or f"{row.parameter}_{field.indexes[-1]}"
            written.append(f"{name} in {self._values(field)}")
            self._known[field] = name
        condition = " and ".join(self._unkept_among_the_known())
        for field in fields if row.indexes else ():
            self._columns[field] = self._known.pop(field)
        return f"({', '.join(written)}{condition and f' where {condition}'})"

    def _range(self, part: Part, least: str = "", most: str = "") -> str:
        lows = list(self._bounds(part, is_upper=False, seen={part})) or [least]
        highs = list(self._bounds(part, is_upper=True, seen={part})) or [most]
        if not lows[0] or not highs[0]:
            raise NoBoundError(part)
        if same := [each for each in lows if each in highs]:
            return f"{same[0]}..{same[0]}"
        step = self._facts.steps.get(part, "")
        return f"{_extreme(max, lows)}..{_extreme(min, highs)} {step}".rstrip()

    def _bounds(self, part: Part, is_upper: bool, seen: set[Part]) -> Iterator[str]:
        """`seen` has the parts that have been followed, the one being declared among them."""
        inwards = -1 if is_upper else 1
        for relation, limit in self._limits_on(part, is_upper):
            step = inwards if relation.sign == "<" else 0
            other = limit[0] if len(limit) == 1 and isinstance(limit[0], Part) else None
            written = self._written(limit)
            if other and other in self._columns:
                written = f"{'min' if is_upper else 'max'}({self._columns[other]})"
            if written:
                if len(seen) == 1:
                    self._kept.add(relation)
                yield _plus(written, step)
            elif other and other not in seen:
                further = self._bounds(other, is_upper, seen | {other})
                yield from (_plus(each, step) for each in further)

    def _limits_on(self, part: Part, is_upper: bool) -> Iterator[tuple[Relation, Term]]:
        """Each relation that has the part alone on one side, with its other side."""
        any_field = part._replace(indexes=(*part.indexes[:-1], EACH)) if part.indexes else part
        for relation in self._facts.relations:
            sides = relation.left, relation.right
            own, limit = sides if is_upper else sides[::-1]
            if relation.sign != "!=" and own in ((part,), (any_field,)):
                yield relation, limit

    def _written(self, term: Term) -> str:
        """Empty if it uses a part that is not yet known."""
        pieces = [self._known.get(each) if isinstance(each, Part) else each for each in term]
        return "" if None in pieces else "".join(filter(None, pieces))

    def _conditions(self) -> list[str]:
        return [f"where {each}" for each in self._unkept_among_the_known()]

    def _unkept_among_the_known(self) -> Iterator[str]:
        for relation in self._facts.relations:
            left, right = self._written(relation.left), self._written(relation.right)
            if left and right and relation not in self._kept:
                self._kept.add(relation)
                yield f"{left} {relation.sign} {right}"


def _plus(bound: str, step: int) -> str:
    if _NUMBER.fullmatch(bound):
        return str(int(bound) + step)
    return f"{bound} {'+' if step > 0 else '-'} 1" if step else bound


def _extreme(choose: Callable[[list[int]], int], bounds: list[str]) -> str:
    numbers = [int(each) for each in bounds if _NUMBER.fullmatch(each)]
    left = [str(choose(numbers))] if numbers else []
    left += dict.fromkeys(each for each in bounds if not _NUMBER.fullmatch(each))
    return left[0] if len(left) == 1 else f"{choose.__name__}({', '.join(left)})"
