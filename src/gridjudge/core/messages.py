"""Every topic of a fact, with its sentence."""

from gridjudge.core.facts import Topic


class Cause(Topic):
    """Why a run or an output failed."""

    CPU_TIME = "it used more than {seconds:g} s of CPU time"
    SLEPT = "it slept or waited for more than {seconds:g} s"
    MEMORY = "it needed more than {mib:g} MiB"
    HEAP_FULL = "it ran out of memory under the limit of {mib:g} MiB"
    STALLED = "it and the interactor were both idle for {seconds:g} s"
    OUTPUT = "it wrote more than {mib:g} MiB"
    PROCESSES = "it started too many processes"
    NESTING = "it nested folders more than {depth} deep"
    EXIT_STATUS = "it exited with status {status}"
    SIGNAL = "it was killed by signal {number} ({name})"
    BAD_ACCESS = "it touched memory that is not its own (access violation, {code})"
    STACK_FULL = "its stack overflowed ({code})"
    DIVIDED_BY_ZERO = "it divided by zero ({code})"
    HEAP_DAMAGED = "it damaged the heap, as by writing past the end of an array ({code})"
    ABORTED = "it aborted, as on a failed assertion or an exception that nothing caught ({code})"
    BAD_INSTRUCTION = (
        "it ran into an illegal instruction, as when a function returns no value ({code})"
    )
    MISSING_DLL = "it needs a DLL that was not found ({code})"
    CRASHED = "it crashed ({code})"
    RAISED = "it raised an exception"
    ENDED_PROCESS = "it ended its process"

    NO_OUTPUT = "there is no output"
    OUTPUT_SHORT = "the output ends before {expected}"
    OUTPUT_LONG = "the output goes on after the answer, with {actual}"
    TOKEN = "token {number:,} is {actual}, not {expected}"
    LAYOUT = "the tokens are right, but the spaces or line breaks differ, first on line {line:,}"
    CHECKER_REJECTS = "the checker rejects it"

    INTERACTOR_REJECTS = "the interactor rejects it"
    REFERENCE_OUTVOTED = (
        "on {case} it and the other solutions all give one output, and the reference another. The "
        "reference may be at fault"
    )
    NO_ANSWERS = "the problem has neither a reference nor any answers"
    QUOTED = "{text}"  # another program's words, or an error's


class Spot(Topic):
    """What happens at a line of a solution. In lower case, the names are the public `kind`s."""

    CRASH = "it crashes here: {error}"
    OUT_OF_RANGE = "an index is out of range: {error}"
    EMPTY = "it takes from something that is empty: {error}"
    MISSING_KEY = "a key is not there: {error}"
    NULL = "it uses something that has no value: {error}"
    BAD_NUMBER = "it reads as a number something that is not one, or does not fit: {error}"
    NO_INPUT = "it reads past the end of the input: {error}"
    OVERFLOW = "a number is too large for its type: {error}"
    DIVISION_BY_ZERO = "it divides by zero: {error}"
    STACK_OVERFLOW = "its calls go too deep, or a local array is too large: {error}"
    BAD_MEMORY = "it touches memory that is not its own: {error}"
    UNDEFINED = "its behaviour is undefined: {error}"

    STUCK_LOOP = "this loop began early, and was still going round when the run was stopped"
    SLOW_LOOP = "{share:.0%} of the time goes in this loop"
    SLOW_LINE = "{share:.0%} of the time goes on this line"

    FIX = "the fix changes this line"
    SUSPECT = (
        "an edit here mends {mended} of {failures} failing inputs, and breaks {broken} of {passes} "
        "passing ones"
    )


class Note(Topic):
    """Worth knowing about one solution."""

    MISSING_IMPORT = (
        "It imports {name}, which it cannot find. A solution is one file and the standard library."
    )
    MISSING_HEADER = (
        "It includes {name}, which is not in its folder or its git work tree; see --include."
    )
    MISSING_LIBRARY = "It needs {name}, which is not installed. Install it ({install})."
    MICROSOFT_ONLY = "It uses {name}, which only Microsoft's compiler has."
    PYTHON_2 = "This is Python 2 code."
    ODD_SPACE = (
        "Line {line} holds the {name} (U+{code:04X}), which looks like a plain space or like "
        "nothing. That often comes of copying from a web page: type the line again."
    )
    MISSING_FILE = (
        "It needs a file that is not there. A solution reads standard input, and no file."
    )
    INPUT_UNREAD = (
        "It never read its standard input. If it opens a file such as input.txt, take that out: "
        "a solution reads standard input, and no file."
    )
    NAMED_FILES = (
        "This problem has a solution read {input} and write {output}, and it wrote nothing there."
    )
    NOT_FLUSHED = (
        "It wrote {text} only once its input was closed. Flush after each line that you print "
        "(flush=True, std::endl, System.out.flush()), and read no further than the next reply."
    )
    PERHAPS_NOT_FLUSHED = (
        "Each side may be waiting for the other. Flush after each line that you print (flush=True, "
        "std::endl, System.out.flush()), and read only what the interactor sends."
    )
    READS_TOO_MUCH = "It reads more than the input holds."
    RECURSION_LIMIT = (
        "Its recursion goes too deep, or never ends. Python stops at 1,000 calls unless the "
        "program calls sys.setrecursionlimit."
    )
    STACK_OVERFLOW = (
        "This is a stack overflow: its recursion goes too deep or never ends, or a local array is "
        "too large."
    )
    PAUSES = 'It calls system("pause"), which means nothing here, and which a contest may refuse.'
    OTHER_STANDARD = "It builds as {standard}, but not as {first}."
    USES_FILES = (
        "It uses the file {names}, which a contest would refuse. Here it got the standard streams."
    )
    SANDBOXED_COMMAND = (
        "In the sandbox a command sees only the files that it names, and can write none of them. "
        "If that is the trouble, name more or use --sandbox off."
    )

    DEBUG_PRINT = "The right answer is there, among other output. Is that a debug print?"
    LETTER_CASE = (
        "The output differs from the answer only in upper and lower case. If the problem allows "
        "either, use --ignore-case."
    )
    PRECISION = (
        "{actual} is close to {expected}. Print as many digits as the statement asks for or, if it "
        "allows an error, give that with --tolerance."
    )
    LAYOUT_PASSED = (
        "Its tokens are right, but its spaces or line breaks differ from the answer's, first on "
        "line {line:,} of {case}. A stricter judge may reject that; try --compare lines."
    )
    LAYOUT_FAILED = "Only the layout differs. If the problem allows any, use --compare tokens."
    HASH_ORDER = (
        "Its output changes with Python's hash seed (here PYTHONHASHSEED={seed}), so it depends on "
        "the order of a set of strings, or on hash(). That differs from run to run: sort the set."
    )

    FASTER_ACCEPTED = (
        "It times out as {language} on {case}, so it was judged under {faster}. Submit it as "
        "{faster}."
    )
    FASTER_PASSES_INPUT = "Under {faster} it passes this input in time; {flag} hunts it there."
    FASTER_FAILS = "It was tried under {faster} too, and gets {verdict} there."
    FASTER_MISSING = (
        "Many judges offer {faster}, which is often several times as fast. Install it, and a "
        "solution that times out is tried there."
    )
    LANGUAGE_NOT_ALLOWED = "The problem does not allow {language}; it takes only {allowed}."

    PROMISE_BROKEN = "It is labelled {label}, but it gets {verdicts}."
    PASSES_NOTHING = (
        "It passes no case at all. If it is not for {problem}, give it a comment `gridjudge: "
        "NUMBER` or `gridjudge: skip`."
    )
    FAILED_WHEN_TIMED = "It is flaky: it passed this case once, and failed it when timed."
    NOT_COUNTED = "It does not run under valgrind, so it has no rank."
    FLAKY = (
        "The solution is flaky: runs on this one input differ. Look for uninitialised memory, an "
        "index out of range, randomness or threads."
    )
    UNCONFIRMED = "This failure has not been confirmed in a fresh process."
    UNEDITED = (
        "This is the smallest failing input met, unedited: with no validator to run, an edited one "
        "might be illegal."
    )
    SHRINKING_TIMED_OUT = (
        "Shrinking ran out of time after {seconds:g} s, so a smaller input may fail too. A longer "
        "--time gives it more."
    )
    SHRINKING_CUT_SHORT = (
        "Shrinking stopped after {runs:,} runs, so a smaller input may fail too. A longer --time "
        "gives it more."
    )
    NOT_VALIDATED = (
        "This input is not validated: it was guessed from the look of the samples, and may break "
        "a rule of the statement. Check that before you blame the solution."
    )
    NO_SANITIZERS = (
        "The compiler's sanitizers are missing or do not work here, so faults in memory and "
        "arithmetic were not looked for. With GCC on Debian they are libasan and libubsan."
    )
    CANNOT_FIX = (
        "No fix was looked for: that needs one file of Python, Java, C or C++, under 100 kB."
    )
    INTERACTIVE_NOT_FIXED = "No fix was looked for, as the problem is interactive."
    FLAKY_NOT_FIXED = "No fix was looked for, as the failure comes and goes."
    NO_FIX = "No fix was found among {edits:,} small edits."
    NO_FIX_IN_TIME = (
        "No fix was found among the {edits:,} small edits that there was time for; a longer "
        "--fix-time tries more."
    )
    FIX_UNCHECKED = (
        "An edit of line {line} passed all that it was tried on, but that was only {inputs:,} new "
        "inputs, and a fix needs {least}."
    )
    NO_SUSPECT = "No line is a suspect either."
    MORE_MISTAKES = "It also shows {ids}; --all gives an input for each."


class Skip(Topic):
    """Why a file of a repository is not judged."""

    EXCLUDED = "{by} excludes it"
    EXCLUDED_BY_COMMENT = "its comment says to skip it"
    UNREADABLE = "it cannot be read: {reason}"
    LINK_LEADS_OUT = "it is a link that leads out of the repository"
    EMPTY = "it holds no code"
    OTHER_SITE = "it seems to be for another site ({site})"
    ONLY_A_FUNCTION = "it defines a function to be called, as for Programmers, and reads no input"
    NO_CLUE = "neither its path nor a comment names a problem"
    NO_LIBRARY = "there is no library of problems yet. Get it with: gridjudge library get"
    NOT_IN_LIBRARY = "the library has no problem {problem}"
    NOT_BORNE_OUT = "it may be for {problem}, but does not pass the samples of that"
    DOES_NOT_BUILD = "it may be for {problem}, but does not build"
    NO_SAMPLES = "it may be for {problem}, which has no samples to try that on"
    CANNOT_TRY = "it may be for {problem}, but that cannot be tried: {reason}"


class Notice(Topic):
    """A warning about the problem, the options or the machine."""

    NO_SANDBOX_HERE = (
        "there is no sandbox on this system, so a program can do whatever you can. Run only code "
        "that you trust"
    )
    NO_BUBBLEWRAP = "programs run without a sandbox: bubblewrap is not installed"
    BUBBLEWRAP_BLOCKED = (
        "programs run without a sandbox: bubblewrap does not work here ({said}). On Ubuntu 24.04 "
        'or in Docker, see "If bubblewrap is blocked" in docs/judging.md'
    )
    CACHE_UNUSABLE = "the cache in {folder} cannot be used ({reason}), so nothing is kept"
    CACHE_NOEXEC = "programs cannot run from the cache in {folder} (noexec), so nothing is kept"
    NO_LIBRARY = "some files are skipped for want of a library. Get it with: gridjudge library get"
    TAKEN_FOR = "{path} is taken for a solution to {problem}"
    UNREADABLE_FOLDER = "{path} is passed over: {reason}"

    PROGRAM_LEFT_OUT = "the {role} {path} is left out: {reason}"
    GENERATORS_UNUSED = "with no reference to run, the generators are not used"
    SEED_IGNORED = (
        "the generator {name} printed the same input for each of {count} seeds. It seems to ignore "
        "its seed, which is its first argument, so it tests next to nothing"
    )
    NO_ANSWER = "not run, for want of an answer or a reference: {names}"
    NO_INPUT = "not run, as no input goes with them: {names}"
    UNKNOWN_CASE_NAMES = "not run, as they pair with no input or answer: {names}"
    NO_MATE = "not run, as no answer goes with them: {names}"
    AMBIGUOUS = "not run, as any of {inputs} could be the input for {answers}"
    ANSWERS_IN_NAMES = "the extension of each file, as in {example}, is taken for its answer"
    CASES_ELSEWHERE = "not run, as the cases are those in {folders}: {names}"
    TWO_ANSWERS = "{unused} is not used, as {used} is the answer of that case"
    CHECKER_UNUSED = "{path} looks like a checker, and is not used; name it with --checker"
    NO_CHECKER = (
        "the original problem takes several answers, but this folder has no checker: an answer "
        "other than the reference's is rejected"
    )
    CONTRADICTS_ENGINE = "{path}: its answer is used, but contradicts the engine: {objection}"
    STATIC_VALIDATOR = "the package's static_validator is not run, so its rules are not checked"
    NOT_TIMED = "{path} does not count towards the time limit: {reason}"

    REFERENCE_DOUBTED = (
        "all {count} solutions that were run on {case} give the same output, and the reference "
        "another. The reference may be at fault"
    )

    VALIDATOR_STUCK = (
        "the validator {name} hangs or floods on the problem's own inputs, so none is validated, "
        "edited or made from it"
    )
    VALIDATOR_HANGS = (
        "the validator {name} hangs or floods on some inputs, so few or none were made from it"
    )
    CANNOT_BE_TURNED = (
        "no inputs could be made from the validator {name}. More samples may help, or a --generator"
    )
    NONE_WAS_FAIR = "no input made from the validator is used: the reference did not cope with any"
    REFERENCES_DISAGREE = "inputs made from the validator on which the references disagree: {count}"
    SHAPE_UNKNOWN = "no inputs could be guessed, as the samples have no shape that is known"
    NOT_VALIDATED = "the input is not validated, as the problem has no validator that can be run"
    STAYED_SMALL = (
        "the inputs stayed small: {name} reached {reached:,} of {bound:,}. A --generator of large "
        "ones would test more"
    )
    SMALL_WITHOUT_MADE = (
        "the inputs stayed small: {name} reached {reached:,} of {bound:,}. --tests all makes large "
        "ones from the validator"
    )
    ONLY_SAMPLES = (
        "only a few samples were tried, which most wrong solutions pass. --validator or "
        "--generator would give more inputs, and so would hunt --guess-inputs"
    )
    ONLY_SAMPLES_WITHOUT_MADE = (
        "only a few samples were tried, which most wrong solutions pass. --tests all makes more "
        "from the validator"
    )
    ONLY_SAMPLES_NO_REFERENCE = (
        "only a few samples were tried, which most wrong solutions pass. With a right solution as "
        "--reference, a --validator, a --generator or hunt --guess-inputs would give more"
    )

    HUGE_TOLERANCE = (
        "a tolerance of {tolerance:g} accepts almost any number. An error of a millionth is "
        "--tolerance 1e-6"
    )
    TOLERANCE_ON_INTEGERS = (
        "the tolerance lets the whole number {answer} be off by {slack:,.0f}. If the answers are "
        "exact, leave it out"
    )
    CHECKER_DECIDES = "{flags} has no effect: the problem's checker decides"
    FLAGS_UNUSED = "--flags is for C and C++, and has no effect on {language}"
    UNDEFINED_BEHAVIOUR = (
        "it has undefined behaviour on an input that it passes, so another compiler or judge may "
        "fail it. This is no verdict. On line {line}, {what}"
    )
    SEARCH_UNFINISHED = (
        "the time ran out after {done:,} of the problem's {total:,} cases; give a longer --time to "
        "try them all"
    )
