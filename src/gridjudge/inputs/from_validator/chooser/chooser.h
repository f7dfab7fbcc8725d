// What the parts of the chooser share. backwards.py has the formats of the plan and the report.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace gridjudge {

using Number = long long;

// In the order of `Way` in plan.py, which says what each means.
enum Way {
    ANY, LEAST, GREATEST, RISING, FALLING, DISTINCT, INDEX, NEXT_INDEX, BELOW_INDEX, ABOVE_PREVIOUS,
    EXTREMES, MOSTLY_LEAST, MOSTLY_GREATEST, SYMMETRIC, ODD, EVEN, POWER_OF_TWO, SAMPLE, RARE_ONCE,
    SYMMETRIC_GREATEST,
};

// What may not come twice at a slot: a value, or a value with the one before it in its line.
enum Rule { ALONE, PAIR, UNORDERED_PAIR, RULES };
// One more rule needs no history: a value may not equal the one before it, as in a self-loop.
const int LOOP = RULES;

struct Drawn {
    uint64_t before, value;  // hashes; `before` is 0 at the start of a line
};

// A place where the validator reads. A text has two: its characters, and its length.
struct Slot {
    // From the plan.
    Way way = ANY;
    Number cap = -1;
    Number under = 0;  // the id of a slot whose last value bounds this one's
    bool is_size = false;
    std::vector<std::string> samples, common, rare, closing;

    // For the report.
    Number id = 0;
    char kind = 0;  // n for a number, r for a real one, t for a text and l for a length
    std::string name;
    Number reads = 0, least = 0, greatest = 0, reached = 0;
    bool is_bounded = true;

    Number last = 0;
    Number index = 0;  // values chosen since a size was last read
    Number size_reads_seen = 0;
    std::unordered_map<Number, Number> swapped;  // of a shuffle that is made as it is needed
    std::unordered_set<uint64_t> edges;          // hashes of those that it has ended

    // For repeats.cpp.
    Number *refusals = nullptr;  // of repeats, by rule; all copies of the process share them
    std::vector<Drawn> history;  // since a size was last read
    Number history_since = 0, last_read = -1;
    std::unordered_set<uint64_t> keys[RULES];
    size_t indexed[RULES] = {};  // how much of the history is in those
};

struct Random {
    uint64_t state;
    uint64_t next() {  // SplitMix64
        uint64_t mixed = state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        return mixed ^ mixed >> 31;
    }
    Number between(Number least, Number greatest) {
        uint64_t span = uint64_t(greatest) - uint64_t(least) + 1;
        return Number(uint64_t(least) + (span ? next() % span : next()));
    }
};

struct State {
    // From the plan.
    bool is_tracing = false;  // it reads a known input, and notes the values at each slot
    bool keeps_values = false;
    bool is_lenient = false;  // it goes on past a failed check
    uint64_t seed = 0;
    Number default_cap = 0, most_bytes = 0, lines_wanted = 0;
    std::map<Number, Slot> slots;

    std::vector<Slot *> in_order, recent;
    std::string text;
    size_t position = 0;  // in the text, when tracing
    std::string last_token;
    std::vector<std::pair<Number, std::string>> traced;
    Number reads = 0, lines = 0, first_read_of_line = 0;
    Number previous = 0, largest_size = 1, last_size = 1, size_reads = 0;
    uint64_t last_drawn = 0;
    bool has_asked_for_the_end = false;

    // For the read in hand.
    Random random{0};
    bool is_redrawn = false;
};

State &state();

// run.cpp
Slot &slot_of(Number id, char kind, const std::string &name);
void begin_read(Slot &slot);
bool salt_this_read();
void emit(const std::string &piece);
void reject();
void stop_when_reading_stops();

// ways.cpp
Number choose(Slot &slot, Number least, Number greatest);
const std::string *from_samples(Slot &slot);

// repeats.cpp
bool draws_again(Slot &slot, uint64_t value);
void learn_from_refusal(Slot &slot);
void index_history(Slot &slot);

// texts.cpp
std::string choose_text(Slot &characters, Slot &length, const std::string &form, bool is_line);

}  // namespace gridjudge
