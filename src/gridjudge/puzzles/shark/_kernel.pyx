# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: auto_pickle=False, binding=False
"""Baby Shark at native speed.

From size 7, which takes 20 meals, every fish is edible and nothing blocks the way. So only the
first 20 meals need a search. The rest is a nearest-neighbour walk over rows of bits.
"""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memset

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int low_zeros(uint64_t x) { unsigned long i; _BitScanForward64(&i, x); return i; }
    static int high_zeros(uint64_t x) { unsigned long i; _BitScanReverse64(&i, x); return 63 - i; }
    #else
    #define low_zeros __builtin_ctzll
    #define high_zeros __builtin_clzll
    #endif
    """
    int low_zeros(uint64_t) noexcept
    int high_zeros(uint64_t) noexcept

cdef enum:
    SHARK = 9
    BORDER = 255
    EATS_ALL = 7
    FIELD = 16  # a rank packs distance, row and column, so the least rank is the next meal
    FIELD_MASK = (1 << FIELD) - 1
    FAR = 1 << 14

cdef struct Sea:
    int n
    int stride
    int shark
    int64_t seconds
    uint8_t* cells  # n by n inside a border
    uint8_t* seen  # the number of the last search that reached each cell
    int* queue
    int words  # 64-bit words in a row of `fish`
    uint64_t* fish


def answer(bytes data not None, int largest):
    """The answer, or None unless `data` is a valid board in the contest's own layout."""
    cdef const uint8_t* at = <const uint8_t*><const char*>data
    cdef const uint8_t* end = at + len(data)
    cdef Sea sea
    cdef size_t area
    cdef int n = 0

    # Bytes end in a NUL, which matches nothing here, so no scan passes the end.
    at = skip_blank_lines(at)
    while c'0' <= at[0] <= c'9' and n < FAR:
        n = n * 10 + at[0] - c'0'
        at += 1
    if not 1 <= n <= min(largest, FAR // 2 - 1) or end - at < 2 * n * n:
        return None

    sea.n, sea.stride, sea.words, sea.seconds = n, n + 2, (n + 63) >> 6, 0
    area = sea.stride * sea.stride
    sea.cells = <uint8_t*>calloc(area, 2)
    sea.queue = <int*>malloc(area * sizeof(int))
    sea.fish = <uint64_t*>malloc(n * sea.words * sizeof(uint64_t))
    try:
        if not (sea.cells and sea.queue and sea.fish):
            raise MemoryError
        sea.seen = sea.cells + area
        memset(sea.cells, BORDER, area)
        if read_rows(&sea, at) != end:
            return None
        if grow_up(&sea):
            eat_the_rest(&sea)
        return sea.seconds
    finally:
        free(sea.cells)
        free(sea.queue)
        free(sea.fish)


cdef inline const uint8_t* skip_spaces(const uint8_t* at) noexcept:
    while at[0] == c' ' or at[0] == c'\t':
        at += 1
    return at


cdef inline const uint8_t* skip_blank_lines(const uint8_t* at) noexcept:
    while at[0] == c'\n' or at[0] == c'\r' or at[0] == c' ' or at[0] == c'\t':
        at += 1
    return at


cdef const uint8_t* read_rows(Sea* sea, const uint8_t* at) noexcept:
    """Fills the cells and returns where the board ended, or NULL."""
    cdef int row, column, n = sea.n, sharks = 0
    cdef uint8_t value
    cdef uint8_t* cells
    for row in range(1, n + 1):
        at = skip_spaces(at)
        if at[0] != c'\n' and at[0] != c'\r':
            return NULL
        at = skip_blank_lines(at)
        cells = sea.cells + row * sea.stride
        for column in range(1, n + 1):
            if column > 1:
                if at[0] != c' ' and at[0] != c'\t':
                    return NULL
                at += 1
                if at[0] < c'0':
                    at = skip_spaces(at)
            value = at[0] - c'0'
            if value >= EATS_ALL:
                if value != SHARK:
                    return NULL
                sea.shark = row * sea.stride + column
                sharks += 1
                value = 0
            cells[column] = value
            at += 1
    return skip_blank_lines(at) if sharks == 1 else NULL


cdef int grow_up(Sea* sea) except -1:
    """Plays until the shark eats everything. Returns whether it got that far."""
    cdef int size, meal
    cdef uint8_t search = 0
    for size in range(2, EATS_ALL):
        for meal in range(size):
            search += 1
            if not eat_nearest(sea, size, search):
                return False
            if sea.n > 64:
                PyErr_CheckSignals()
    return True


cdef bint eat_nearest(Sea* sea, int size, uint8_t search) noexcept:
    """One breadth-first search, a ring at a time. The least index is topmost, then leftmost."""
    cdef uint8_t* cells = sea.cells
    cdef uint8_t* seen = sea.seen
    cdef int* queue = sea.queue
    cdef int[4] steps = [-sea.stride, -1, 1, sea.stride]
    cdef int head = 0, tail = 1, ring_end, distance = 0, cell, step
    cdef int nothing = sea.stride * sea.stride, prey = nothing
    queue[0] = sea.shark
    seen[sea.shark] = search
    while head < tail and prey == nothing:
        ring_end = tail
        distance += 1
        while head < ring_end:
            for step in range(4):
                # Written without branches: on a random board they cannot be predicted.
                cell = queue[head] + steps[step]
                queue[tail] = cell
                tail += (seen[cell] != search) & (cells[cell] <= size)
                seen[cell] = search
                # Water wraps round to 255, so one comparison tests for an edible fish.
                prey = min(prey, cell if <uint8_t>(cells[cell] - 1) < size - 1 else nothing)
            head += 1
    if prey == nothing:
        return False
    cells[prey] = 0
    sea.shark = prey
    sea.seconds += distance
    return True


cdef int eat_the_rest(Sea* sea) except -1:
    """For each meal, looks at rows ever farther off, until one is farther than the best fish."""
    cdef int n = sea.n, words = sea.words, gap, left = mark_fish(sea)
    cdef int row = sea.shark // sea.stride - 1, column = sea.shark % sea.stride - 1
    cdef uint64_t* fish = sea.fish
    cdef uint64_t best
    while left:
        best = best_in_row(fish, words, row, column, 0, <uint64_t>FAR << 2 * FIELD)
        gap = 1
        while gap <= <int>(best >> 2 * FIELD):
            if gap <= row:
                best = best_in_row(fish, words, row - gap, column, gap, best)
            if row + gap < n:
                best = best_in_row(fish, words, row + gap, column, gap, best)
            gap += 1
        row, column = best >> FIELD & FIELD_MASK, best & FIELD_MASK
        fish[row * words + (column >> 6)] ^= <uint64_t>1 << (column & 63)
        sea.seconds += best >> 2 * FIELD
        left -= 1
        if left & 0xFFF == 0:
            PyErr_CheckSignals()
    return 0


cdef int mark_fish(Sea* sea) noexcept:
    """Sets a bit for each fish left, and counts them."""
    cdef int row, word, bit, count = 0
    cdef uint64_t bits
    cdef uint8_t* cells
    for row in range(sea.n):
        for word in range(sea.words):
            cells = sea.cells + (row + 1) * sea.stride + 1 + word * 64
            bits = 0
            for bit in reversed(range(min(64, sea.n - word * 64))):
                bits = bits * 2 + (cells[bit] != 0)
                count += cells[bit] != 0
            sea.fish[row * sea.words + word] = bits
    return count


cdef inline uint64_t best_in_row(
    uint64_t* fish, int words, int row, int column, int gap, uint64_t best
) noexcept:
    """The lesser of `best` and the rank of the nearest fish in a row `gap` rows away."""
    cdef uint64_t* bits = fish + row * words
    cdef int word = column >> 6, bit = column & 63, reach = <int>(best >> 2 * FIELD) - gap
    cdef uint64_t before = bits[word] << (63 - bit), after = bits[word] >> bit
    cdef int left = 0, right = 0, across
    if words > 1:
        while not before and word > 0 and column - word * 64 < reach:
            word -= 1
            before, left = bits[word], column - word * 64 - 63
        word = column >> 6
        while not after and word + 1 < words and word * 64 + 63 - column < reach:
            word += 1
            after, right = bits[word], word * 64 - column
    # The extra bit keeps the count of zeros defined; a side with no fish is then made FAR.
    left += high_zeros(before | 1) + FAR * (before == 0)
    right += low_zeros(after | <uint64_t>1 << 63) + FAR * (after == 0)
    across = min(left, right)
    column += -left if left <= right else right
    return min(
        best,
        <uint64_t>(gap + across) << 2 * FIELD | <uint64_t>row << FIELD | (column & FIELD_MASK),
    )
