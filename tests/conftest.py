import os
import signal
from textwrap import dedent

import pytest
import study
from hypothesis import settings
from support import board, require

from gridjudge import judge, puzzles
from gridjudge.languages import language_of
from gridjudge.model.messages import Message
from gridjudge.sandbox.mechanisms import CHOICE, find_sandbox

collect_ignore = [] if os.name == "nt" else ["windows"]
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell starts a background job with Ctrl-C ignored, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(params=["compiled", "readable"])
def engine(request, monkeypatch):
    for name in puzzles.NAMES:
        if request.param == "readable":
            monkeypatch.setattr(puzzles.solver(name), "kernel", None)
        else:
            require(puzzles.solver(name).kernel, "the compiled kernel")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # Parallel workers share one, from the folder above their own.
        base = tmp_path_factory.getbasetemp()
        shared = base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base
        patch.setenv("GRIDJUDGE_CACHE", str(shared / "cache"))
        patch.setenv("XDG_DATA_HOME", str(shared / "data"))
        patch.setenv("GRIDJUDGE_LANG", "en")
        patch.delenv("GRIDJUDGE_LIBRARY", raising=False)
        yield


@pytest.fixture(autouse=True)
def own_data(tmp_path_factory, monkeypatch):
    """Or one test's counterexample would be tried first in another."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder / "gridjudge"


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    return write_file


@pytest.fixture
def cases(write):
    """Two Shark cases that are told apart by N: the answer is N - 2."""
    write("cases/a.in", board("90/00"))
    return write("cases/b.in", board("910/000/000")).parent


@pytest.fixture
def verdict(write, cases):
    """Judges one program on those cases."""

    def judge_program(name, code, **options):
        return judge("shark", write(name, code), cases=cases, rank="none", **options).solutions[0]

    return judge_program


@pytest.fixture
def problem(write, tmp_path):
    """Writes a problem's folder from a map of its files."""

    def write_problem(files, name="problem"):
        for relative, content in files.items():
            write(f"{name}/{relative}", content)
        return tmp_path / name

    return write_problem


@pytest.fixture
def double(problem):
    """A plain folder whose cases read n and answer 2n."""
    return problem({"1.in": "1\n", "1.out": "2\n", "2.in": "21\n", "2.out": "42\n"}, "double")


@pytest.fixture
def judged(write, double):
    """Judges one program, on `double` unless told otherwise. It skips if the tools are missing."""

    def judge_program(name, code, folder=double, **options):
        path = write(name, code)
        require(language_of(path).is_installed(), path.suffix)
        return judge(folder, path, **{"rank": "none"} | options).solutions[0]

    return judge_program


@pytest.fixture
def sandbox(tmp_path_factory):
    found = find_sandbox(tmp_path_factory.mktemp("probe"))
    require(not isinstance(found, Message), f"a sandbox ({found})")


@pytest.fixture(params=["bubblewrap", "landlock"])
def mechanism(request, monkeypatch):
    """Runs a test under each mechanism of the sandbox."""
    monkeypatch.setenv(CHOICE, request.param)
    request.getfixturevalue("sandbox")
    return request.param


@pytest.fixture(params=["bubblewrap", "landlock", "off"])
def confinement(request, monkeypatch):
    """Runs a test under each mechanism and with none. It gives the value for `sandbox`."""
    if request.param == "off":
        return "off"
    monkeypatch.setenv(CHOICE, request.param)
    request.getfixturevalue("sandbox")
    return "on"


@pytest.fixture
def library(problem, monkeypatch):
    folder = problem(study.library_files(), "library")
    monkeypatch.setenv("GRIDJUDGE_LIBRARY", str(folder))
    return folder
