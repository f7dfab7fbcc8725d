"""The inputs that break programs: the ends of every range, orders, and shapes of graphs."""

from collections.abc import Iterator, Mapping
from enum import Enum
from random import Random
from typing import NamedTuple

from gridjudge.inputs.from_validator import enlarging
from gridjudge.inputs.from_validator.drafter import Drafter
from gridjudge.inputs.from_validator.plan import (
    LARGEST_INPUT,
    PATH,
    STAR,
    TREE,
    Choice,
    Holds,
    InputPlan,
    PlannedInput,
    Slot,
    Way,
)
from gridjudge.model.messages import Message
from gridjudge.model.ordinals import input_value

SECONDARY_BYTES = LARGEST_INPUT // 5
LOPSIDED_BYTES = LARGEST_INPUT // 3
MOST_LOPSIDED = 3
MOST_SINGLE_CHANGES = 8
MOST_SYMBOLS_OF_A_GRID = 10
SMALL_SIZE = 3
SIZES_NEAR_THE_LEAST = range(6)
MIDDLING_SIZES = (10, 100, 1000)
EXTRA_SEEDS = range(10, 20)
CHANCE_OF_ANOTHER_WAY = 0.25
VARIED_SIZES = (2, 3, 4, 5, 6, 8, 10, 10, 20, 50, 300)
VARIED_CAPS = (None, None, 2, 5, 10, 100)
FEW_BYTES = 20_000
"""Where the largest input is this small, more of them cost nothing."""


class Theme(Enum):
    """Its value goes into a case's name."""

    RANDOM = "random"
    GREATEST = "greatest-values"
    PATH = "path"
    LEAST = "least-values"
    GREATEST_IN_LISTS = "greatest-in-lists"
    """With each single number at its least: heavy items, say, and one box to put them in."""
    LEAST_IN_LISTS = "least-in-lists"
    RISING = "sorted"
    FALLING = "reversed"
    STAR = "star"
    EXTREMES = "extremes"
    SPARSE = "mostly-least"
    DENSE = "mostly-greatest"
    TREE = "tree"


_WAYS = {
    Theme.RANDOM: Way.ANY,
    Theme.GREATEST: Way.GREATEST,
    Theme.LEAST: Way.LEAST,
    Theme.RISING: Way.RISING,
    Theme.FALLING: Way.FALLING,
    Theme.EXTREMES: Way.EXTREMES,
    Theme.SPARSE: Way.MOSTLY_LEAST,
    Theme.DENSE: Way.MOSTLY_GREATEST,
}
_CROSSED = {
    Theme.GREATEST_IN_LISTS: (Way.GREATEST, Way.LEAST),
    Theme.LEAST_IN_LISTS: (Way.LEAST, Way.GREATEST),
}
_GRAPHS = {Theme.PATH: PATH, Theme.STAR: STAR, Theme.TREE: TREE}


class NamedInput(NamedTuple):
    name: str
    made: PlannedInput
    about: str = ""
    """What a report cannot tell from the name."""


class Themes:
    def __init__(self, drafter: Drafter, base: InputPlan) -> None:
        self.drafter = drafter
        self.base = base
        self._plans: dict[Theme, InputPlan | None] = {Theme.RANDOM: base}

    def plan(self, theme: Theme) -> InputPlan | None:
        """The base plan, changed as far as is legal. None if that is not at all."""
        if theme not in self._plans:
            plan = self._with_as_many(self._changes(theme))
            self._plans[theme] = None if plan == self.base else plan
        return self._plans[theme]

    def _changes(self, theme: Theme) -> list[dict[int, Way]]:
        if theme in _GRAPHS:
            return self._graph(theme)
        if theme not in _CROSSED:
            return self._for_each_value(_WAYS[theme])
        in_lists, alone = map(self._for_each_value, _CROSSED[theme])
        listed = {slot.id for slot in self.drafter.values if slot.is_repeated}
        in_lists = [change for change in in_lists if change.keys() <= listed]
        alone = [change for change in alone if not change.keys() <= listed]
        return in_lists + alone if in_lists and alone else []

    def _for_each_value(self, way: Way) -> list[dict[int, Way]]:
        changes = []
        for slot in self.drafter.values:
            is_in_a_graph = any(slot in pair and slot.is_vertex for pair in self.drafter.pairs())
            needs_a_list = way not in (Way.GREATEST, Way.LEAST)
            is_fixed = slot.holds is Holds.LENGTH or (is_in_a_graph and way is Way.GREATEST)
            if way is Way.GREATEST and self.base.choices[slot.id].way is Way.SYMMETRIC:
                changes.append({slot.id: Way.SYMMETRIC_GREATEST})
            elif not is_fixed and (
                slot.is_repeated or slot.holds is Holds.TEXT or not needs_a_list
            ):
                changes.append({slot.id: way})
        return changes

    def _graph(self, theme: Theme) -> list[dict[int, Way]]:
        """With heavy edges, and from the first vertex to the last, to make a walk long."""
        ways = _GRAPHS[theme]
        edges = [pair for pair in self.drafter.pairs() if pair[0].is_vertex and pair[0].is_repeated]
        changes = [{first.id: ways[0], second.id: ways[1]} for first, second in edges[:1]]
        others = [slot for slot in self.drafter.values if not edges or slot not in edges[0]]
        if not edges:  # a list of parents
            changes = [{slot.id: ways[0]} for slot in others if slot.is_vertex and slot.is_repeated]
        if changes and theme is Theme.PATH:
            numbers = [slot for slot in others if slot.holds is Holds.NUMBER]
            ends = [slot for slot in numbers if slot.is_vertex and not slot.is_repeated]
            weights = [slot for slot in numbers if slot.is_repeated and not slot.is_vertex]
            changes += [{slot.id: Way.LEAST} for slot in ends[:1]]
            changes += [{slot.id: Way.GREATEST} for slot in ends[1:] + weights]
        return changes

    def _with_as_many(self, changes: list[dict[int, Way]]) -> InputPlan:
        everything = self.base.with_ways({id: way for each in changes for id, way in each.items()})
        if everything == self.base or self.drafter.is_sound(everything):
            return everything
        plan = self.base
        for change in changes[:MOST_SINGLE_CHANGES] if len(changes) > 1 else []:
            if self.drafter.is_sound(plan.with_ways(change)):
                plan = plan.with_ways(change)
        return plan

    def suite(self, largest: PlannedInput) -> Iterator[NamedInput]:
        """Those that matter most come first, in case there is not room for all."""
        yield from self.smallest()
        yield NamedInput("largest-random", largest)
        yield from self._like(largest, Theme.GREATEST, LARGEST_INPUT)
        yield from self._lopsided(largest)

        medium: PlannedInput | None = largest
        if len(largest.data) > SECONDARY_BYTES:
            medium = enlarging.largest(self.drafter, self.base, SECONDARY_BYTES)
        for theme in list(Theme)[2:]:
            if medium and (theme not in (Theme.SPARSE, Theme.DENSE) or self._has_symbols()):
                yield from self._like(medium, theme, 2 * SECONDARY_BYTES)
        for seed, size in enumerate(MIDDLING_SIZES, 1):
            yield from self._legal(
                f"size-{size}",
                self.sized(self.base, size, seed),
                Message("sizes of about {size:,}", size=size),
            )
        for number, seed in enumerate(EXTRA_SEEDS if len(largest.data) < FEW_BYTES else (), 1):
            yield from self._legal(f"random-{number}", largest.plan._replace(seed=seed))

    def fullest(self, largest: PlannedInput) -> PlannedInput:
        """Where nothing is counted, an input is as large as its numbers."""
        greatest = [] if self.drafter.sizes else self._like(largest, Theme.GREATEST, LARGEST_INPUT)
        return next((named.made for named in greatest), largest)

    def smallest(self) -> Iterator[NamedInput]:
        for theme in Theme.LEAST, Theme.GREATEST, Theme.RANDOM:
            plan = self.plan(theme)
            if plan is None:
                continue
            # The least sizes may not be legal together, so the two least that are will do.
            found: list[bytes] = []
            for size in SIZES_NEAR_THE_LEAST:
                made = self.drafter.make(self.sized(plan, size))
                if made.draft.data is not None and made.data not in found and len(found) < 2:
                    found.append(made.data)
                    yield NamedInput(f"smallest-{len(found)}-{theme.value}", made)

    def sized(self, plan: InputPlan, size: int, seed: int = 0) -> InputPlan:
        return plan.with_caps({slot.id: size for slot in self.drafter.scales})._replace(seed=seed)

    def scaled(self, plan: InputPlan, reached: Mapping[int, int], scale: float) -> PlannedInput:
        """Each size is a share of what it reached, but one that was small stays as it was."""
        caps: dict[int, int | None] = {}
        for slot in self.drafter.scales:
            size = reached.get(slot.id, 1)
            caps[slot.id] = max(min(size, SMALL_SIZE), round(size * scale))
        return self.drafter.make(plan.with_caps(caps), LARGEST_INPUT)

    def name_of(self, slot: Slot) -> str:
        name = slot.name or input_value(self.drafter.maker.slots.index(slot) + 1)
        return Message("the length of {name}", name=name) if slot.holds is Holds.LENGTH else name

    def _like(self, model: PlannedInput, theme: Theme, most_bytes: int) -> Iterator[NamedInput]:
        if plan := self.plan(theme):
            caps = {id: choice.cap for id, choice in model.plan.choices.items()}
            made = self.drafter.make(plan.with_caps(caps), most_bytes)
            if made.draft.data is None and theme is Theme.GREATEST:
                made = enlarging.largest(self.drafter, plan, most_bytes) or made
            if made.draft.data is not None:
                yield NamedInput(f"largest-{theme.value}", made)

    def _lopsided(self, largest: PlannedInput) -> Iterator[NamedInput]:
        """One size as large as it goes, and the others as small."""
        sizes = self.drafter.sizes
        for slot in sizes[:MOST_LOPSIDED] if len(sizes) > 1 else []:
            for theme in Theme.GREATEST, Theme.RANDOM:
                if (plan := self.plan(theme)) and (made := self.alone(plan, slot)):
                    about = Message(
                        "{name} is large, and the other sizes are small", name=self.name_of(slot)
                    )
                    yield NamedInput(f"only-{self._label(slot)}-large-{theme.value}", made, about)
                    break
        # A tree has just one edge fewer than vertices, and a path is the deepest of them.
        if len(sizes) > 1 and (path := self.plan(Theme.PATH)):
            first = next((slot for slot in sizes if not slot.is_repeated), sizes[0])
            count = largest.draft.reached.get(first.id, 1)
            bare = self.sized(path, count - 1).with_caps({first.id: count})
            yield from self._legal("bare-path", bare)

    def alone(self, plan: InputPlan, slot: Slot) -> PlannedInput | None:
        for size in 1, 2, 3:
            start = self.drafter.make(self.sized(plan, size))
            if start.draft.data is not None:
                raised = enlarging.raised(self.drafter, start, slot, LOPSIDED_BYTES)
                if raised is not start:
                    return raised
        return None

    def _label(self, slot: Slot) -> str:
        is_a_word = slot.name.isidentifier()
        return slot.name if is_a_word else f"size{self.drafter.sizes.index(slot) + 1}"

    def _legal(self, name: str, plan: InputPlan, about: str = "") -> Iterator[NamedInput]:
        made = self.drafter.make(plan, LOPSIDED_BYTES)
        if made.draft.data is not None:
            yield NamedInput(name, made, about)

    def _has_symbols(self) -> bool:
        """Whether some list has so few values that it is a grid, which may be empty or full."""
        for slot in self.drafter.values:
            is_narrow = (
                slot.greatest is not None and slot.greatest - slot.least < MOST_SYMBOLS_OF_A_GRID
            )
            if slot.holds is Holds.TEXT or (slot.is_repeated and is_narrow and not slot.is_vertex):
                return True
        return False

    def varied(self, rng: Random) -> InputPlan:
        """Mostly a small input, with ways and ranges drawn anew for each slot."""
        themes = [Theme.RANDOM, Theme.RANDOM, rng.choice(list(Theme))]
        plan = self.plan(rng.choice(themes)) or self.base
        top = rng.choice(VARIED_SIZES)
        changes: dict[int, Choice] = {}
        for slot in self.drafter.sizes:
            choice = plan.choices[slot.id]
            is_free = slot.is_repeated and choice == Choice(Way.GREATEST, choice.cap)
            way = Way.ANY if is_free else choice.way
            changes[slot.id] = choice._replace(
                way=way, cap=max(slot.least, 0) + rng.randint(0, top)
            )
        cap = rng.choice(VARIED_CAPS)
        for slot in self.drafter.values:
            choice = plan.choices[slot.id]
            if choice.way is Way.ANY and rng.random() < CHANCE_OF_ANOTHER_WAY:
                choice = choice._replace(way=rng.choice(list(_WAYS.values())))
            if choice.cap is None and cap and not slot.is_vertex and slot.holds is not Holds.LENGTH:
                choice = choice._replace(cap=max(slot.least, 0) + cap)
            changes[slot.id] = choice
        return plan.but(changes)._replace(seed=rng.getrandbits(48))
