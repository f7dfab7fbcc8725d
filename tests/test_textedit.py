"""The edits that shrink a text of unknown format."""

from itertools import chain
from random import Random

import pytest

from gridjudge.inputs import textedit

TOKENS = ["0", "1", "1", "2", "2", "3", "3", "4", "-1", "007", "ab", "#.#", "1.50", ""]


def parse(rows):
    """`3/5 6 7` as a text."""
    return textedit.parse(rows.replace("/", "\n").encode())


def proposals(text):
    return list(chain.from_iterable(textedit.passes(text)))


def random_text(rng):
    rows = []
    for _ in range(rng.randint(1, 5)):
        rows.append(" ".join(rng.choices(TOKENS, k=rng.randint(1, 3))))
    return parse("/".join(rows))


def check_edits(text):
    """Returns the proposals."""
    data = textedit.dump(text)
    tokens = sum(map(len, textedit.parse(data)))
    edits = proposals(text)
    for edited in edits:
        assert sum(map(len, edited)) <= tokens, (text, edited)
        # What the solution is given must be what was weighed: no token hides a separator.
        if edited and all(edited):
            assert textedit.parse(textedit.dump(edited)) == edited, (text, edited)
    if data.strip():
        lightest = min(map(textedit.weight, filter(None, edits)))
        assert lightest < textedit.weight(text), text
    return edits


def test_edits_cope_with_any_text():
    rng = Random(0)
    for _ in range(400):
        text = random_text(rng)
        # A shrinker goes on from an edit, which may have left an empty row, or no row.
        for _ in range(3):
            text = rng.choice(check_edits(text))


@pytest.mark.parametrize(
    ("text", "smaller"),
    [
        pytest.param("3/1/2 3/4 5 6", "2/3/5 6", id="a triangle"),
        pytest.param("1 3/7 8 9/3 1/4/5/6", "1 2/7 8/2 1/4/5", id="two matrices"),
        pytest.param("abcd/wxyz", "ab/wx", id="two strings"),
        pytest.param("3/5 6 7", "2/5 13", id="a sum"),
        pytest.param("4/3 1 4 2/2 4", "2/2 1/1 2", id="a permutation and a query"),
        pytest.param("3/abc/def/ghi", "2/ab/de", id="a square of letters"),
        pytest.param("2/1/7 7/2/8 8/9 9", "1/2/8 8/9 9", id="test cases of unequal length"),
        pytest.param("4/1 2/2 3/3 4", "3/1 2/2 3", id="a tree"),
    ],
)
def test_edits_that_keep_a_shape(text, smaller):
    assert parse(smaller) in proposals(parse(text))
