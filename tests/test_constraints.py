"""The constraints language: how it is typed, what it refuses, and what it draws and shrinks to."""

import json
import re
from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest
from support import ROOT
from test_constraints_forms import FORMS

from gridjudge.debug.shrink import Reply, Shrinker
from gridjudge.inputs.from_constraints import drawing, shrinking
from gridjudge.model.errors import InputError, LimitError
from gridjudge.problem.constraints.constraints import parse
from gridjudge.problem.constraints.plan import Draw, Plan, Style
from gridjudge.problem.constraints.values import Scope, Unfit

LIST = "n in 1..1e5, k in 1..n; a[n] in -1e9..1e9"


def numbers(data):
    return [list(map(int, line.split())) for line in data.splitlines()]


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        "n in 1..10^5, k in 1..n; a[n] in -10^9..10^9",
        "n in 1..10**5,k in 1..n;a[n] in -1_000_000_000..10**9;",
        "n in 1..100,000, k in 1..n; a[n] in -1,000,000,000..1,000,000,000",
        "n in 1 ~ 10⁵, k in 1 ~ n; a[n] in −10⁹ ~ 1×10⁹",
        "ｎ　ｉｎ　１．．１ｅ５，\u2005k in 1..n；\xa0a［n］ in -1e9..1e9",
        "\ufeff# the sizes\r\nn in 1..1e5,  # and\r\n  k in 1..n\r\n\r\na[n] in -1e9..1e9\r\n",
    ],
)
def test_however_it_is_typed_it_means_the_same(text):
    constraints = parse(text, None)
    assert constraints.bounds == {"n": 100_000}
    assert constraints.objection(b"2 2\n-1000000000 1000000000\n") is None
    assert constraints.objection(b"1 1\n1000000001\n") == (
        "a[0]: 1000000001 is not in -1000000000..1000000000"
    )


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "expected a name and its values"),
        ("1 <= n <= 100", 1, 1, "expected a name and its values"),
        ("a[3] in (1..9, /[a ]{1,5}/) joined ','", 1, 29, "cannot hold spaces"),
        ("n in 1..", 1, 9, "expected a number or a name, but the line ends"),
        ("n in 1..9\na[m] in 1..9", 2, 3, "m has not been described"),
        ("n in 1..9; n in 1..5", 1, 12, "n has already been described"),
        ("n in 9..1", 1, 6, "no whole number is in 9..1"),
        ("n in 1..9; a[n] in 1..9 distnct", 1, 25, "but found `distnct`"),
        ("n in 1..9; a[n in 1..9", 1, 13, "this `[` is never closed"),
        ("a[1..9] in {1,100}", 1, 13, "could be one number or several"),
        ("s in /[a-z]+/", 1, 12, "say how often it repeats"),
        ("n in 5..9; a[n] in 1..4 distinct", 1, 25, "can be `distinct`"),
        ("n in 1..9; e[n] in (1..n, 1..n) tree", 1, 33, "can be `tree`"),
        ("a[5] in 3..9 sum <= 10", 1, 14, "can be `sum <= 10`"),
        ("a in 1..9, b in 1..9\nwhere a + b > 18", 2, 7, "`a + b > 18` does not hold"),
        ("a[1..9] in 1..9 tree", 1, 17, "needs rows that begin with two vertices"),
        ("n in 1..9^9^9", 1, 9, "cannot be worked out"),
        ("n in 1..__import__('os')", 1, 9, "__import__ has not been described"),
        ("a[5000][5000] in 0..1", 1, 1, "more than 4,000,000 values"),
    ],
)
def test_a_bad_description_gets_its_place_and_cause(text, line, column, cause):
    with pytest.raises(InputError) as caught:
        parse(text, None)
    assert cause in caught.value.cause
    assert (caught.value.line, caught.value.column) == (line, column)


@pytest.mark.parametrize("text", ["n in 1..1e9; a[n] in 1..9", "n in 1..1e9999", "x" * 30_000])
def test_what_is_huge_is_refused(text):
    with pytest.raises(LimitError):
        parse(text, None)


@pytest.mark.parametrize("count", [150, pytest.param(3000, marks=pytest.mark.slow)])
def test_a_damaged_description_works_or_gets_an_error(count):
    random = Random(count)
    descriptions = [(re.findall(r"\w+|\.\.|.", text), given) for text, given, _ in FORMS.values()]
    every_word = [word for words, _ in descriptions for word in words if word != " "]
    refused = 0
    for words, parameters in random.choices(descriptions, k=count):
        at = random.randrange(len(words))
        text = "".join(words[:at] + random.choices(every_word, k=at % 2) + words[at + 1 :])
        try:
            constraints = parse(text, parameters and list(parameters))
        except InputError:
            refused += 1
            continue
        editor = shrinking.editor(constraints)
        for found in filter(None, islice(drawing.stream(constraints, 0), 3)):
            assert constraints.objection(found.data) is None, text
            for proposals in editor.passes(editor.parse(found.data)):
                for proposal in islice(proposals, 3):
                    assert constraints.objection(editor.dump(proposal)) is None, text
    assert 0 < refused < count


@pytest.mark.parametrize(
    ("data", "objection"),
    [
        (b"2 1 \r\n5 6\r\n\r\n", None),
        (b"\xef\xbb\xbf2 1\n5 6", None),
        (b"2 3\n5 6\n", "k: 3 is not in 1..2"),
        (b"2 1\n5\n6\n", "line 2 has too few values"),
        (b"2 1\n5 6\n7\n", "line 3 has more than the constraints describe"),
        (b"2 1\n5 1_0\n", 'a[1]: "1_0" is not in -1000000000..1000000000'),
    ],
)
def test_an_objection_says_where_and_why(data, objection):
    assert parse(LIST, None).objection(data) == objection


def test_arguments_go_by_name_and_then_by_position():
    text = "nums[2] in 5..5; k in 1..1"
    assert drawing.tiny(parse(text, ["k", "nums"]))[0].data == b"1\n[5,5]\n"
    assert drawing.tiny(parse(text, ["k", "array"]))[0].data == b"1\n[5,5]\n"
    assert drawing.tiny(parse(text, ["x", "y"]))[0].data == b"[5,5]\n1\n"
    assert parse(text, ["x", "y"]).objection(b"[5,5]\ntrue\n") == "k: true is not in {1}"
    with pytest.raises(InputError, match=r"describe \(nums, k\), but the function takes \(nums\)"):
        parse(text, ["nums"])


def test_tiny_inputs_are_all_tried():
    tiny = {found.data for found in drawing.tiny(parse("a[1..99] in 1..1e9", ["a"]))}
    wanted = [list(a) for length in (1, 2, 3) for a in product((1, 2, 3), repeat=length)]
    assert all(a in map(json.loads, tiny) for a in wanted)


def test_the_stream_is_seeded_and_ends_only_when_nothing_is_left():
    constraints = parse("n in 1..4; p[n] in 1..n permutation", None)
    assert len([found for found in drawing.stream(constraints, 0) if found]) == 1 + 2 + 6 + 24
    first, again, other = (
        list(islice(drawing.stream(parse(LIST, None), s), 20)) for s in (1, 1, 2)
    )
    assert first == again != other


def test_the_worst_shapes_are_drawn_at_full_size():
    drawn = dict(drawing.full_size(parse("n in 1..2000; a[n] in 1..1e9", None)))
    lists = {name.removeprefix("largest-"): numbers(each.data)[1] for name, each in drawn.items()}
    assert set(map(len, lists.values())) == {2000}
    assert lists["sorted"] == sorted(lists["sorted"]) != [lists["sorted"][0]] * 2000
    assert lists["reversed"] == sorted(lists["reversed"], reverse=True)
    assert set(lists["all-greatest"]) == {10**9}
    assert len(set(lists["all-equal"])) == 1

    trees = drawing.full_size(parse("n in 2..50; e[n-1] in (1..n, 1..n) tree", None))
    ends = [[end for edge in numbers(found.data)[1:] for end in edge] for _, found in trees]
    assert {2, 49} <= {max(map(each.count, each)) for each in ends}  # a path and a star


@pytest.mark.parametrize(
    "text",
    [
        "t in 1..1000; repeat t { n in 1..3000; a[n] in 1..9 }; where sum(n) <= 3000",
        "n, m in 1..3000 where n * m <= 3000; g[n][m] in 0..1",
    ],
)
def test_sizes_that_cannot_be_greatest_together_take_turns(text):
    constraints = parse(text, None)
    drawn = [found.sizes for _, found in drawing.full_size(constraints)]
    for name, bound in constraints.bounds.items():
        assert max(sizes[name] for sizes in drawn) == bound


def test_an_input_can_be_made_again_at_another_scale():
    constraints = parse("n in 1..3000; a[n] in 1..1e9", None)
    plan = dict(drawing.full_size(constraints))["largest-reversed"].plan
    (n,), a = numbers(constraints.draw(replace(plan, scale=0.1)).data)
    assert (n, a) == (300, sorted(a, reverse=True))


def test_a_number_that_is_bounded_by_a_size_is_scaled_with_it():
    constraints = parse("a[1..3000] in 1..9; k in 1..len(a)", ["a", "k"])
    whole = dict(drawing.full_size(constraints))["largest-small-values"]
    tenth = constraints.draw(replace(whole.plan, scale=0.1))
    large, small = (int(each.data.split()[1]) for each in (whole, tenth))
    assert small == pytest.approx(large / 10, abs=1)


@pytest.mark.parametrize("bad", ["I 100", "I 07", "I  7", "I", "I 7 7", "D 2", "X 7", 7, ["I", 7]])
def test_one_bad_command_among_good_ones_is_found(bad):
    constraints = parse("ops[1..9] in ('I', 1..99) joined | 'D 1' | 'D -1'", ["ops"])
    good = ["I 5", "D 1", "D -1", "I 99"]
    assert constraints.objection(json.dumps(good).encode()) is None
    assert constraints.objection(json.dumps([*good, bad]).encode()).startswith("ops[4]: ")


@pytest.mark.parametrize(
    ("words", "table", "is_legal"),
    [
        ("each", [["ann", "bo"], ["ann"]], True),
        ("each", [["abc", "abc"]], False),
        ("all", [["ann", "an"], ["na"]], True),
        ("all", [["abc"], ["abc"]], False),
    ],
)
def test_in_a_table_of_strings_each_and_all_are_about_the_strings(words, table, is_legal):
    constraints = parse(f"t[1..9][1..9] in /[a-z]{{2,7}}/ ragged {words} distinct", ["t"])
    assert (constraints.objection(json.dumps(table).encode()) is None) == is_legal


def test_a_rule_holds_for_all_that_is_drawn():
    constraints = parse("a[n in 1..9] in 1..9", ["a"], lambda got: sum(got["a"]) % got["n"] == 1)
    drawn = drawing.tiny(constraints) + list(
        filter(None, islice(drawing.stream(constraints, 0), 50))
    )
    lists = [json.loads(found.data) for found in drawn]
    assert len(lists) > 50
    assert all(sum(a) % len(a) == 1 for a in lists)
    assert "breaks the rule" in constraints.objection(b"[2,2]\n")


def has_degree_three(data):
    ends = [end for edge in numbers(data)[1:] for end in edge]
    return any(ends.count(end) >= 3 for end in set(ends))


@pytest.mark.parametrize(
    ("text", "fails", "least"),
    [
        ("n in 1..999; a[n] in 0..1e9", lambda d: max(numbers(d)[1]) > 77_777, rb"1\n77778\n"),
        (
            "n in 1..999; a[n] in 5..600",
            lambda d: len({*numbers(d)[1]}) < numbers(d)[0][0],
            rb"2\n5 5\n",
        ),
        (
            "n in 1..300; p[n] in 1..n permutation",
            lambda d: numbers(d)[1] != sorted(numbers(d)[1]),
            rb"2\n2 1\n",
        ),
        ("n in 1..200; e[n-1] in (1..n, 1..n) tree", has_degree_three, rb"4\n(\d \d\n){3}"),
        ("n, m in 1..40; g[n][m] in [.#]", lambda d: b"#.#" in d, rb"1 3\n#\.#\n"),
        (
            "t in 1..20; repeat t { n in 1..20; a[n] in 1..99 }",
            lambda d: b" 9" in d,
            rb"1\n2\n1 9\n",
        ),
    ],
)
def test_shrinking_reaches_the_least_input(text, fails, least):
    constraints = parse(text, None)
    editor = shrinking.editor(constraints)
    start = next(found.data for _, found in drawing.full_size(constraints) if fails(found.data))

    def try_inputs(proposals):
        return (Reply.FAILS if fails(editor.dump(each)) else Reply.PASSES for each in proposals)

    *_, last = Shrinker(editor, editor.parse(start), try_inputs, lambda: False)
    assert re.fullmatch(least, editor.dump(last))


def test_the_manuals_examples_allow_the_inputs_beside_them():
    page = (ROOT / "docs/constraints.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| [^`|]+ \| `([^`]+)` \| `([^`]+)` \|$", page)
    assert len(rows) > 25
    for text, shown in rows:
        lines = shown.split(" ⏎ ")
        is_function = page.index(text) > page.index("## Functions")
        constraints = parse(text.replace("\\|", "|"), ["_"] * len(lines) if is_function else None)
        assert constraints.objection("\n".join(lines).encode()) is None, text


def test_sizes_that_break_a_rule_are_refused_before_any_item_is_drawn():
    constraints = parse("grid[m in 1..2000][n in 1..2000] in 0..9 where m * n <= 100", ["grid"])
    draw = Draw(Plan(lone_style=Style.GREATEST))
    with pytest.raises(Unfit):
        constraints.row.draw_once(draw, Scope())
    assert draw.spent < 10
    areas = [found.sizes["m"] * found.sizes["n"] for _, found in drawing.large(constraints)]
    assert 50 < max(areas) <= 100
