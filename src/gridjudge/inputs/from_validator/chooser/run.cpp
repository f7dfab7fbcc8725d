// One run: its plan, its report, and drawing again after a failed check.
//
// A validator cannot be wound back, so a copy of the process waits at a checkpoint. When a check
// fails, the last few reads are marked, in shared memory, and a new copy goes on from there. It
// repeats the same choices up to the marked reads, and draws those anew.
#include <signal.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "chooser.h"

namespace gridjudge {

const Number MOST_READS = 1 << 24;
const Number READS_REDRAWN = 4, MOST_TRIES_IN_A_ROW = 12, MOST_REDRAWS = 2500;
const Number READS_WORTH_A_CHECKPOINT = 200;
const int MICROSECONDS_WITHOUT_A_READ = 30000;
const unsigned MOST_FORESEEN_REDRAWS = 4;  // of one read
const size_t RECENT_SLOTS = 8, SLOTS_WITH_RULES = 64;

struct Shared {
    Number redraws, furthest_failure, tries_in_a_row, next_checkpoint;
    Number refusals[SLOTS_WITH_RULES][LOOP + 1];
    unsigned char salts[MOST_READS];
};
static Shared *shared;
static int to_checkpoint = -1;
static Number checkpoint_read = 0;

static void print_hex(const std::string &text) {
    putchar('x');
    for (unsigned char byte : text) printf("%02x", byte);
}

[[noreturn]] static void finish(const char *status) {
    State &now = state();
    printf("%s %lld %lld %lld %d\n", status, now.reads, shared->redraws, now.lines,
           now.has_asked_for_the_end);
    for (Slot *slot : now.in_order)
        printf("slot %lld %c %lld %lld %lld %lld %d _%s\n", slot->id, slot->kind, slot->reads,
               slot->least, slot->greatest, slot->reached, slot->is_bounded, slot->name.c_str());
    for (Slot *slot : now.recent) printf("recent %lld\n", slot->id);
    for (auto &[id, token] : now.traced) {
        printf("value %lld ", id);
        print_hex(token);
        putchar('\n');
    }
    putchar('\n');
    if (!now.is_tracing && !strcmp(status, "done")) fwrite(now.text.data(), 1, now.text.size(), stdout);
    fflush(stdout);
    _exit(0);
}

// Returns in a new copy: at once, and again each time that a later copy asks for it.
static void checkpoint() {
    if (to_checkpoint >= 0) close(to_checkpoint);  // which lets the one before end
    checkpoint_read = state().reads;
    for (;;) {
        for (Slot *slot : state().in_order) index_history(*slot);  // or each copy would
        int ends[2];
        if (pipe(ends)) _exit(1);
        pid_t copy = fork();
        close(ends[copy ? 1 : 0]);
        if (copy == 0) return void(to_checkpoint = ends[1]);
        char again;
        if (read(ends[0], &again, 1) != 1) _exit(0);
        close(ends[0]);
        waitpid(copy, nullptr, 0);
    }
}

void reject() {
    State &now = state();
    Number tries = now.reads > shared->furthest_failure ? 1 : shared->tries_in_a_row + 1;
    shared->furthest_failure = std::max(shared->furthest_failure, now.reads);
    shared->tries_in_a_row = tries;
    bool is_hopeless = tries > MOST_TRIES_IN_A_ROW || shared->redraws >= MOST_REDRAWS;
    if (now.is_tracing || now.is_lenient || is_hopeless) finish("rejected");

    shared->redraws++;
    Number first = std::max({now.first_read_of_line, now.reads - READS_REDRAWN, checkpoint_read});
    for (Number read = first; read < now.reads; read++) shared->salts[read]++;
    for (Slot *slot : now.recent)
        if (slot->last_read >= first) learn_from_refusal(*slot);
    if (first - checkpoint_read > READS_WORTH_A_CHECKPOINT) shared->next_checkpoint = first;
    _exit(write(to_checkpoint, "!", 1) != 1);
}

// Past a failed check the validator's own reckoning may never end, though it has read all.
void stop_when_reading_stops() {
    static bool is_timed = false;
    if (is_timed) return;
    is_timed = true;
    signal(SIGVTALRM, [](int) {
        static Number reads_before = -1;
        if (state().reads == reads_before) finish("rejected");
        reads_before = state().reads;
    });
    timeval interval{0, MICROSECONDS_WITHOUT_A_READ};
    itimerval processor_time{interval, interval};
    setitimer(ITIMER_VIRTUAL, &processor_time, nullptr);
}

static void seed_read(Number read) {
    State &now = state();
    unsigned salt = shared->salts[read];
    now.random = Random{Random{now.seed}.next() + uint64_t(read) * 256 + salt};
    now.random.state = now.random.next();
    now.is_redrawn = salt > 0;
}

// As a failed check would, but with no new copy. False if the validator must be left to decide.
bool salt_this_read() {
    Number read = state().reads - 1;
    if (shared->salts[read] >= MOST_FORESEEN_REDRAWS || shared->redraws >= MOST_REDRAWS) return false;
    shared->redraws++;
    shared->salts[read]++;
    seed_read(read);
    return true;
}

void begin_read(Slot &slot) {
    State &now = state();
    if (now.reads + 1 >= MOST_READS) finish("too-large");
    if (now.reads == shared->next_checkpoint && now.reads > checkpoint_read) checkpoint();
    if (!now.text.empty() && now.text.back() == '\n') now.first_read_of_line = now.reads;
    seed_read(now.reads++);

    if (now.recent.empty() || now.recent.back() != &slot) {
        now.recent.erase(std::remove(now.recent.begin(), now.recent.end(), &slot), now.recent.end());
        if (now.recent.size() == RECENT_SLOTS) now.recent.erase(now.recent.begin());
        now.recent.push_back(&slot);
    }
}

void emit(const std::string &piece) {
    State &now = state();
    now.lines += piece == "\n";
    if (now.is_tracing) {
        now.position = std::min(now.position + piece.size(), now.text.size());
        return;
    }
    now.text += piece;
    if (Number(now.text.size()) > now.most_bytes) finish("too-large");
}

Slot &slot_of(Number id, char kind, const std::string &name) {
    State &now = state();
    bool is_planned = now.slots.count(id);
    Slot &slot = now.slots[id];
    if (!slot.kind) {
        slot.id = id;
        slot.kind = kind;
        slot.name = name;
        if (!is_planned && kind != 't') slot.cap = now.default_cap;
        if (!now.is_tracing && !now.is_lenient && now.in_order.size() < SLOTS_WITH_RULES)
            slot.refusals = shared->refusals[now.in_order.size()];
        now.in_order.push_back(&slot);
    }
    return slot;
}

static Number next_number() {
    Number value;
    if (scanf("%lld", &value) != 1) _exit(1);
    return value;
}

static std::vector<std::string> next_texts() {
    std::vector<std::string> texts(next_number());
    for (std::string &text : texts) {
        text.resize(next_number());
        getchar();
        if (fread(text.data(), 1, text.size(), stdin) != text.size()) _exit(1);
    }
    return texts;
}

static void read_plan(State &now) {
    Number mode = next_number();  // as `_Mode` in backwards.py
    now.is_lenient = mode == 1;
    now.is_tracing = mode >= 2;
    now.keeps_values = mode == 2;
    now.seed = next_number();
    now.default_cap = next_number();
    now.most_bytes = next_number();
    now.lines_wanted = next_number();
    for (Number count = next_number(); count > 0; count--) {
        Slot &slot = now.slots[next_number()];
        slot.way = Way(next_number());
        slot.cap = next_number();
        slot.under = next_number();
        slot.is_size = next_number();
        for (auto *texts : {&slot.samples, &slot.common, &slot.rare, &slot.closing})
            *texts = next_texts();
    }
    for (const std::string &known : next_texts()) now.text = known;
}

// The first process only waits, so that the run lasts until the last copy has ended.
static void stay_behind() {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    int ends[2];
    if (pipe(ends) || fork() == 0) return;
    close(ends[1]);
    while (wait(nullptr) > 0) {}
    char nothing;
    _exit(read(ends[0], &nothing, 1) != 0);
}

// It starts at the first read, which may come before main.
State &state() {
    static State *now = nullptr;
    if (now) return *now;
    now = new State;
    read_plan(*now);
    shared = static_cast<Shared *>(
        mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    atexit([] { finish("done"); });
    for (int crash : {SIGABRT, SIGSEGV, SIGFPE}) signal(crash, [](int) { finish("rejected"); });
    if (!now->is_tracing && !now->is_lenient) {
        stay_behind();
        checkpoint();
    }
    return *now;
}

}  // namespace gridjudge
