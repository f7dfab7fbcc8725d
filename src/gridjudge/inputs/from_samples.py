"""Inputs like some samples, for a problem with no validator. Nothing says that they are legal.

So they stay close: within the samples' shape, within the range of each of its fields, and within
every habit that all the samples' test cases keep. Here an input always begins with its count of
test cases, if it has several. `written` takes that off again for a problem that always has ten.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from gridjudge.inputs.from_validator.grown import GrownMaker
from gridjudge.inputs.from_validator.plan import Choice, Holds, InputPlan, Way
from gridjudge.inputs.habits.learned import Evidence
from gridjudge.inputs.shape.guess import cost, guesses
from gridjudge.inputs.shape.parts import (
    Line,
    Repeat,
    Shape,
    Values,
    count_fields,
    fit,
    fit_each_test_case,
    lines_of,
    test_case_of,
    written,
)
from gridjudge.inputs.shape.tokens import number
from gridjudge.model.case import Case

USUAL_COUNT = 10
"""Of test cases, in those problems of SWEA that give none."""
MOST_DRAWS = 600
LARGEST_VARIED = 100_000
LARGEST_STUDIED = 300_000
LIKELY_ACCIDENT = 0.5
"""To keep a habit that is an accident costs only some variety."""
_WAYS = (Way.ANY, Way.ANY, Way.SAMPLE, Way.SAMPLE)


class Variations:
    def __init__(self, shape: Shape, samples: Sequence[bytes], has_no_count: bool) -> None:
        samples = [each for each in samples if fit(shape, lines_of(each))]
        self._shape = shape
        self._has_no_count = has_no_count
        self._body = test_case_of(shape)
        each_alone = [one for sample in samples for one in self.each_alone(sample)]
        self._known = list(dict.fromkeys(each_alone or samples))
        self._is_numbered = self._are_numbered(samples[0])
        self._maker = GrownMaker(shape, self._known, is_legal=None)
        self._habits = Evidence([[Case("", each)] for each in self._known], LIKELY_ACCIDENT, shape)
        self._seen: Values = {}
        for data in self._known:
            for field, tokens in (fit(shape, lines_of(data)) or {}).items():
                self._seen.setdefault(field, []).extend(tokens)

    @classmethod
    def of(cls, samples: Sequence[bytes]) -> "Variations | None":
        """None if they have no shape that is known."""
        samples = sorted((each for each in samples if len(each) <= LARGEST_STUDIED), key=len)
        if not samples:
            return None
        with_a_count = [b"%d\n" % USUAL_COUNT + each for each in samples]
        readings = [(shape, samples, False) for shape in _shapes_of(samples)]
        uncounted = filter(test_case_of, _shapes_of(with_a_count))
        readings += [(shape, with_a_count, True) for shape in uncounted]
        best = min(readings, key=lambda reading: cost(reading[0]), default=None)
        return cls(*best) if best else None

    def each_alone(self, data: bytes) -> list[bytes]:
        """An input for each of its test cases."""
        if not self._body:
            return []
        cases = fit_each_test_case(self._shape, lines_of(data))
        return [b"1\n" + written(self._body, each) for each in cases]

    def inputs(self) -> Iterator[bytes]:
        """The samples' own test cases come first, then pairs of them, then new ones."""
        rng = Random(0)
        if self._body:
            small = sorted(self._known, key=len)[:USUAL_COUNT]
            yield from small
            yield from (self._joined(pair) for pair in zip(small[1:], small, strict=False))
        for _ in range(MOST_DRAWS):
            data = self._maker.make(self._plan(rng), LARGEST_VARIED).data
            if data and self.allows(data):
                yield data

    def allows(self, data: bytes) -> bool:
        values = fit(self._shape, lines_of(data))
        if values is None:
            return False
        if self._body:
            del values[0]
        counts = count_fields(self._shape)
        is_within = all(self._is_within(field, values[field]) for field in values)
        has_no_gap = all(values.get(field) for field in self._seen if field in counts and field)
        return is_within and has_no_gap and not self._habits.broken_by(data)

    def written(self, data: bytes) -> bytes:
        """As a solution reads it."""
        if not self._body:
            return data
        cases = [lines_of(each)[1:] for each in self.each_alone(data)]
        if self._has_no_count:
            cases = list(islice(cycle(cases), USUAL_COUNT))
        lines: list[Line] = [] if self._has_no_count else [[b"%d" % len(cases)]]
        for place, (first, *others) in enumerate(cases, 1):
            lines += [[b"%d" % place, *first[1:]] if self._is_numbered else first, *others]
        return b"".join(b" ".join(line) + b"\n" for line in lines)

    def as_read(self, sample: bytes) -> bytes:
        """The reverse of `written`."""
        return b"%d\n" % USUAL_COUNT + sample if self._has_no_count else sample

    def _are_numbered(self, sample: bytes) -> bool:
        firsts = [number(each.split()[1]) for each in self.each_alone(sample)]
        return len(firsts) > 2 and firsts == list(range(1, len(firsts) + 1))

    def _joined(self, cases: Sequence[bytes]) -> bytes:
        return b"%d\n" % len(cases) + b"".join(each.partition(b"\n")[2] for each in cases)

    def _is_within(self, field: int, tokens: list[bytes]) -> bool:
        seen = self._seen.get(field, [])
        if set(tokens) <= set(seen):
            return True
        lengths = list(map(len, seen))
        if not seen or not min(lengths) <= min(map(len, tokens)):
            return False
        old, new = (list(map(number, each)) for each in (seen, tokens))
        if None in old or None in new or any(each[:1] == b"0" != each for each in seen):
            has_its_letters = set(b"".join(tokens)) <= set(b"".join(seen))
            return has_its_letters and max(map(len, tokens)) <= max(lengths)
        least, greatest = (pick(each or 0 for each in old) for pick in (min, max))
        return all(least <= (each or 0) <= greatest for each in new)

    def _plan(self, rng: Random) -> InputPlan:
        maker, choices = self._maker, {}
        for slot in maker.slots:
            way = Way.ANY if slot.holds is Holds.LENGTH else rng.choice(_WAYS)
            is_a_count = slot.is_size and slot.holds is Holds.NUMBER
            way = Way.SAMPLE if is_a_count else way  # a size that a sample has is surely legal
            choices[slot.id] = maker.usual_choices.get(slot.id, Choice(way))
        return InputPlan(choices, rng.getrandbits(48)).but(maker.first_guess)


def _shapes_of(samples: Sequence[bytes]) -> list[Shape]:
    """Those that explain every line. One that only runs on to the end fits anything."""
    return list(filter(_is_counted, guesses(list(map(lines_of, samples)))))


def _is_counted(parts: Shape) -> bool:
    repeats = [part for part in parts if isinstance(part, Repeat)]
    return all(each.times and _is_counted(each.parts) for each in repeats)
