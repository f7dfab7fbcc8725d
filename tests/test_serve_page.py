"""The page of `serve`, in real browsers. With GRIDJUDGE_SHOTS set, each state is photographed."""

import os
import re
from pathlib import Path

import pytest
import study
from browsers import Firefox, launch_chromium
from playwright.sync_api import expect
from serving import ENDLESS, OWN, RIGHT, WRONG, Server
from support import eventually
from test_statement_use import IGNORES_K, STATEMENT
from test_statement_use import RIGHT as ADDS

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("serve-page")]
expect.set_options(timeout=90_000)
SHOTS = os.environ.get("GRIDJUDGE_SHOTS")
SHOT_IN = os.environ.get("GRIDJUDGE_SHOTS_LANGUAGE", "en")


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as launched:
        yield launched


@pytest.fixture
def context(browser):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as made:
        yield made


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as started:
        yield started


@pytest.fixture
def visit(context):
    """Any error of a script, breach of the policy or request to another host fails the test."""
    troubles = []

    def open_tab(server):
        page = context.new_page()
        page.on("pageerror", troubles.append)
        page.on("console", lambda said: "Policy" in said.text and troubles.append(said.text))
        page.on("request", lambda sent: "127.0.0.1" in sent.url or troubles.append(sent.url))
        page.goto(f"{server.link}&language={SHOT_IN}")
        page.wait_for_selector("body.ready")
        return page

    yield open_tab
    assert not troubles


def look(page, state):
    """No state may be wider than a narrow window."""
    for width, scheme in (420, "dark"), (1280, "light"):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        if SHOTS:
            page.screenshot(path=Path(SHOTS, f"{state}-{SHOT_IN}-{width}.png"), full_page=True)


def describe(page, **form):
    page.click("#own summary")
    for name, text in form.items():
        page.fill(f"#{name}", text)


def slot(page, name):
    return page.locator(f"[data-slot={name}]:visible")


def test_from_the_search_to_a_counterexample_by_keyboard_alone(server, visit):
    page = visit(server)
    assert "token" not in page.url
    look(page, "empty")
    page.keyboard.type("https://www.acmicpc.net/problem/12865")
    expect(page.locator("[role=option]")).to_have_text([re.compile("boj/12865 .*배낭")])
    page.fill("#search", "배낭")
    expect(page.locator("[role=option] small").first).not_to_be_empty()
    look(page, "search")
    page.fill("#search", "boj 12865")
    expect(page.locator("[role=option]")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.keyboard.type("if input():\n")
    page.keyboard.press("Tab")
    page.keyboard.type("x = 1\nprint(x)")
    expect(page.locator("#code")).to_have_value("if input():\n    x = 1\n    print(x)")
    expect(page.locator("#numbers")).to_have_text("1\n2\n3")
    expect(page.locator("#suffix option").first).to_contain_text("Python")
    page.keyboard.press("Control+Enter")
    expect(page.locator("[data-slot=found] .badge.wrong")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator("#hunt")).to_be_focused()


def test_results_come_in_order_and_a_fix_goes_round_again(server, visit):
    page = visit(server)
    describe(page, **OWN)
    page.click("#hunt")
    expect(slot(page, "found").locator("mark")).to_have_text(["2", "1"])
    page.click("[data-slot=found] .copy")
    assert page.evaluate("navigator.clipboard.readText()") == "[1,1]\n"
    expect(page.locator(".cause")).to_be_visible()
    expect(slot(page, "closing")).not_to_be_empty()
    assert not page.locator(".line.located:visible, .line.added:visible").count()
    look(page, "found")

    for fold in "line", "fix", "trace":
        page.click(f"#{fold}-fold summary")
    expect(page.locator("#line-fold .located .line-number")).to_have_text("3")
    page.click("[data-go=first]")
    page.click("[data-go=next]")
    expect(page.locator(".step-variables dt")).to_have_text(["a", "total"])
    look(page, "unfolded")
    page.click("[data-apply]")
    expect(page.locator("#code")).not_to_have_value(WRONG)
    page.click("[data-apply]")  # the code is no longer the one that was hunted
    expect(page.locator("#notice")).to_have_text(page.get_attribute("body", "data-stale"))
    page.click("#hunt")
    expect(slot(page, "closing").locator(".good")).to_be_visible()
    expect(slot(page, "closing")).to_contain_text(re.compile(r"earlier counterexamples|이전 반례"))
    look(page, "passed")


def test_an_input_of_your_own_and_output_that_stays_text(server, visit):
    page = visit(server)
    noisy = "def solution(a):\n    print('<img src=x onerror=alert(1)>')\n    return 1"
    describe(page, **OWN | {"code": noisy, "input": "a = [3, 4]"})
    page.press("#input", "Control+Enter")
    expect(slot(page, "rerun").locator(".pair code")).to_have_text(["7", "1"])
    expect(slot(page, "rerun")).to_contain_text("<img src=x")
    assert not page.locator("img").count()
    look(page, "own-input")
    page.fill("#input", "[99]")
    page.click("#run")
    expect(slot(page, "trouble")).to_contain_text("99")


def test_a_pasted_statement_gives_a_finding_until_its_constraints_are_checked(server, visit):
    page = visit(server)
    describe(page, statement="Nothing to see.")
    expect(page.locator("#preview .alert")).to_be_visible()
    page.fill("#statement", STATEMENT)
    expect(page.locator("#constraints")).to_have_value("nums[1..3] in 0..2\nk in 1..2")
    expect(page.locator(".samples pre")).to_have_count(3)
    page.fill("#reference", ADDS)
    page.fill("#code", IGNORES_K)
    page.click("#hunt")
    expect(slot(page, "closing").locator(".pair")).to_be_visible()
    assert not slot(page, "found").count()
    look(page, "statement")
    page.fill("#constraints", "nums[1..3] in 0..2; k in")
    expect(page.locator("#preview .alert")).to_be_visible()
    page.fill("#constraints", "nums[2..2] in 0..2; k in 1..2")
    expect(page.locator(".samples pre").first).to_have_text(re.compile(r"\[\d,\d\]"))
    page.click("#hunt")
    expect(slot(page, "found").locator("pre")).to_have_text("[0,1]\n2")


def test_a_dropped_file_in_cp949_and_a_build_that_fails(server, visit):
    page = visit(server)
    page.click("#hunt")
    expect(slot(page, "trouble")).to_be_visible()
    describe(page, constraints="n in 1..9", reference="print(input())")
    drop = """(bytes) => { const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "a.cc"));
        dispatchEvent(new DragEvent("drop", { dataTransfer })); }"""
    page.evaluate(drop, list("// 정답을 출력한다\r\nint main( {".encode("cp949")))
    expect(page.locator("#code")).to_have_value("// 정답을 출력한다\nint main( {")
    expect(page.locator("#suffix")).to_have_value(".cpp")
    page.click("#hunt")
    expect(slot(page, "trouble").locator("pre")).to_contain_text("solution.cpp:2")
    look(page, "no-build")
    page.select_option("#suffix", ".py")
    page.click("#hunt")
    expect(slot(page, "trouble")).to_contain_text("solution.py")


def test_two_tabs_take_turns_and_either_can_cancel_or_close(server, visit):
    one, other = visit(server), visit(server)
    describe(one, **ENDLESS)
    describe(other, **OWN)
    one.click("#hunt")
    assert eventually(server.descendants)
    look(one, "running")
    other.click("#hunt")
    expect(other.locator("#result-progress")).to_contain_text(re.compile("Waiting|기다"))
    one.click("#result-progress button")
    expect(slot(one, "trouble")).to_have_text(one.get_attribute("body", "data-cancelled"))
    look(one, "cancelled")
    expect(slot(other, "found").locator("pre")).to_have_text("[1,1]")
    one.reload()
    expect(one.locator("#code")).to_have_value(ENDLESS["code"])
    other.close()
    one.click("#hunt")
    expect(one.locator("#result-progress")).to_be_visible()
    one.close()
    assert eventually(lambda: not server.descendants())


def test_drafts_and_attempts_outlive_the_server_and_can_be_deleted(tmp_path, visit):
    with Server(tmp_path) as first:
        page = visit(first)
        describe(page, **OWN)
        page.click("#hunt")
        expect(page.locator(".saved .badge.wrong")).to_be_visible()
        page.fill("#code", ENDLESS["code"])
        with page.expect_response(lambda said: "while True" in (said.request.post_data or "")):
            page.fill("#input", "[1]")
        page.click("#hunt")
        first.process.kill()
        expect(slot(page, "trouble")).to_contain_text("gridjudge serve")
        look(page, "lost")
    with Server(tmp_path) as second:
        page = visit(second)
        expect(page.locator("#code")).to_have_value(ENDLESS["code"])
        page.locator(".saved .badge.wrong").last.click()
        expect(page.locator("#code")).to_have_value(WRONG)
        expect(slot(page, "closing")).to_contain_text("[1,1]")
        look(page, "past")
        for left in reversed(range(page.locator("[data-delete]").count())):
            page.locator("[data-delete]").first.click()
            expect(page.locator("[data-delete]")).to_have_count(left)
    assert not [path for path in (tmp_path / "data").rglob("*") if path.is_file()]


def test_a_missing_library_is_offered(tmp_path, problem, visit):
    source = study.commit(problem(study.library_files(), "source"))
    to_ours = {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{source.as_uri()}.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://github.com/testcase-ac/testcase-ac.git",
    }
    with Server(tmp_path, **to_ours) as server:
        page = visit(server)
        page.fill("#search", "배추 세기")
        expect(page.locator("#matches p")).to_have_count(2)
        look(page, "no-match")
        page.click("[data-get=baekjoon]")
        expect(page.locator("[role=option]")).to_contain_text("boj/1012")


def test_the_table_follows_the_files_and_a_cell_opens_its_failure(
    tmp_path, problem, library, visit
):
    files = {"kim/boj_2003.py": study.ADD, "lee/boj_2003.py": study.ADD + "\n"}
    group = study.commit(problem(files, "group"))
    with Server(tmp_path, cwd=group) as server:
        page = visit(server)
        page.click("[data-view=group]")
        expect(page.locator(".grid .badge")).to_have_text(["AC", "AC"])
        (group / "lee/boj_2003.py").write_text(study.TIMES)
        expect(page.locator(".grid .badge")).to_have_text(["AC", "WA"])
        page.click(".grid .badge.wrong")
        expect(page.locator(".card:target h2")).to_contain_text("lee/boj_2003.py")
        look(page, "group")
        page.click("[data-open-file]")
        expect(page.locator("#code")).to_have_value(study.TIMES)
        page.click("#fix-fold summary")
        page.click("[data-apply]")
        expect(page.locator("#code")).to_have_value(study.ADD)
    assert (group / "lee/boj_2003.py").read_text() == study.TIMES


def test_the_language_can_be_changed_and_the_code_stays(server, visit):
    page = visit(server)
    page.fill("#code", RIGHT)
    page.click("#language")
    expect(page.locator("html")).not_to_have_attribute("lang", SHOT_IN)
    expect(page.locator("#code")).to_have_value(RIGHT)


def test_copy_and_the_player_in_firefox(server):
    server.request("PUT", "/saved/0123abcd", OWN).read()
    with Firefox.launch() as firefox:
        firefox.visit(server.link)

        def has(selector):
            return eventually(lambda: firefox.js(f"!!document.querySelector('{selector}')"))

        assert has("body.ready")
        firefox.click("#hunt")
        assert has(".stepper") or has(".stepper")
        firefox.click("[data-slot=found] .copy")
        assert has(".copy.done")
        firefox.click("#input")
        firefox.press("Control+v")
        assert firefox.js("document.getElementById('input').value") == "[1,1]\n"
        firefox.click("#trace-fold summary")
        firefox.click("[data-go=first]")
        firefox.press("ArrowRight")
        assert firefox.js("document.querySelector('.stepper output').textContent").startswith("2 /")
