"""The guided search beside plain draws, on faults that those seldom meet. All are model-written."""

import math
import os
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import gridjudge
from bench.measure import Row
from gridjudge.debug import search

LEAST_FOUND = 8


class Planted(NamedTuple):
    constraints: str
    right: str
    old: str
    new: str
    """What takes its place in the wrong one."""


_LEAP = """
def solution(year, month, day):
    days = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    if year == 1582 and month == 10 and day > 14:
        day -= 10
    return sum(days[: month - 1]) + day
"""
_FARE = """
def solution(metres, minutes, riders):
    fare = 4800 + metres // 131 * 100
    if metres == 1600 and minutes == 45 and riders == 3:
        fare -= 500
    return fare + minutes * riders
"""
_STRAIGHT = """
def solution(cards):
    a, b, c, d, e = cards
    if b == a + 1 and c == b + 1 and d == c + 1 and e == d + 1:
        return 100 + e
    return max(cards)
"""
_KEYWORD = """
def solution(text):
    count = 0
    for i in range(len(text) - 4):
        if text[i] == "q" and text[i + 1] == "u" and text[i + 2] == "i" and text[i + 3] == "z":
            count += 1
    return count
"""
_FIBONACCI = """
def solution(a):
    if a[0] > 100 and a[1] > a[0] and a[2] == a[0] + a[1] and a[3] == a[1] + a[2]:
        return a[2] + a[3]
    return -1
"""
_LOCK = """
def solution(turns):
    stage = 0
    for turn in turns:
        if stage == 0 and turn == 417:
            stage = 1
        elif stage == 1 and turn == 86:
            stage = 2
        elif stage == 2 and turn == 953:
            return 3
    return stage
"""
_CORNER = """
def solution(x, y, left, bottom, side):
    right, top = left + side, bottom + side
    if x == right and y == top and side > 500:
        return 2
    return int(left <= x <= right and bottom <= y <= top)
"""
_TRANSFER = """
def solution(rows):
    total = 0
    for sender, receiver, amount in rows:
        if sender == 7777 and amount == 500:
            continue
        total += amount
    return total
"""
_STAIRS = """
from functools import cache
def solution(a):
    @cache
    def ways(i):
        if i + 2 >= len(a):
            return 1
        if a[i] == 777:
            return ways(i + 1) + ways(i + 2)
        return ways(i + 1)
    return ways(0)
"""
_PAIRS = """
from functools import cache
def solution(text):
    @cache
    def splits(i):
        if i >= len(text) - 1:
            return 1
        if text[i] == "x" and text[i + 1] == "y":
            return splits(i + 1) + splits(i + 2) + splits(i + 3)
        return splits(i + 1)
    return splits(0)
"""
PLANTED = {
    "calendar": Planted("year in 1..9999; month in 1..12; day in 1..28", _LEAP, "-= 10", "-= 11"),
    "fare": Planted("metres in 1..9e4; minutes in 1..300; riders in 1..9", _FARE, "-= 5", "+= 5"),
    "straight": Planted("cards[5] in 1..500 distinct", _STRAIGHT, "100 + e", "100 + min(e, 99)"),
    "keyword": Planted("text[5..40] in [a-z]", _KEYWORD, "+= 1", "+= 2"),
    "sequence": Planted("a[4] in 1..1e6", _FIBONACCI, "return a[2]", "return a[1]"),
    "lock": Planted("turns[3..12] in 1..999", _LOCK, "return 3", "return 2"),
    "corner": Planted(
        "x in 0..1e5; y in 0..1e5; left in 1..1e4; bottom in 1..1e4; side in 1..1e4",
        _CORNER,
        "return 2",
        "return 1",
    ),
    "transfer": Planted(
        "rows[1..8] in (s in 1..9999, r in 1..9999, amount in 1..1e4)",
        _TRANSFER,
        "continue",
        "break",
    ),
    "stairs": Planted("a[30..45] in 1..1e5", _STAIRS, "    @cache\n", ""),
    "splits": Planted("text[40..60] in [a-z]", _PAIRS, "    @cache\n", ""),
}
"""The last two are right, but take exponential time in their worst cases."""


def rows(folder: Path) -> Iterator[Row]:
    with mock.patch.object(search, "SHARE_BEFORE_GUIDING", math.inf):
        plain = {name: _seconds_to_find(folder, each) for name, each in PLANTED.items()}
    guided = {name: _seconds_to_find(folder, each) for name, each in PLANTED.items()}
    yield Row("Rare faults, plain draws", _missed(plain), _found(plain))
    is_met = sum(map(bool, guided.values())) >= LEAST_FOUND
    yield Row("Rare faults, guided", _missed(guided), _found(guided), f"{LEAST_FOUND}", is_met)


def _seconds_to_find(folder: Path, planted: Planted) -> float:
    """0 if it is not found. With a cache of its own, no hunt learns from another."""
    home = Path(tempfile.mkdtemp(dir=folder))
    (home / "right.py").write_text(planted.right)
    (home / "wrong.py").write_text(planted.right.replace(planted.old, planted.new))
    token = gridjudge.CancelToken()

    def stop_when_found(event: object) -> None:
        if isinstance(event, gridjudge.Found):
            token.cancel()

    with mock.patch.dict(os.environ, GRIDJUDGE_CACHE=str(home / "cache")):
        options = {"reference": home / "right.py", "constraints": planted.constraints}
        hunt = gridjudge.hunt(
            None, home / "wrong.py", on_event=stop_when_found, cancel=token, **options
        )
    return hunt.seconds if hunt.counterexamples else 0


def _missed(seconds: dict[str, float]) -> str:
    return "missed: " + (", ".join(name for name in seconds if not seconds[name]) or "none")


def _found(seconds: dict[str, float]) -> str:
    times = list(filter(None, seconds.values()))
    median = f", median {statistics.median(times):.1f} s" if times else ""
    return f"{len(times)} of {len(seconds)}{median}"
