from collections.abc import Iterator
from functools import partial
from random import Random

from gridjudge.core.study import Editor, Study
from gridjudge.puzzles.lines import edits, families, mistakes, story, text
from gridjudge.puzzles.lines.generate import LARGEST_FAIR_SIZE, is_fair
from gridjudge.puzzles.lines.rules import LINE, Game, Script
from gridjudge.puzzles.lines.traits import traits

_SIZES = range(LINE, LARGEST_FAIR_SIZE + 1)


def draw(rng: Random, largest: int | None) -> Script:
    sizes = _SIZES[: max(1, (largest or LARGEST_FAIR_SIZE) - LINE + 1)]
    [n] = rng.choices(sizes, [1 / max(1, n - 7) ** 0.7 for n in sizes])
    return families.fair(rng.choice(families.FAMILIES), rng, n)


def every_size() -> Iterator[Script]:
    """On each board, a line of each direction that reaches the last column or row."""
    rng = Random(0)
    for n in _SIZES:
        for way in Game.directions:
            yield families.fair(partial(families.at_corner, way=way, far=True), rng, n)


def signature(script: Script) -> object:
    found = traits(script)
    return edits.side(script) // 5, *found["{} lines"], *(t for t in found if "{" not in t)


STUDY = Study(
    editor=Editor(
        text.parse, lambda script: text.dump(script).encode(), edits.weight, edits.passes
    ),
    is_fair=is_fair,
    draw=draw,
    side=edits.side,
    built=every_size,
    signature=signature,
    vary=edits.vary,
    traits=traits,
    rules=Game,
    predict=lambda rules, script: rules().answer(script),
    tell=story.tell,
    mistakes=mistakes.MISTAKES,
    styles=mistakes.STYLES,
)
