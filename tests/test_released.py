"""All that the manual of release 0.3.0 shows. Later releases may add to it, and take nothing away.

The few deliberate changes are in CHANGELOG.md, each with its upgrade step.
"""

import hashlib
import inspect
import json
import os
import pickle
import signal
import subprocess
import sys
from importlib import import_module

import pytest
import study
from support import DOUBLE, GRIDJUDGE, LINE_OF_FIVE, ROOT, SHARK, cli

import gridjudge

FIRST_FOUND = ROOT / "examples/solutions/first_found.py"
READINGS = "--strict --moves --count --on-invalid --json"
FOR_A_FOLDER = "--sandbox --include --library"
CHECKING = f"{FOR_A_FOLDER} --tests --jobs --time-limit --memory-limit --flags --pypy --json"
RUNNING = (
    f"{CHECKING} --cases --extra-cases --compare --ignore-case --tolerance --io --reference "
    "--generator --validator --checker --interactor --cmd"
)
FLAGS = {
    "solve": f"{READINGS} {FOR_A_FOLDER}",
    "explain": f"{READINGS} --step --all --play --html --svg --title",
    "judge": f"{RUNNING} --rank --report",
    "hunt": f"{RUNNING} --time --seed --all --fix --fix-time --guess-inputs --save --html",
    "check": f"{CHECKING} --changed --watch --report --locate --annotate",
    "library": "--library --json",
    "workflow": "--print",
    "gen": f"{FOR_A_FOLDER} --seed --size --largest --count --out --suite",
    "languages": "--sandbox --json",
    "cache": "--clear --json",
}
CHOICES = {
    "--moves": "adjacent path any",
    "--on-invalid": "zero skip",
    "--rank": "time instructions none",
    "--sandbox": "auto on off",
    "--tests": "own all",
    "--compare": "tokens lines exact",
}
RUNNING_DEFAULTS = {
    **dict.fromkeys(["cases", "tests", "time_limit", "memory_limit", "tolerance", "compare"]),
    **dict.fromkeys(["library", "reference", "generator", "validator", "checker", "interactor"]),
    **dict.fromkeys(["extra_cases", "include", "flags"], ()),
    "ignore_case": False,
    "sandbox": "auto",
    "pypy": False,
    "io": None,
    "jobs": None,
}
DEFAULTS = {
    "judge": RUNNING_DEFAULTS | {"cmd": (), "rank": "time"},
    "hunt": RUNNING_DEFAULTS
    | {"cmd": None, "time": 20, "seed": 0, "fix_time": 30}
    | dict.fromkeys(["all", "fix", "guess_inputs"], False),
}
FIELDS = {
    "Judgement": "problem solutions ranked_by sandboxed warnings sizes largest_input",
    "Solution": "path language verdict passed total ran rank cpu_ms peak_mib instructions message "
    "notes failure promised as_promised",
    "Failure": "case about input expected actual stderr generator seed made locations dialogue",
    "Size": "name reached bound",
    "Location": "line kind detail",
    "Hunt": "problem solution seed runs seconds counterexamples tried interrupted warnings fix "
    "sizes largest_input",
    "Counterexample": "input expected actual verdict message flaky notes mistakes diagnoses "
    "parting needs generator seed made validated growth locations dialogue fix",
    "Diagnosis": "id summary rule look_for evidence",
    "Parting": "step right mistaken",
    "Growth": "sizes size_factor time_factor size seconds",
    "Fix": "diff lines checked",
    "Checked": "suite full_size new_inputs fresh",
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


def json_of(*words, **options):
    return json.loads(cli(*words, "--json", **options).stdout)


def command(name):
    return import_module(f"gridjudge.cli.{name}").command


def parsed(name, *words):
    return command(name).make_context(name, list(words)).params


@pytest.mark.parametrize("name", FLAGS)
def test_flags_and_their_choices(name):
    options = {flag: each for each in command(name).params for flag in each.opts}
    assert not missing(FLAGS[name], options)
    for flag in CHOICES.keys() & options.keys():
        assert not missing(CHOICES[flag], options[flag].type.choices)


@pytest.mark.parametrize(
    ("words", "values"),
    [
        (["check"], {"changed": None}),
        (["check", "a", "--changed"], {"changed": "HEAD"}),
        (["check", "--changed", "--json"], {"changed": "HEAD", "as_json": True}),
        (["check", "--changed", "origin/main"], {"changed": "origin/main", "paths": ()}),
        (["judge", "p", "a", "--jobs", "2", "b"], {"paths": ("a", "b"), "jobs": 2}),
        (["judge", "--cmd", "a", "--cmd=b", "p"], {"problem": "p", "cmd": ("a", "b")}),
        (["judge", "p", "--", "-a.py"], {"paths": ("-a.py",)}),
        (
            ["judge", "p", "--flags", "-O0 -DLOCAL", "--flags", "-g"],
            {"flags": ("-O0 -DLOCAL", "-g")},
        ),
        (["hunt", "p", "--tolerance", "1e-6", "s"], {"solution": "s", "tolerance": 1e-6}),
        (["hunt", "--include", "a", "--include", "b"], {"include": ("a", "b")}),
        (["hunt", "--extra-cases", "a", "--extra-cases", "b"], {"extra_cases": ("a", "b")}),
        (["solve", "lines", "--count", "formed", "-"], {"count": "formed", "files": ("-",)}),
        (["solve", "lines", "--count", "final"], {"count": "final"}),
        (["cache", "clear"], {"action": "clear"}),
        (["library", "get", "URL"], {"action": "get", "words": ("URL",)}),
    ],
)
def test_forms_of_a_command_line(words, values):
    given = parsed(*words)
    assert {name: given[name] for name in values} == values


def test_the_module_is_the_command():
    command = [sys.executable, "-m", "gridjudge", "--version"]
    assert subprocess.check_output(command, text=True) == cli("--version").stdout
    assert cli("--version").stdout.startswith("gridjudge ")


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (0, "judge double right.py"),
        (1, "judge double right.py wrong.py --rank none"),
        (0, "hunt double right.py"),
        (1, "hunt double wrong.py"),
        (2, "solve shark wrong.py"),
        (2, "judge chess right.py"),
        (2, "judge broken right.py"),
        (2, "judge --no-such-flag"),
        (0, "judge -h"),
    ],
)
def test_exit_statuses(write, double, status, words):
    write("right.py", DOUBLE)
    write("wrong.py", "print(7)")
    write("broken/correct.py", "1/0")
    write("broken/1.in", "")
    assert cli(*words.split(), cwd=double.parent).returncode == status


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
    assert list(hunted["tried"]) == ["suite"]


def test_json_of_check_and_settings_of_version_1(library, problem):
    settings = """
        version = 1
        exclude = ["notes", "*_draft.py"]
        [problems]
        2003 = "week3/lab*"
        "problems/double" = "*/twice.*"
        [members]
        "김하늘" = ["week3", "*_ksky.*"]
    """
    files = {"gridjudge.toml": settings, "week3/lab1.py": study.ADD, "a/twice.py": "print(input())"}
    files |= {"problems/double/1.in": "1\n", "problems/double/1.out": "2\n"}
    files["a/b.py"] = f"# gridjudge: problem 2003, member lee\n{study.ADD}"
    files["boj_2003.py"] = "# gridjudge: skip\ninput()"
    files |= {"notes/boj_2003.py": "input()", "boj_2003_draft.py": "input()"}
    done = cli("check", "--json", "--tests", "own", cwd=problem(files))
    checked = json.loads(done.stdout)
    rows = {row["path"]: row for row in checked["solutions"]}
    assert not missing("solutions findings skipped sandboxed warnings interrupted", checked)
    assert not missing(f"{FIELDS['Solution']} problem member cached warnings", rows["a/b.py"])
    assert not missing("path why", checked["skipped"][0])
    verdicts = {path: row["verdict"] for path, row in rows.items()}
    assert verdicts == {"week3/lab1.py": "AC", "a/b.py": "AC", "a/twice.py": "WA"}
    assert (rows["week3/lab1.py"]["member"], rows["a/b.py"]["member"]) == ("김하늘", "lee")
    assert (rows["a/b.py"]["problem"], done.returncode) == ("boj/2003", 1)


def test_keys_of_a_finding():
    keys = "path problem member input actual others message agreeing compared"
    assert not missing(keys, gridjudge.Disagreement.__struct_encode_fields__)


def test_json_of_library(library):
    shown = json_of("library")
    assert (shown["folder"], shown["problems"]) == (str(library), len(study.TITLES))
    found = json_of("library", "search", "두", "합")
    assert found["total"] == 1
    keys = "problem title reference generator validator checker cases"
    assert not missing(keys, found["problems"][0])


def test_json_of_cache(tmp_path):
    env = os.environ | {"GRIDJUDGE_CACHE": str(tmp_path)}
    shown = json_of("cache", "show", env=env)
    assert not missing("folder items bytes limit kinds cleared", shown)
    assert shown["cleared"] is None
    assert json_of("cache", "--clear", env=env)["cleared"] == {"items": 0, "bytes": 0}


def test_workflow():
    assert "uses: owner/repo@v1" in cli("workflow", "owner/repo@v1", "--print").stdout


def test_json_of_solve_for_a_folder(problem):
    folder = problem({"correct.py": DOUBLE, "1.in": "1\n"})
    solved = json_of("solve", folder, stdin="4")
    assert solved == {"file": "-", "answer": "8", "error": None, "warnings": []}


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


@pytest.mark.parametrize("name", FIELDS)
def test_a_result_has_its_keys_as_attributes(name):
    result = getattr(gridjudge, name)
    assert not missing(FIELDS[name], result.__struct_fields__)
    assert not missing(FIELDS[name], result.__struct_encode_fields__)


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


@pytest.mark.parametrize(("name", "second"), [("judge", "solutions"), ("hunt", "solution")])
def test_keywords_and_flags_have_the_same_defaults(name, second):
    parameters = inspect.signature(getattr(gridjudge, name)).parameters
    assert list(parameters)[:2] == ["problem", second]
    given = parsed(name, "shark")
    for keyword, default in DEFAULTS[name].items():
        assert parameters[keyword].default == given[keyword] == default, keyword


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


def test_results_are_plain_data(write, cases, double):
    judged = gridjudge.judge("shark", write("s.py", "print(0)"), cases=cases)
    hunted = gridjudge.hunt(double, lambda text: int(text) + 1)
    assert (judged.accepted, judged.as_expected) == (False, False)
    verdict = judged.solutions[0].verdict
    assert (verdict, str(verdict), repr(verdict)) == ("WA", "WA", "'WA'")
    assert hunted.counterexamples[0].input == "21\n"
    for result in judged, hunted:
        assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
        assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("puzzle", MISTAKES)
def test_mistake_ids(puzzle):
    listed = (ROOT / "docs/hunting.md").read_text()  # which another test holds to the catalogue
    assert [name for name in MISTAKES[puzzle].split() if f"| `{name}` |" not in listed] == []
