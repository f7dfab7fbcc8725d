"""Lists, and strings over an alphabet. A grid is a list of lists."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate, chain, pairwise, product

from gridjudge.model.messages import Topic
from gridjudge.model.spans import spans
from gridjudge.problem.constraints.expression import Expression
from gridjudge.problem.constraints.kinds.choice import Choice
from gridjudge.problem.constraints.kinds.integer import Integer, described
from gridjudge.problem.constraints.kinds.kind import Cut, Edit, Kind, replaced
from gridjudge.problem.constraints.kinds.row import NOT_KEPT, Proposer, Row, shorter, simpler
from gridjudge.problem.constraints.kinds.union import Union
from gridjudge.problem.constraints.plan import LONGEST_LIST, TOO_MANY, Draw, Listing, Order, Style
from gridjudge.problem.constraints.reader import Reader
from gridjudge.problem.constraints.traits.trait import Trait
from gridjudge.problem.constraints.values import Scope, Unfit, Value, within

NOT_A_LIST = Topic("{value} is not a list")
NOT_A_STRING = Topic("{value} is not a string")
WRONG_LENGTH = Topic("its length is {count:,}, which is not in {allowed}")
NO_LENGTH = Topic("no list with a length in {allowed} can be `{text}`")
INDEX = "index"
"""The name of an item's position."""
MOST_EDITED_ITEMS = 200


@dataclass(eq=False)
class List(Kind):
    item: Kind
    length: Integer
    widths: dict[int, Integer] = field(default_factory=dict)
    """By depth, the lengths that all its inner lists share."""
    traits: list[Trait] = field(default_factory=list)
    """In the order in which they arrange a drawn list."""
    is_indexed: bool = False
    """Whether an item depends on its position."""
    is_text: bool = False
    has_lines: bool = False
    has_sequel: bool = True
    """Whether more of standard input follows it."""
    is_length_used: bool = False
    """Whether an item depends on the length."""
    conditions_on_sizes: list[Expression] = field(default_factory=list)
    """Such as `m * n <= 10^4`, which is tested before millions of items are drawn in vain."""

    @property
    def size_names(self) -> set[str]:
        return {size.name for size in (self.length, *self.widths.values())}

    def pack(self, items: list[Value]) -> Value:
        return "".join(items) if self.is_text else items

    def _is_packed(self, value: Value) -> bool:
        return type(value) is (str if self.is_text else list)

    def _positions(self, count: int, scope: Scope) -> Iterator[int]:
        outer = scope.get(INDEX)
        for index in range(count):
            scope[INDEX] = index
            yield index
        scope[INDEX] = outer

    def bind(self, value: Value, scope: Scope) -> None:
        if not self._is_packed(value):
            return
        self._measure(value, scope)
        if isinstance(self.item, Row):
            for index, each in enumerate(self.item.fields):
                if each.name:
                    scope[each.name] = [row[index] for row in value]

    def _measure(self, value: Value, scope: Scope) -> None:
        scope[self.length.name] = len(value)
        for depth, width in self.widths.items():
            try:
                scope[width.name] = len(_first(value, depth))
            except (LookupError, TypeError):
                scope[width.name] = width.values(scope)[0]

    def check(self, value: Value, scope: Scope) -> None:
        if not self._is_packed(value):
            raise Unfit(self.place, NOT_A_STRING if self.is_text else NOT_A_LIST, value=value)
        self._measure(value, scope)
        for depth, length in [(0, self.length), *self.widths.items()]:
            if not length.allows(count := scope[length.name], scope):
                allowed = described(length.values(scope))
                unfit = Unfit(length.place, WRONG_LENGTH, count=count, allowed=allowed)
                unfit.path = "[0]" * depth
                raise unfit
        if self.is_indexed or not (value and self.item.surely_allows(value, scope)):
            for index in self._positions(len(value), scope):
                try:
                    self.item.check(value[index], scope)
                except Unfit as unfit:
                    dot = "." if unfit.path[:1].isidentifier() else ""
                    unfit.path = f"[{index}]{dot}{unfit.path}"
                    raise
        for trait in self.traits:
            if not trait.holds(value, scope):
                raise trait.broken()

    @property
    def _is_plain(self) -> bool:
        """Whether many of these can be handled as one long list."""
        return not (self.traits or self.widths or self.is_indexed or self.is_length_used)

    def surely_allows(self, values: Sequence[Value], scope: Scope) -> bool:
        if not self._is_plain or not all(map(self._is_packed, values)):
            return False
        if not all(self.length.allows(count, scope) for count in set(map(len, values))):
            return False
        items = "".join(values) if self.is_text else list(chain.from_iterable(values))
        return self.item.surely_allows(items, scope)

    def draw(self, draw: Draw, scope: Scope) -> Value:
        count = draw.size(self.length.name, self._lengths(scope), self.length.bound)
        scope[self.length.name] = count
        for width in self.widths.values():
            scope[width.name] = width.draw(draw, scope)
        for condition in self.conditions_on_sizes:
            if not condition(scope):
                raise Unfit(condition.place, NOT_KEPT, text=condition.text)
        with draw.inside(count, self.place):
            if self.is_indexed:
                items = [self.item.draw(draw, scope) for _ in self._positions(count, scope)]
            else:
                items = self.item.draw_many(count, draw, scope)
            for trait in self.traits:
                items = trait.arranged(items, draw, scope)
        if draw.plan.order is not Order.DRAWN and self._can_reorder:
            with suppress(TypeError):
                items = sorted(items, reverse=draw.plan.order is Order.REVERSED)
        return self.pack(items)

    @property
    def _can_reorder(self) -> bool:
        if self.is_indexed or isinstance(self.item, Union):
            return False
        return not any(trait.fixes_order for trait in self.traits)

    def _lengths(self, scope: Scope) -> range:
        """Those that its traits allow."""
        allowed = lengths = self.length.values(scope)
        if lengths.start < 0:
            raise Unfit(self.length.place, WRONG_LENGTH, count=lengths.start, allowed="0..")
        for trait in self.traits:
            lengths = within(lengths, *trait.lengths(scope))
            if not lengths:
                raise Unfit(trait.place, NO_LENGTH, allowed=described(allowed), text=trait.text)
        return lengths

    def draw_many(self, count: int, draw: Draw, scope: Scope) -> list[Value]:
        if not count or not self._is_plain or draw.style in (Style.EQUAL, Style.FEW):
            return super().draw_many(count, draw, scope)
        lengths = self._lengths(scope)
        if draw.plan.spread is None:
            longest = draw.size(self.length.name, lengths, self.length.bound)
        else:
            longest = lengths[: draw.plan.spread + 1][-1]
        with draw.inside(longest, self.place):
            with draw.styled(Style.GREATEST if draw.style is Style.GREATEST else Style.RANDOM):
                ends = [0, *accumulate(draw.many(within(lengths, 0, longest), count))]
            items = self.pack(self.item.draw_many(ends[-1], draw, scope))
        return [items[start:end] for start, end in pairwise(ends)]

    def every(self, listing: Listing, scope: Scope) -> Iterator[Value]:
        for sized in _every_length([self.length, *self.widths.values()], listing, scope):
            count = sized[self.length.name]
            listing.spend(max(0, count))
            options = [
                list(self.item.every(listing, Scope(sized))) for _ in self._positions(count, sized)
            ]
            for items in product(*options):
                listing.spend(1 + count)
                if self.allows(value := self.pack(list(items)), Scope(scope)):
                    yield value

    def shorter(self, value: Value, scope: Scope) -> Iterator[Edit]:
        self._measure(value, scope)
        for depth, length in [(0, self.length), *self.widths.items()]:
            count, allowed = scope[length.name], length.values(scope)
            for span in () if length.is_exact else spans(count):
                if count - len(span) in allowed:
                    yield Edit(_without(value, depth, span), Cut(length, span))
        yield from self._item_edits(shorter, value, scope)

    def simpler(self, value: Value, scope: Scope) -> Iterator[Edit]:
        self._measure(value, scope)
        for simplest in () if self.is_indexed else self.item.simplest(scope):
            for span in spans(len(value)):
                items = [*value[: span.start], *[simplest] * len(span), *value[span.stop :]]
                yield Edit(self.pack(items))
        yield from self._item_edits(simpler, value, scope)

    def _item_edits(self, propose: Proposer, value: Value, scope: Scope) -> Iterator[Edit]:
        for index in self._positions(min(len(value), MOST_EDITED_ITEMS), scope):
            for edit in propose(self.item, value[index], Scope(scope)):
                yield Edit(self.pack(replaced(value, index, edit.value)))

    def refit(self, value: Value, scope: Scope, cut: Cut | None) -> Value:
        if not self._is_packed(value):
            return value
        most = self.length.values(scope)[-1]
        excess = max(0, len(value) - most)
        start = min(cut.span.start, most) if cut else most
        items = [*value[:start], *value[start + excess :]]
        scope[self.length.name] = len(items)
        for trait in self.traits:
            if cut and (found := trait.after_cut(value, items, cut, scope)) is not None:
                items, cut = found, None
        self._measure(items, scope)
        for width in self.widths.values():
            scope[width.name] = width.refit(scope[width.name], scope, None)
        if cut or self.is_indexed or not (items and self.item.surely_allows(items, scope)):
            positions = self._positions(len(items), scope)
            items = [self.item.refit(items[index], scope, cut) for index in positions]
            if cut and not self.is_indexed and self.item.is_line:  # some may be past mending
                items = [item for item in items if self.item.allows(item, scope)]
        for trait in self.traits:
            items = trait.repaired(items, scope)
        return self.pack(items)

    @property
    def is_line(self) -> bool:
        return True

    @property
    def is_block(self) -> bool:
        return self.has_lines

    def write(self, value: Value) -> str:
        if self.is_text:
            return str(value)
        parts = self.item.write_many(value)
        if self.item.is_block or not value:
            return "".join(parts)
        return "\n".join(parts) + "\n" if self.has_lines else " ".join(parts)

    def read(self, reader: Reader, scope: Scope) -> Value:
        if self.is_text:
            return reader.text(isinstance(self.item, Choice) and " " in self.item.keys(scope))
        for width in self.widths.values():
            scope[width.name] = None  # until the first inner list has been read
        if self.length.is_exact and (count := self.length.low(scope)) is not None:
            scope[self.length.name] = count = self.length.values(scope)[0]
            if count > LONGEST_LIST:
                raise Unfit(self.place, TOO_MANY, limit=LONGEST_LIST)
            if not (self.has_lines or self.is_indexed):
                return self.item.read_many(max(0, count), reader, scope)
            return [self._read_item(reader, scope) for _ in self._positions(count, scope)]
        return self._read_uncounted(reader, scope)

    def _read_item(self, reader: Reader, scope: Scope) -> Value:
        item = self.item.read(reader, scope)
        if self.has_lines and not self.item.is_block:
            reader.end_line()
        return item

    def _read_uncounted(self, reader: Reader, scope: Scope) -> list[Value]:
        """To the end of the line; or, a line each, up to a line that is no item, such as `0 0`."""
        items: list[Value] = []
        while not reader.is_at_end if self.has_lines else reader.words_left:
            scope[INDEX], start = len(items), reader.position
            try:
                item = self._read_item(reader, scope)
                if self.has_lines and self.has_sequel:
                    self._measure([*items[:1], item], scope)
                    self.item.check(item, scope)
            except Unfit:
                if not (self.has_lines and self.has_sequel):
                    raise
                reader.go_to(start)
            if reader.position == start:
                break
            items.append(item)
        return items


def _first(value: Value, depth: int) -> Value:
    return _first(value[0], depth - 1) if depth else value


def _without(value: Value, depth: int, span: range) -> Value:
    if depth:
        return [_without(inner, depth - 1, span) for inner in value]
    return value[: span.start] + value[span.stop :]


def _every_length(lengths: list[Integer], listing: Listing, scope: Scope) -> Iterator[Scope]:
    if not lengths:
        yield scope
        return
    for count in lengths[0].every(listing, scope):
        inner = Scope(scope)
        inner[lengths[0].name] = count
        yield from _every_length(lengths[1:], listing, inner)
