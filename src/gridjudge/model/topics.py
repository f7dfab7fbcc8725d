"""The messages that several modules make, or that logic tests."""

from gridjudge.model.messages import Topic


class Cause:
    """Why a run or an output failed."""

    CPU_TIME = Topic("it used more than {seconds:g} s of CPU time")
    SLEPT = Topic("it slept or waited for more than {seconds:g} s")
    MEMORY = Topic("it needed more than {mib:g} MiB")
    HEAP_FULL = Topic("it ran out of memory under the limit of {mib:g} MiB")
    STALLED = Topic("it and the interactor were both idle for {seconds:g} s")
    OUTPUT = Topic("it wrote more than {mib:g} MiB")
    PROCESSES = Topic("it started too many processes")
    NESTING = Topic("it nested folders more than {depth} deep")
    EXIT_STATUS = Topic("it exited with status {status}")
    SIGNAL = Topic("it was killed by signal {number} ({name})")
    BAD_ACCESS = Topic("it touched memory that is not its own (access violation, {code})")
    STACK_FULL = Topic("its stack overflowed ({code})")
    DIVIDED_BY_ZERO = Topic("it divided by zero ({code})")
    HEAP_DAMAGED = Topic("it damaged the heap, as by writing past the end of an array ({code})")
    ABORTED = Topic(
        "it aborted, as on a failed assertion or an exception that nothing caught ({code})"
    )
    BAD_INSTRUCTION = Topic(
        "it ran into an illegal instruction, as when a function returns no value ({code})"
    )
    MISSING_DLL = Topic("it needs a DLL that was not found ({code})")
    CRASHED = Topic("it crashed ({code})")
    RAISED = Topic("it raised an exception")
    ENDED_PROCESS = Topic("it ended its process")

    NO_OUTPUT = Topic("there is no output")
    OUTPUT_SHORT = Topic("the output ends before {expected}")
    OUTPUT_LONG = Topic("the output goes on after the answer, with {actual}")
    TOKEN = Topic("token {number:,} is {actual}, not {expected}")
    LAYOUT = Topic(
        "the tokens are right, but the spaces or line breaks differ, first on line {line:,}"
    )
    VALUE = Topic("result{path} is {actual}, but should be {expected}")
    WITH_A_PLACE = (OUTPUT_SHORT, OUTPUT_LONG, TOKEN, LAYOUT, VALUE)
    """Those that point at a first difference."""
    CHECKER_REJECTS = Topic("the checker rejects it")

    INTERACTOR_REJECTS = Topic("the interactor rejects it")
    NO_ANSWERS = Topic("the problem has neither a reference nor any answers")
    QUOTED = Topic("{text}")  # another program's words, or an error's


class Spot:
    """What happens at a line of a solution. In lower case, the names are the public `kind`s."""

    CRASH = Topic("it crashes here: {error}")
    OUT_OF_RANGE = Topic("an index is out of range: {error}")
    EMPTY = Topic("it takes from something that is empty: {error}")
    MISSING_KEY = Topic("a key is not there: {error}")
    NULL = Topic("it uses something that has no value: {error}")
    BAD_NUMBER = Topic("it reads as a number something that is not one, or does not fit: {error}")
    NO_INPUT = Topic("it reads past the end of the input: {error}")
    OVERFLOW = Topic("a number is too large for its type: {error}")
    DIVISION_BY_ZERO = Topic("it divides by zero: {error}")
    STACK_OVERFLOW = Topic("its calls go too deep, or a local array is too large: {error}")
    BAD_MEMORY = Topic("it touches memory that is not its own: {error}")
    UNDEFINED = Topic("its behaviour is undefined: {error}")
    UNSET = Topic("`{name}` has no first value, and is read before it gets one")

    STUCK_LOOP = Topic("this loop began early, and was still going round when the run was stopped")
    SLOW_LOOP = Topic("{share:.0%} of the time goes in this loop")
    SLOW_LINE = Topic("{share:.0%} of the time goes on this line")

    FIX = Topic("the fix changes this line")
    CANDIDATE = Topic("an edit here fixes every input that could be tried")
    SUSPECT = Topic(
        "an edit here fixes {mended} of {failures} failing inputs, and breaks {broken} of {passes} "
        "passing ones"
    )


class Note:
    """Worth knowing about one solution."""

    MISSING_IMPORT = Topic(
        "It imports {name}, which it cannot find. A solution is one file and the standard library."
    )
    MISSING_HEADER = Topic(
        "It includes {name}, which is not in its folder or its git work tree; see --include."
    )
    MISSING_LIBRARY = Topic("It needs {name}, which is not installed. Install it ({install}).")
    MICROSOFT_ONLY = Topic("It uses {name}, which only Microsoft's compiler has.")
    PYTHON_2 = Topic("This is Python 2 code.")
    ODD_SPACE = Topic(
        "Line {line} holds the {name} (U+{code:04X}), which looks like a plain space or like "
        "nothing. That often comes of copying from a web page: type the line again."
    )
    MISSING_FILE = Topic(
        "It needs a file that is not there. A solution reads standard input, and no file."
    )
    INPUT_UNREAD = Topic(
        "It never read its standard input. If it opens a file such as input.txt, take that out: "
        "a solution reads standard input, and no file."
    )
    NAMED_FILES = Topic(
        "This problem has a solution read {input} and write {output}, and it wrote nothing there."
    )
    NOT_FLUSHED = Topic(
        "It wrote {text} only once its input was closed. Flush after each line that you print "
        "(flush=True, std::endl, System.out.flush()), and read no further than the next reply."
    )
    PERHAPS_NOT_FLUSHED = Topic(
        "Each side may be waiting for the other. Flush after each line that you print (flush=True, "
        "std::endl, System.out.flush()), and read only what the interactor sends."
    )
    READS_TOO_MUCH = Topic("It reads more than the input holds.")
    RECURSION_LIMIT = Topic(
        "Its recursion goes too deep, or never ends. Python stops at 1,000 calls unless the "
        "program calls sys.setrecursionlimit."
    )
    STACK_OVERFLOW = Topic(
        "This is a stack overflow: its recursion goes too deep or never ends, or a local array is "
        "too large."
    )
    PAUSES = Topic(
        'It calls system("pause"), which means nothing here, and which a contest may refuse.'
    )
    OTHER_STANDARD = Topic("It builds as {standard}, but not as {first}.")
    USES_FILES = Topic(
        "It uses the file {names}, which a contest would refuse. Here it got the standard streams."
    )
    SANDBOXED_COMMAND = Topic(
        "In the sandbox a command sees only the files that it names, and can write none of them. "
        "If that is the trouble, name more or use --sandbox off."
    )

    DEBUG_PRINT = Topic("The right answer is there, among other output. Is that a debug print?")
    LETTER_CASE = Topic(
        "The output differs from the answer only in upper and lower case. If the problem allows "
        "either, use --ignore-case."
    )
    PRECISION = Topic(
        "{actual} is close to {expected}. Print as many digits as the statement asks for or, if it "
        "allows an error, give that with --tolerance."
    )
    LAYOUT_PASSED = Topic(
        "Its tokens are right, but its spaces or line breaks differ from the answer's, first on "
        "line {line:,} of {case}. A stricter judge may reject that; try --compare lines."
    )
    LAYOUT_FAILED = Topic(
        "Only the layout differs. If the problem allows any, use --compare tokens."
    )
    HASH_ORDER = Topic(
        "Its output changes with Python's hash seed (here PYTHONHASHSEED={seed}), so it depends on "
        "the order of a set of strings, or on hash(). That differs from run to run: sort the set."
    )

    FASTER_ACCEPTED = Topic(
        "It times out as {language} on {case}, so it was judged under {faster}. Submit it as "
        "{faster}."
    )
    FASTER_PASSES_INPUT = Topic(
        "Under {faster} it passes this input in time; {flag} hunts it there."
    )
    FASTER_FAILS = Topic("It was tried under {faster} too, and gets {verdict} there.")
    FASTER_MISSING = Topic(
        "Many judges offer {faster}, which is often several times as fast. Install it, and a "
        "solution that times out is tried there."
    )
    LANGUAGE_NOT_ALLOWED = Topic("The problem does not allow {language}; it takes only {allowed}.")

    PROMISE_BROKEN = Topic("It is labelled {label}, but it gets {verdicts}.")
    PASSES_NOTHING = Topic(
        "It passes no case at all. If it is not for {problem}, give it a comment `gridjudge: "
        "NUMBER` or `gridjudge: skip`."
    )
    FAILED_WHEN_TIMED = Topic("It is flaky: it passed this case once, and failed it when timed.")
    NOT_COUNTED = Topic("It does not run under valgrind, so it has no rank.")
    FLAKY = Topic(
        "The solution is flaky: runs on this one input differ. Look for uninitialised memory, an "
        "index out of range, randomness or threads."
    )
    UNCONFIRMED = Topic("This failure has not been confirmed in a fresh process.")
    UNEDITED = Topic(
        "This is the smallest failing input met, unedited: with no validator to run, an edited one "
        "might be illegal."
    )
    SHRINKING_TIMED_OUT = Topic(
        "Shrinking ran out of time after {seconds:g} s, so a smaller input may fail too. A longer "
        "--time gives it more."
    )
    SHRINKING_CUT_SHORT = Topic(
        "Shrinking stopped after {runs:,} runs, so a smaller input may fail too. A longer --time "
        "gives it more."
    )
    NOT_VALIDATED = Topic(
        "This input is not validated: it was guessed from the look of the samples, and may break "
        "a rule of the statement. Check that before you blame the solution."
    )
    NO_SANITIZERS = Topic(
        "The compiler's sanitizers are missing or do not work here, so faults in memory and "
        "arithmetic were not looked for. With GCC on Debian they are libasan and libubsan."
    )
    CANNOT_FIX = Topic(
        "No fix was looked for: that needs one file of Python, Java, C, C++ or JavaScript, under "
        "100 kB."
    )
    INTERACTIVE_NOT_FIXED = Topic("No fix was looked for, as the problem is interactive.")
    FLAKY_NOT_FIXED = Topic("No fix was looked for, as the failure comes and goes.")
    NO_FIX = Topic("No fix was found. Small edits tried: {edits:,}.")
    NO_FIX_IN_TIME = Topic(
        "No fix was found in time; a longer --fix-time tries more. Small edits tried: {edits:,}."
    )
    FOR_THE_LINE = Topic("For the faulty line, hunt with --hint 2. For a fix too, with --fix.")
    FOR_THE_FIX = Topic("For a fix, hunt with --fix.")
    NO_SUSPECT = Topic("No line is a suspect either.")
    MORE_MISTAKES = Topic("It also shows {ids}; --all gives an input for each.")


class Skip:
    """Why a file of a repository is not judged."""

    EXCLUDED = Topic("{by} excludes it")
    EXCLUDED_BY_COMMENT = Topic("its comment says to skip it")
    UNREADABLE = Topic("it cannot be read: {reason}")
    LINK_LEADS_OUT = Topic("it is a link that leads out of the repository")
    EMPTY = Topic("it holds no code")
    OTHER_SITE = Topic("it seems to be for another site ({site})")
    ONLY_A_FUNCTION = Topic("it is a function, and nothing shows which problem it solves")
    NOT_A_FUNCTION = Topic("it seems to be for Programmers, but has no function `solution`")
    OTHER_PARAMETERS = Topic("it may be for {problem}, but its function has other parameters")
    NO_DRIVER = Topic("a function in {language} cannot be called")
    NOT_IN_CATALOGUE = Topic("the catalogue has no problem {problem}")
    NO_SUCH_TITLE = Topic("it seems to be for Programmers, but for no problem of the catalogue")
    NO_CLUE = Topic("neither its path nor a comment names a problem")
    NO_LIBRARY = Topic("there is no library of problems yet. Get it with: gridjudge library get")
    NOT_IN_LIBRARY = Topic("the library has no problem {problem}")
    NOT_ADDED = Topic(
        "no added repository has {problem}. Get LeetCode's problems with: gridjudge library get "
        "leetcode"
    )
    FOR_LEETCODE = Topic(
        "it seems to be for LeetCode. Get its problems with: gridjudge library get leetcode"
    )
    NO_SAMPLE_BESIDE = Topic("it seems to be for {problem}, and no sample input lies beside it")
    NOT_BORNE_OUT = Topic("it may be for {problem}, but does not pass the samples of that")
    DOES_NOT_BUILD = Topic("it may be for {problem}, but does not build")
    NO_SAMPLES = Topic("it may be for {problem}, which has no samples to try that on")
    CANNOT_TRY = Topic("it may be for {problem}, but that cannot be tried: {reason}")


class Notice:
    """A warning about the problem, the options or the machine."""

    NO_SANDBOX_HERE = Topic(
        "there is no sandbox on this system, so a program can do whatever you can. Run only code "
        "that you trust"
    )
    CACHE_UNUSABLE = Topic("the cache in {folder} cannot be used ({reason}), so nothing is kept")
    CACHE_NOEXEC = Topic(
        "programs cannot run from the cache in {folder} (noexec), so nothing is kept"
    )
    NO_LIBRARY = Topic(
        "some files are skipped for want of a library. Get it with: gridjudge library get"
    )
    TAKEN_FOR = Topic("{path} is taken for a solution to {problem}")
    TAKEN_FOR_PROGRAMMERS = Topic("for a function, that number is taken to mean {problem}")
    UNREADABLE_FOLDER = Topic("{path} is passed over: {reason}")

    PROGRAM_LEFT_OUT = Topic("the {role} {path} is left out: {reason}")
    GENERATORS_UNUSED = Topic("with no reference to run, the generators are not used")
    SEED_IGNORED = Topic(
        "the generator {name} printed the same input for each of {count} seeds. It seems to ignore "
        "its seed, which is its first argument, so it tests next to nothing"
    )
    NO_ANSWER = Topic("not run, for want of an answer or a reference: {names}")
    NO_INPUT = Topic("not run, as no input goes with them: {names}")
    UNKNOWN_CASE_NAMES = Topic("not run, as they pair with no input or answer: {names}")
    NO_MATE = Topic("not run, as no answer goes with them: {names}")
    AMBIGUOUS = Topic("not run, as any of {inputs} could be the input for {answers}")
    ANSWERS_IN_NAMES = Topic("the extension of each file, as in {example}, is taken for its answer")
    CASES_ELSEWHERE = Topic("not run, as the cases are those in {folders}: {names}")
    TWO_ANSWERS = Topic("{unused} is not used, as {used} is the answer of that case")
    CHECKER_UNUSED = Topic("{path} looks like a checker, and is not used; name it with --checker")
    NO_CHECKER = Topic(
        "the original problem takes several answers, but this folder has no checker: a solution "
        "whose answer is not the reference's is not judged. --tolerance or --checker would help"
    )
    CONTRADICTS_ENGINE = Topic(
        "{path}: its answer is used, but contradicts the engine: {objection}"
    )
    STATIC_VALIDATOR = Topic(
        "the package's static_validator is not run, so its rules are not checked"
    )
    NOT_TIMED = Topic("{path} does not count towards the time limit: {reason}")

    VALIDATOR_STUCK = Topic(
        "the validator {name} hangs or floods on the problem's own inputs, so none is validated, "
        "edited or made from it"
    )
    VALIDATOR_HANGS = Topic(
        "the validator {name} hangs or floods on some inputs, so few or none were made from it"
    )
    CANNOT_BE_TURNED = Topic(
        "gridjudge could not work out the input's format from {name}, so it made no large inputs "
        "of its own. More samples may help, or a --generator"
    )
    NONE_WAS_FAIR = Topic(
        "no input made from the validator is used: the reference did not cope with any"
    )
    SHAPE_UNKNOWN = Topic("no inputs could be guessed, as the samples have no shape that is known")
    NOT_VALIDATED = Topic(
        "the input is not validated, as the problem has no validator that can be run"
    )
    STAYED_SMALL = Topic(
        "the inputs stayed small: {name} reached {reached:,} of {bound:,}. A --generator of large "
        "ones would test more"
    )
    SMALL_WITHOUT_MADE = Topic(
        "the inputs stayed small: {name} reached {reached:,} of {bound:,}. --tests all makes large "
        "ones from the validator"
    )
    ONLY_SAMPLES = Topic(
        "only a few samples were tried, which most wrong solutions pass. --constraints, "
        "--validator or --generator would give more inputs, and so would hunt --guess-inputs"
    )
    ONLY_SAMPLES_WITHOUT_MADE = Topic(
        "only a few samples were tried, which most wrong solutions pass. --tests all makes more "
        "from the validator"
    )
    ONLY_SAMPLES_NO_REFERENCE = Topic(
        "only a few samples were tried, which most wrong solutions pass. With a right solution as "
        "--reference, --constraints or a --generator would give more"
    )

    HUGE_TOLERANCE = Topic(
        "a tolerance of {tolerance:g} accepts almost any number. An error of a millionth is "
        "--tolerance 1e-6"
    )
    TOLERANCE_ON_INTEGERS = Topic(
        "the tolerance lets the whole number {answer} be off by {slack:,.0f}. If the answers are "
        "exact, leave it out"
    )
    CHECKER_DECIDES = Topic("{flags} has no effect: the problem's checker decides")
    FLAGS_UNUSED = Topic("--flags is for C and C++, and has no effect on {language}")
    UNDEFINED_BEHAVIOUR = Topic(
        "it has undefined behaviour on an input that it passes, so another compiler or judge may "
        "fail it. This is no verdict. On line {line}, {what}"
    )
