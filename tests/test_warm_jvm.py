"""A warm JVM against a fresh one."""

import pytest
from support import require, tool

from gridjudge.languages import language_of
from gridjudge.languages.base import CompileError
from gridjudge.languages.build import build
from gridjudge.languages.sources import read_source
from gridjudge.model.limits import Limits
from gridjudge.sandbox.classify import classify
from gridjudge.sandbox.job import Job
from gridjudge.sandbox.machine import Machine
from gridjudge.sandbox.posix import SupervisedRunner

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("warm JVM")]
LIMITS = Limits(seconds=0.6, memory=128 << 20, output=1 << 20)
LATE = "new Thread(() -> { nap(30); System.out.println(2); })"
COMPILED = "class Main { public static void main(String[] a) { System.out.println(%s); } }"
# They are cases of one program, so each also shows what those before it have left behind.
IDIOMS = {
    "static state": "System.out.println(++count + seen.size()); seen.add(1);",
    "a lazy class": "System.out.println(Lazy.number++);",
    "the rest of the input": "System.out.println(in.readLine() + in.readLine() + in.readLine());",
    "arguments": "System.out.println(Arrays.toString(words));",
    "exit": "System.out.println(1); System.exit(0);",
    "exit with a status": "System.exit(259);",
    "exit runs no finally": (
        "try { System.exit(0); } catch (Throwable t) { System.out.println(1); }"
        " finally { System.out.println(2); }"
    ),
    "exit from a class's set-up": "System.out.println(Exits.number);",
    "exit by a method reference": "((java.util.function.IntConsumer) System::exit).accept(4);",
    "exit from a thread": "Thread t = new Thread(() -> System.exit(3)); t.start(); t.join();",
    "exit from the last thread": "new Thread(() -> { nap(30); System.exit(5); }).start();",
    "exit before a thread": f"{LATE.replace('30', '9999')}.start(); System.exit(0);",
    "a late thread": f"{LATE}.start();",
    "a thread's thread": f"new Thread(() -> {LATE}.start()).start();",
    "a daemon": f"Thread t = {LATE}; t.setDaemon(true); t.start();",
    "after a daemon": "nap(60);",
    "a thread crashes": "new Thread(() -> seen.get(5)).start();",
    "a crash before a thread": f"{LATE}.start(); seen.get(5);",
    "a deep thread": 'new Thread(null, () -> System.out.print(deep(99999)), "", 1 << 26).start();',
    "a pool left open": "java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1);",
    "an interrupt": "Thread.currentThread().interrupt(); System.out.println(1);",
    "tables of values": (
        'Map<String, Set<Long>> map = new HashMap<>(); map.put("b", new HashSet<>());'
        ' map.put("a", new HashSet<Long>(List.of(99L, 3L))); System.out.println(map);'
    ),
    "a closed output": "System.out.print(1); System.out.close(); System.out.println(2);",
    "a closed input": "System.in.close(); System.out.println(System.in.read());",
    "a writer never flushed": "new PrintWriter(System.out).println(1);",
    "a byte never flushed": "System.out.print(1); System.out.write('2');",
    "a byte and a line": "System.out.write('2'); System.out.write('\\n');",
    "another output": "System.setOut(new PrintStream(new ByteArrayOutputStream())); hello();",
    "another input": "System.setIn(new ByteArrayInputStream(new byte[1])); hello();",
    "input by its name": 'System.out.println(new Scanner(new File("/dev/stdin")).next());',
    "Hangul": 'System.out.println("상어" + String.format("%.2f", 0.5));',
    "a scratch file": 'System.out.println(new File("mark").createNewFile());',
    "a property": 'System.out.println(System.getProperty("ONLINE_JUDGE"));',
    "a crash": "hello(); seen.get(5);",
    "a class fails to set up": "System.out.println(Broken.number);",
    "a deep recursion": "System.out.println(deep(200000));",
    "a spin": "hello(); while (count == 0) {}",
    "a sleep": "nap(100000);",
    "a full heap": "while (count == 0) kept.add(new long[1 << 20]);",
    "a flood": 'while (count == 0) System.out.print("x".repeat(1000));',
}
PROGRAM = """
    import java.io.*;
    import java.util.*;
    public class Main {
        static int count;
        static List<Integer> seen = new ArrayList<>();
        static List<long[]> kept = new ArrayList<>();
        static class Lazy { static int number = 7; }
        static class Exits { static int number = 1; static { System.exit(6); } }
        static class Broken { static int number = 1 / count; }
        static void hello() { System.out.println("hello"); }
        static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
        static void nap(int ms) { try { Thread.sleep(ms); } catch (InterruptedException e) {} }
        public static void main(String[] words) throws Exception {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            switch (in.readLine()) { %s }
        }
    }
"""
NEVER_WARM = {
    "FileDescriptor.in": "new java.io.FileInputStream(java.io.FileDescriptor.in).close();",
    "a shutdown hook": "Runtime.getRuntime().addShutdownHook(new Thread());",
    "a default": "java.util.Locale.setDefault(java.util.Locale.FRANCE);",
    "a clock": "System.nanoTime();",
    "a thread's name": "Thread.currentThread().getName();",
    "an identity hash": "a.hashCode();",
    "a set of objects": "Set<A> set = new HashSet<>();",
    "a set of arrays": "HashSet<int[]> set = new HashSet<int[]>();",
    "lists of objects as keys": "Map<List<A>, Long> map = new HashMap<>();",
    "enums as keys": "Map<Thread.State, Long> map = new HashMap<>();",
    "a raw set": "Set set = new HashSet<>();",
    "a set with no variable": "new HashSet<>(List.of(new A())).iterator();",
    "a set as a collection": "Collection<A> set = new HashSet<>();",
    "a collected set": "List.of(new A()).stream().collect(java.util.stream.Collectors.toSet());",
    "a salted set": "Set.of(1, 2);",
}


@pytest.fixture(scope="module")
def scope(own_cache):
    tool("javac")
    with Machine() as machine, machine.scope() as opened:
        yield opened


def both_ways(scope, path):
    """Gives a function from an input to what one lasting JVM, and then a fresh one, make of it."""
    program = build(scope, read_source(path))
    assert program.warm_start
    runners = [SupervisedRunner(program, 0, scope.new_folder(), None) for _ in range(2)]
    for runner in runners:
        scope.resources.callback(runner.close)

    def behaviour(text, warm):
        run = runners[warm].run(Job(text.encode(), LIMITS, ("a b", "", "상어")), warm)
        verdict = classify(run, LIMITS, program.language.out_of_memory).verdict
        return (verdict,) if verdict.is_over_a_limit else (verdict, run.status, run.stdout)

    return behaviour


@pytest.fixture(scope="module")
def behaviour(scope):
    cases = "\n".join(f'case "{name}": {{ {code} break; }}' for name, code in IDIOMS.items())
    path = scope.new_folder() / "Main.java"
    path.write_text(PROGRAM.replace("%s", cases))
    return both_ways(scope, path)


@pytest.mark.parametrize("idiom", IDIOMS)
def test_a_warm_run_does_just_what_a_fresh_one_does(behaviour, idiom):
    text = f"{idiom}\nab\ncd\n"
    fresh = behaviour(text, warm=False)
    assert behaviour(text, warm=True) == fresh
    if len(fresh) > 1:
        assert behaviour(text, warm=True) == fresh
    assert behaviour("static state\n", warm=True) == ("OK", 0, b"1\n")


def test_one_jvm_serves_many_runs_and_their_exits(scope, write):
    code = """class Main { public static void main(String[] a) throws Exception {
        System.out.print(new java.io.File("/proc/self").getCanonicalPath()); System.exit(0); } }"""
    run = both_ways(scope, write("a.java", code))
    assert len({run("", warm=True) for _ in range(5)}) == 1
    assert run("", warm=True) != run("", warm=False)


@pytest.mark.parametrize("idiom", NEVER_WARM)
def test_a_program_that_could_tell_is_never_warm(scope, write, idiom):
    code = f"class A {{ public static void main(String[] a) throws Exception {{ {NEVER_WARM[idiom]}"
    path = write("a.java", "import java.util.*;" + code + "}}")
    assert build(scope, read_source(path)).warm_start is None


def test_the_order_of_identity_hashes_is_that_of_a_fresh_jvm(scope, write):
    code = """import java.util.*;
        class Main {
            int id;
            Main(int id) { this.id = id; }
            public static void main(String[] a) {
                Set<Main> all = new HashSet<>();
                for (int id = 0; id < 99; id++) all.add(new Main(id));
                System.out.print(all.iterator().next().id);
            }
        }"""
    with scope.executor(build(scope, read_source(write("a.java", code)))) as executor:
        assert not any(executor.run(Job(b"%d" % case)).is_warm for case in range(3))


def test_kotlin_and_its_library_start_anew(scope, write):
    code = """
        var count = 0
        fun main() { count += readLine()!!.toInt(); println(count); kotlin.system.exitProcess(3) }
    """
    path = write("a.kt", code)
    require(language_of(path).is_installed(), "Kotlin")
    run = both_ways(scope, path)
    assert [run(text, warm=True) for text in ("1\n9\n", "2\n")] == [
        ("RE", 3, b"1\n"),
        ("RE", 3, b"2\n"),
    ]


def test_what_a_warm_jvm_cannot_do_is_no_failure(judged):
    code = """class Main { public static void main(String[] a) {
        int n = new java.util.Scanner(System.in).nextInt();
        if (n > 1) System.setProperty("a", "b");
        System.out.println(2 * n); } }"""
    assert judged("a.java", code).verdict == "AC"


def test_a_warm_compiler_builds_and_refuses_as_a_fresh_one_does(scope, write, monkeypatch):
    plain = build(scope, read_source(write("a.java", COMPILED % "1"))).build
    starts = []

    def start(program, *others):
        starts.append(bool(program.warm_start))
        return SupervisedRunner(program, *others)

    monkeypatch.setattr("gridjudge.sandbox.machine.SupervisedRunner", start)

    def result(value, is_experiment):
        source = read_source(write("a.java", COMPILED % value))
        # The option gives the experiment a cache entry of its own.
        source = plain.as_experiment(source, ("-Xmaxerrs", "9")) if is_experiment else source
        try:
            return (build(scope, source).build.folder / "classes/Main.class").read_bytes()
        except CompileError as error:
            return str(error)

    values = '"상어"', "unknown", "2"
    warm = [result(value, True) for value in values]
    assert sum(starts) == 1
    assert warm == [result(value, False) for value in values]
    assert "cannot find symbol" in warm[1]
