"""The server of `serve`: its guards, its limits, and what it leaves behind."""

import json
import signal
import socket
import sys

import pytest
import study
from serving import ENDLESS, OWN, Server, is_alive, read_or_nothing, until
from support import cli, eventually

from gridjudge.web import guard, jobs
from gridjudge.web.forms import suffix_of

pytestmark = pytest.mark.xdist_group("serve")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("serve")) as started:
        yield started


@pytest.mark.parametrize("request_", ["GET /", "GET /static/page.js", "POST /hunt", "GET /nothing"])
def test_every_request_needs_the_token_or_its_cookie(server, request_):
    method, path = request_.split()
    assert server.request(method, path, has_cookie=False).status == 403
    assert server.request(method, f"{path}?token=%C3%A9", has_cookie=False).status == 403
    assert (
        server.request(method, path, None, False, Cookie=f"gridjudge-{server.port}=x").status == 403
    )


def test_the_link_sets_a_cookie_and_a_strict_policy(server):
    assert server.link == f"http://127.0.0.1:{server.port}/?token={server.token}"
    response = server.request("GET", f"/?token={server.token}", has_cookie=False)
    assert response.status == 200
    assert response.headers["Set-Cookie"].endswith("HttpOnly; SameSite=Strict")
    policy = response.headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Origin": "http://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_token(server, headers):
    assert server.request("GET", f"/?token={server.token}", **headers).status == 403


def test_the_cookie_does_not_serve_a_page_on_another_port(server):
    assert server.request("GET", "/saved", Sec_Fetch_Site="same-site").status == 403


def test_the_key_for_the_browser_works_once():
    keys = guard.Keys()
    once = keys.for_one_launch
    assert [keys.admit(each) for each in (once, once, keys.token, "")] == [True, False, True, False]


@on_linux
def test_it_listens_on_the_loopback_address_alone(server, tmp_path):
    tables = [read_or_nothing(tmp_path / f"/proc/net/{name}") for name in ("tcp", "tcp6")]
    rows = [line.split() for table in tables for line in table.splitlines()]
    ours = [row[1] for row in rows if row[1].endswith(f":{server.port:04X}") and row[3] == "0A"]
    assert ours == [f"0100007F:{server.port:04X}"]


def test_a_port_that_is_taken_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cli("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert (done.returncode, "--port 0" in done.stderr) == (2, True)


def test_requests_have_limits(server):
    too_long = str(guard.LARGEST_REQUEST + 1)
    assert server.request("POST", "/hunt", Content_Length=too_long).status == 413
    assert server.request("POST", "/hunt", Transfer_Encoding="chunked").status == 413
    assert server.request("POST", "/hunt", OWN | {"code": "x" * 200_001}).status == 400
    assert server.request("POST", "/hunt", b"{").status == 400


def test_no_file_of_the_machine_is_served(server, write, double):
    secret = write("secret.txt", "hidden words")
    assert server.request("GET", f"/file?path={secret}").status == 404
    assert server.request("GET", "/static/..%2Fapp.py").status == 404
    assert server.request("PUT", "/saved/..", OWN).status == 400
    assert server.request("POST", "/hunt", OWN | {"problem": str(double)}).status == 400
    said = server.request("POST", "/hunt", OWN | {"constraints": str(secret)}).read()
    assert (b"trouble" in said, b"hidden words" in said) == (True, False)


@on_linux
def test_few_runs_may_wait_and_a_closed_tab_leaves_no_process(server):
    runs = [server.request("POST", "/hunt", ENDLESS) for _ in range(jobs.MOST_WAITING + 1)]
    until(runs[-1], "status", "Waiting for another run to end")
    assert server.request("POST", "/hunt", ENDLESS).status == 429
    assert eventually(server.descendants)
    for run in runs:
        run.close()
    assert eventually(lambda: not server.descendants())


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_a_server_that_is_ended_in_mid_run_leaves_no_process_and_loses_nothing(tmp_path, how):
    with Server(tmp_path) as first:
        first.request("PUT", "/saved/0123abcd", OWN).read()
        run = first.request("POST", "/hunt", ENDLESS)
        until(run, "status", "Searching")
        assert (running := eventually(first.descendants) or [None]) != [None]
        first.process.send_signal(how)
        first.process.wait(60)
        assert eventually(lambda: not any(map(is_alive, running)))
    with Server(tmp_path) as second:
        assert second.request("GET", f"/?token={first.token}", has_cookie=False).status == 403
        assert "unfinished" in json.load(second.request("GET", "/saved"))["html"]
        assert json.load(second.request("GET", "/saved/0123abcd"))["form"]["code"] == OWN["code"]
        assert "It fails on" in until(second.request("POST", "/hunt", OWN), "slot", "found")["html"]


def test_version_1_of_what_is_saved_opens(tmp_path, write):
    stored = {"version": 1, "id": "0123abcd", "at": 1.0, "form": {"problem": "shark", "code": "x"}}
    stored["outcome"] = {"verdict": "WA", "input": "1", "expected": "2", "actual": "3"}
    write("data/gridjudge/page/saved/0123abcd.json", json.dumps(stored))
    with Server(tmp_path) as started:
        opened = json.load(started.request("GET", "/saved/0123abcd"))
    assert (opened["form"]["problem"], "Wrong answer" in opened["html"]) == ("shark", True)


def test_only_the_solutions_of_the_table_are_served(tmp_path, problem, library, write):
    files = {"kim/boj_2003.py": study.TIMES, "notes.txt": "private"}
    group = study.commit(problem(files, "group"))
    with Server(tmp_path, cwd=group) as started:
        table = started.request("POST", "/table")
        until(table, "slot", "table")
        table.close()
        assert started.request("GET", "/file?path=kim/boj_2003.py").status == 200
        assert started.request("GET", "/file?path=notes.txt").status == 404
        (group / "kim/boj_2003.py").unlink()
        (group / "kim/boj_2003.py").symlink_to(write("outside.py", "secret"))
        assert started.request("GET", "/file?path=kim/boj_2003.py").status == 404


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        (".py", "print(int(input()))"),
        (".py", "class Solution:\n    def f(self, a: List[int]) -> int:\n        # let it be\n"),
        (".java", "class Solution {\n    public int[] solution(int n) {"),
        (".cpp", "class Solution {\npublic:\n    int f(vector<int>& a) {"),
        (".cpp", "#include <iostream>\nint main() {}"),
        (".c", "#include <stdio.h>\nint main() {}"),
        (".js", "function solution(a) {\n  return a;\n}"),
        (".ts", "function f(a: number[]): number {"),
        (".kt", "class Solution {\n    fun solution(n: Int): Int {"),
        (".rb", "def solution(a)\n  a\nend"),
    ],
)
def test_the_language_of_pasted_code_is_recognised(suffix, code):
    assert suffix_of(code) == suffix
