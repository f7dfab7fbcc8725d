// Learning, within one run, that a validator refuses repeats at some slot.
//
// Most failed checks are of that kind, and each costs a new copy of the process. Once the rule is
// known, a repeat is drawn again before the validator sees it.
#include <algorithm>

#include "chooser.h"

namespace gridjudge {

const Number REFUSALS_FOR_A_RULE = 16, NO_RULE = -1;
const size_t LONGEST_HISTORY = 1 << 20, SHORT_HISTORY = 1000;

static uint64_t key_of(const Drawn &drawn, int rule) {
    if (rule == ALONE) return drawn.value;
    return rule == PAIR ? drawn.before * 3 + drawn.value : drawn.before + drawn.value;
}

static bool has_repeats(const std::vector<Drawn> &history, size_t count, int rule) {
    std::unordered_set<uint64_t> keys;
    for (size_t at = 0; at < count; at++)
        if (!keys.insert(key_of(history[at], rule)).second) return true;
    return false;
}

static bool is_loop(const Drawn &drawn) { return drawn.value == drawn.before; }

static void learn_of_loops(Slot &slot) {
    Number &refusals = slot.refusals[LOOP];
    if (refusals == NO_RULE || refusals == REFUSALS_FOR_A_RULE || !is_loop(slot.history.back()))
        return;
    bool has_passed_one = std::any_of(slot.history.begin(), slot.history.end() - 1, is_loop);
    refusals = has_passed_one ? NO_RULE : refusals + 1;
}

void learn_from_refusal(Slot &slot) {
    if (!slot.refusals || slot.history.empty()) return;
    learn_of_loops(slot);
    size_t earlier = slot.history.size() - 1;
    const Drawn &last = slot.history.back();
    for (int rule = 0; rule < (last.before ? RULES : PAIR); rule++) {
        Number &refusals = slot.refusals[rule];
        if (refusals == NO_RULE || refusals == REFUSALS_FOR_A_RULE) continue;
        auto is_alike = [&](const Drawn &other) { return key_of(other, rule) == key_of(last, rule); };
        if (std::none_of(slot.history.begin(), slot.history.end() - 1, is_alike)) continue;
        bool is_checked = ++refusals == REFUSALS_FOR_A_RULE || earlier < SHORT_HISTORY;
        if (is_checked && has_repeats(slot.history, earlier, rule)) refusals = NO_RULE;
    }
}

void index_history(Slot &slot) {
    for (int rule = 0; slot.refusals && rule < RULES; rule++)
        if (slot.refusals[rule] == REFUSALS_FOR_A_RULE)
            for (size_t &at = slot.indexed[rule]; at < slot.history.size(); at++)
                slot.keys[rule].insert(key_of(slot.history[at], rule));
}

static void forget(Slot &slot) {
    slot.history.clear();
    for (int rule = 0; rule < RULES; rule++) {
        if (slot.indexed[rule]) slot.keys[rule] = std::unordered_set<uint64_t>();
        slot.indexed[rule] = 0;
    }
}

bool draws_again(Slot &slot, uint64_t value) {
    State &now = state();
    if (!slot.refusals || slot.is_size) return false;
    if (slot.history_since != now.size_reads || slot.history.size() == LONGEST_HISTORY) forget(slot);
    slot.history_since = now.size_reads;

    bool begins_a_line = now.reads - 1 == now.first_read_of_line;
    Drawn drawn{begins_a_line ? 0 : now.last_drawn, Random{value}.next()};
    if (slot.refusals[LOOP] == REFUSALS_FOR_A_RULE && is_loop(drawn) && salt_this_read()) return true;
    index_history(slot);
    for (int rule = 0; rule < RULES; rule++)
        if (slot.indexed[rule] && slot.keys[rule].count(key_of(drawn, rule)) && salt_this_read())
            return true;
    slot.history.push_back(drawn);
    slot.last_read = now.reads - 1;
    now.last_drawn = drawn.value;
    return false;
}

}  // namespace gridjudge
