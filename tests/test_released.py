"""The released interface. A later release may add to it, so nothing here may ever be loosened."""

import dataclasses
import hashlib
import inspect
import json
import os
import pickle
import signal
import subprocess
import sys

import pytest
from support import GRIDJUDGE, LINE_OF_FIVE, ROOT, SHARK, cli

import gridjudge

FIRST_FOUND = ROOT / "examples/solutions/first_found.py"
READINGS = "--strict --moves --count --on-invalid --json"
RUNNING = (
    "--cases --time-limit --memory-limit --tolerance --sandbox --include --pypy --reference "
    "--generator --validator --checker --cmd --json"
)
FLAGS = {
    "solve": READINGS,
    "explain": f"{READINGS} --step --all --play --html --svg --title",
    "judge": f"{RUNNING} --jobs --rank --report",
    "hunt": f"{RUNNING} --time --seed --all --save --html",
    "gen": "--seed --size --count --out --suite",
    "languages": "--sandbox --json",
}
CHOICES = {
    "solve": ["{adjacent,path,any}", "{final,formed}", "{zero,skip}"],
    "judge": ["{time,instructions,none}", "{auto,on,off}"],
}
RUNNING_DEFAULTS = {
    "cases": None,
    "time_limit": None,
    "memory_limit": None,
    "tolerance": None,
    "sandbox": "auto",
    "include": (),
    "pypy": False,
    "reference": None,
    "generator": None,
    "validator": None,
    "checker": None,
}
FIELDS = {
    "Judgement": "problem solutions ranked_by sandboxed warnings",
    "Solution": "path language verdict passed total ran rank cpu_ms peak_mib instructions message "
    "failure notes",
    "Failure": "case about input expected actual stderr",
    "Hunt": "problem solution seed runs seconds counterexamples tried interrupted warnings",
    "Counterexample": "input expected actual verdict message mistakes diagnoses parting needs "
    "flaky notes",
    "Diagnosis": "id summary rule look_for evidence",
    "Parting": "step right mistaken",
}
MISTAKES = {
    "shark": "eats-itself waits-for-unreachable stops-at-unreachable forgets-unreachable "
    "smallest-first first-found column-first start-not-cleared ignores-walls equal-blocks "
    "eats-equal meals-not-reset starts-at-one distance-cap too-slow",
    "lines": "skips-invalid one-per-row moves-onto-ball first-ball-wins wraps-around one-diagonal "
    "counts-windows exactly-five no-diagonal-step any-distance ignores-colour",
}


def missing(keys, record):
    return set(keys.split()) - set(record)


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    usage = cli(command, "--help").stdout
    words = usage.replace("[", " ").replace("]", " ").split()
    assert not missing(FLAGS[command], words)
    for choices in CHOICES.get(command, []):
        assert choices[:-1] in usage


def test_the_module_is_the_command():
    command = [sys.executable, "-m", "gridjudge", "--version"]
    assert subprocess.check_output(command, text=True) == cli("--version").stdout
    assert cli("--version").stdout.startswith("gridjudge ")


def test_exit_statuses(write, cases):
    right, wrong = write("right.py", "print(int(input()) - 2)"), write("wrong.py", "print(7)")
    broken = write("broken/correct.py", "1/0").parent
    write("broken/1.in", "")
    for status, words in [
        (0, ["judge", "shark", right, "--cases", cases]),
        (1, ["judge", "shark", right, wrong, "--cases", cases, "--rank", "none"]),
        (0, ["hunt", "shark", ROOT / "examples/solutions/heap.py", "--time", 0.1]),
        (1, ["hunt", "shark", wrong]),
        (2, ["solve", "shark", wrong]),
        (2, ["judge", "chess", right]),
        (2, ["judge", broken, right]),
    ]:
        assert cli(*words).returncode == status, words


def test_exit_statuses_of_ctrl_c_and_a_closed_pipe():
    words = [GRIDJUDGE, "gen", "shark", "--size", "500", "--seed", "1"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert process.returncode == 141
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdout.read(1)  # it is now writing more than the pipe holds
        process.send_signal(signal.SIGINT)
        process.stdout.read()
    assert process.returncode == 130


def test_json_of_solve_and_explain():
    solved = json.loads(cli("solve", "lines", "--json", stdin=LINE_OF_FIVE + "oops").stdout)
    assert not missing("file answer error warnings", solved)
    assert not missing("line column cause", solved["warnings"][0])
    refused = json.loads(cli("solve", "shark", "--json", stdin="x").stdout)
    assert not missing("line column cause", refused["error"])

    told = json.loads(cli("explain", "shark", "--json", stdin=SHARK).stdout)
    assert not missing("answer steps ending notes", told)
    meal = "row column fish distance path tied size grew eaten time reason"
    assert not missing(meal, told["steps"][0])
    [move] = json.loads(cli("explain", "lines", "--json", stdin=LINE_OF_FIVE).stdout)["steps"]
    assert not missing("from to colour lines made broken reason", move)
    assert not missing("start end length colour", move["made"][0])


def test_json_of_judge(write, cases):
    solution = write("s.py", "print(0)")
    judged = json.loads(cli("judge", "shark", solution, "--cases", cases, "--json").stdout)
    [row] = judged["solutions"]
    assert not missing(FIELDS["Judgement"], judged)
    assert not missing(FIELDS["Solution"], row)
    assert not missing(FIELDS["Failure"], row["failure"])
    assert (row["language"], row["verdict"], row["passed"], row["total"]) == ("Python", "WA", 1, 2)
    assert (judged["ranked_by"], row["rank"], row["failure"]["case"]) == ("time", None, "b")


def test_json_of_hunt():
    hunted = json.loads(cli("hunt", "shark", FIRST_FOUND, "--json").stdout)
    [found] = hunted["counterexamples"]
    assert not missing(FIELDS["Hunt"], hunted)
    assert not missing(FIELDS["Counterexample"], found)
    assert not missing(FIELDS["Diagnosis"], found["diagnoses"][0])
    assert not missing(FIELDS["Parting"], found["parting"])
    assert list(hunted["tried"]) == ["suite cases"]


def test_json_of_languages():
    listed = json.loads(cli("languages", "--json", env=os.environ | {"PATH": ""}).stdout)
    assert not missing("languages sandboxed", listed)
    assert not missing("language files status detail", listed["languages"][0])
    statuses = {each["language"]: each["status"] for each in listed["languages"]}
    assert not missing("Python PyPy C C++ Java Ruby JavaScript Rust Go Kotlin", statuses)
    assert (statuses["Python"], statuses["Ruby"]) == ("ok", "missing")


@pytest.mark.parametrize(
    ("words", "digest"),
    [
        ("shark --seed 0", "d9fda16a2a97"),
        ("shark --seed 7 --size 9", "aeef76cb8169"),
        ("shark --seed -3 --size 40", "f45891a37464"),
        ("lines --seed 0", "0632d9e135b2"),
        ("lines --seed 7 --size 9", "dae936f98d1d"),
        ("lines --seed -3 --size 40", "741f4d8072db"),
    ],
)
def test_gen_gives_the_same_input_for_a_seed(words, digest):
    printed = cli("gen", *words.split()).stdout
    assert hashlib.sha256(printed.encode()).hexdigest()[:12] == digest


def test_public_names():
    errors = "Error InputError LimitError UsageError ProblemError"
    names = f"solve explain judge hunt Explanation {errors} {' '.join(FIELDS)}"
    assert not missing(names, gridjudge.__all__)
    for name, fields in FIELDS.items():
        present = [field.name for field in dataclasses.fields(getattr(gridjudge, name))]
        assert present[: len(fields.split())] == fields.split()


def test_errors():
    for error, bases in [
        (gridjudge.InputError, (gridjudge.Error, ValueError)),
        (gridjudge.LimitError, (gridjudge.InputError,)),
        (gridjudge.UsageError, (gridjudge.Error, ValueError)),
        (gridjudge.ProblemError, (gridjudge.Error,)),
    ]:
        assert all(issubclass(error, base) for base in bases)
    with pytest.raises(gridjudge.InputError) as raised:
        gridjudge.solve("shark", "2\n9 0\n0 7")
    assert (raised.value.line, raised.value.column) == (3, 3)
    assert raised.value.cause in str(raised.value)


@pytest.mark.parametrize(
    ("function", "positional", "defaults"),
    [
        ("judge", ["problem", "solutions"], {"cmd": (), "jobs": None, "rank": "time"}),
        ("hunt", ["problem", "solution"], {"cmd": None, "time": 20, "seed": 0, "all": False}),
    ],
)
def test_keywords_of_judge_and_hunt(function, positional, defaults):
    parameters = inspect.signature(getattr(gridjudge, function)).parameters
    assert list(parameters)[:2] == positional
    for name, default in (RUNNING_DEFAULTS | defaults).items():
        assert parameters[name].default == default, name


def test_keywords_of_solve_and_explain():
    readings = {"moves": "any", "count": "formed", "on_invalid": "skip", "strict": False}
    data, faults = LINE_OF_FIVE + "oops", []
    assert gridjudge.solve(puzzle="lines", data=data, warn=faults.append, **readings) == 1
    assert [fault.line for fault in faults] == [9]

    told = gridjudge.explain(puzzle="lines", data=data.encode(), **readings)
    assert (told.answer, len(told), told[0].from_, list(told)) == (1, 1, (2, 1), list(told.steps))
    assert told.ending == told.to_dict()["ending"]
    assert list(told.notes) == told.to_dict()["notes"]
    assert told.html(step=1).lower().startswith("<!doctype html")
    assert told.svg(step=1) != told.svg(step=None)
    assert "Answer: 1" in str(told)
    assert "<iframe" in told._repr_html_()


def test_results_are_plain_data(write, cases):
    judged = gridjudge.judge("shark", write("s.py", "print(0)"), cases=cases)
    hunted = gridjudge.hunt("lines", lambda text: gridjudge.solve("lines", text, moves="any"))
    assert not judged.accepted
    assert type(judged.solutions[0].verdict) is type(hunted.counterexamples[0].verdict) is str
    for result in judged, hunted:
        assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
        assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("puzzle", MISTAKES)
def test_mistake_ids(puzzle):
    listed = (ROOT / "docs/hunting.md").read_text()  # which another test holds to the catalogue
    assert [name for name in MISTAKES[puzzle].split() if f"| `{name}` |" not in listed] == []
