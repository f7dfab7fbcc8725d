"""Input as people save and paste it, and the errors for what is ambiguous."""

import codecs

import pytest
from support import LINE_OF_FIVE, SHARK

from gridjudge import InputError, solve

FORMS = {
    "bytes": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "mark in a str": lambda text: "\ufeff" + text,
    "powershell": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\t\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "padding": lambda text: "  " + text.replace(" ", "  ").replace("\n", " \n  "),
    "non-breaking": lambda text: text.replace(" ", "\xa0"),
    "non-breaking in cp1252": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "ideographic": lambda text: text.replace(" ", "\u3000"),
    "ideographic in cp949": lambda text: text.replace(" ", "\u3000").encode("cp949"),
    "zero-width everywhere": lambda text: "\u200b".join(text),
    "zero-width for spaces": lambda text: text.replace(" ", "\u200b"),
    "comments": lambda text: "# mine\n" + text.replace("\n", " # 7 é\n"),
    "fences": lambda text: f"```text\n{text}```\n",
    "title": lambda text: f"Case 3:\n{text}",
    "title and fences": lambda text: f"예제 입력 1\n\n~~~\n{text}~~~",
    "numbered title": lambda text: f"1번 예제\n{text}",
    "title like a keyword": lambda text: f"Size test, the second\n{text}",
    "titles near keywords": lambda text: f"All tests\nBall game\nTest 1, 2, 3\n{text}",
    "title in cp949": lambda text: f"예제 입력 1\n{text}".encode("cp949"),
    "title in shift-jis": lambda text: f"入力例 1\n{text}".encode("shift-jis"),
    "title in cp1251": lambda text: f"Пример 1\n{text}".encode("cp1251"),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_of_both_puzzles(engine, form):
    assert solve("shark", FORMS[form](SHARK)) == 7
    assert solve("lines", FORMS[form](LINE_OF_FIVE), strict=True) == 1


@pytest.mark.parametrize(
    "data",
    [
        "3\n3,1,0\n1, 0, 1\n0,9,2,\n",
        "3;;\n3;1;0\n1;0;1\n0;9;2\n;;\n",
        "3\n310\n101\n092",
        "3 3 1 0 1 0 1 0 9 2",
        "3\n3 1 0 1 0 1 0 9 2",
        "3 310 101 092",
        "3 1 0\n1 0 1\n0 9 2",
        "310\n101\n092",
        "310 101 092",
    ],
)
def test_shark_forms(engine, data):
    assert solve("shark", data) == 7


@pytest.mark.parametrize(
    "data",
    [
        LINE_OF_FIVE.lower(),
        LINE_OF_FIVE.upper(),
        LINE_OF_FIVE.title(),
        LINE_OF_FIVE.replace(",", " "),
        LINE_OF_FIVE.replace(",", " , "),
    ],
    ids=["lower case", "upper case", "title case", "spaces for commas", "spaced commas"],
)
def test_lines_forms(engine, data):
    assert solve("lines", data, strict=True) == 1


@pytest.mark.parametrize(
    ("data", "line", "column", "cause"),
    [
        ("", 1, 1, "no board"),
        ("2\n0 9\n1", 3, 2, "1 cell, but"),
        ("2\n0 9 1\n1 1", 2, 5, "3 cells"),
        ("2\n0 9\n1 1\n\n1 1", 5, 1, "a row too many"),
        ("2\n0 9\n", 2, 4, "after 1 of its 2 rows"),
        ("2\r\n0 9\r\n9 1", 3, 1, "second shark"),
        ("2\n0 0\n1 1", 1, 1, "no shark"),
        ("2\n0 9\n1 7", 3, 3, "not '7'"),
        ("2\n09\n18", 3, 2, "not '8'"),
        ("2\n0 9\n\u200b1 \u200b\u200b10", 3, 6, "not '10'"),
        ("2\n0,,9\n1,1", 2, 3, "empty cell"),
        ("2x\n0 9\n1 1", 1, 1, "N must be"),
        ("z\n0 9\n1 1", 1, 1, "N must be"),
        ("O 9\n1 1", 1, 1, "not 'O'"),
        ("0\n", 1, 1, "N must be"),
        ("2 0 9 1", 1, 8, "1 cell, but"),
        ("2\n0 9\nThe end", 3, 1, "not 'The'"),
    ],
)
def test_shark_errors(engine, data, line, column, cause):
    with pytest.raises(InputError) as caught:
        solve("shark", data)
    assert (caught.value.line, caught.value.column) == (line, column)
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("data", "line", "column", "cause"),
    [
        ("", 1, 1, "no SIZE"),
        ("BALL 0,0,red", 1, 1, "no SIZE"),
        ("SIZE 0", 1, 6, "at least 1"),
        ("SIEZ 12\n" + LINE_OF_FIVE, 1, 1, "unknown keyword"),
        ("BLL 0,0,red\n" + LINE_OF_FIVE, 1, 1, "unknown keyword"),
        ("SIZE five", 1, 6, "whole number"),
        ("SIZE 5\nBALL 0,5,red", 2, 6, "off the 5×5 board"),
        ("SIZE 5\nBALL 0,0,pink", 2, 10, "unknown colour"),
        ("SIZE 5\nBALL 0,,0,red", 2, 8, "malformed"),
        (LINE_OF_FIVE + "SIZE 12", 9, 1, "second SIZE"),
        (LINE_OF_FIVE + "BALL 7,7,red", 9, 1, "after a MOVE"),
        (LINE_OF_FIVE + "MOVE -1,0,0,1", 9, 6, "starts at -1,0"),
        (LINE_OF_FIVE + "MOVE 10,11,10,12", 9, 12, "ends at 10,12"),
        (LINE_OF_FIVE + "MOVE 2,1,2,0", 9, 6, "no ball at 2,1"),
        (LINE_OF_FIVE + "MOVE 0,0,1,0", 9, 10, "holds a ball"),
        (LINE_OF_FIVE + "MOVE 0,0,0,0", 9, 10, "onto itself"),
        (LINE_OF_FIVE + "MOVE 10,11,8,11", 9, 12, "too far"),
        (LINE_OF_FIVE + "MOVE 1,2,3", 9, 11, "malformed"),
        (LINE_OF_FIVE + "MOVE 10,11,9,11,0", 9, 17, "malformed"),
        (LINE_OF_FIVE + f"MOVE 10,11,9,{2**64 + 11}", 9, 14, "off any board"),
        (LINE_OF_FIVE + "JUMP 1,2", 9, 1, "unknown keyword"),
    ],
)
def test_incorrect_lines_data(engine, data, line, column, cause):
    assert solve("lines", data) == 0
    with pytest.raises(InputError) as caught:
        solve("lines", data, strict=True)
    assert (caught.value.line, caught.value.column) == (line, column)
    assert cause in caught.value.cause
