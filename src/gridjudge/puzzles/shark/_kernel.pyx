# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: auto_pickle=False, binding=False
"""Baby Shark at native speed.

From size 7, which takes 20 meals, every fish is edible and nothing blocks the way. So only the
first 20 meals need a search. The rest is a nearest-neighbour walk over rows of bits.
"""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

cdef extern from "../bits.h":
    int low_zeros(uint64_t) noexcept
    int high_zeros(uint64_t) noexcept
    uint64_t word_at(const uint8_t*) noexcept
    unsigned top_bits(uint64_t) noexcept
    const bint PY_LITTLE_ENDIAN

cdef enum:
    SHARK = 9
    BORDER = 255
    EATS_ALL = 7
    FIELD = 16  # a rank packs distance, row and column, so the least rank is the next meal
    FIELD_MASK = (1 << FIELD) - 1
    FAR = 1 << 14
    NEAR = 3  # a window of 7 by 7 cells, a byte to a row, holds all that is so near
    WIDEST_WITH_WINDOW = 64 - NEAR

cdef const uint64_t ONES = 0x0101010101010101

cdef struct Sea:
    int n
    int stride
    int shark
    int64_t seconds
    uint8_t* cells  # n by n inside a border
    uint8_t* seen  # the number of the last search that reached each cell
    int* queue
    int words  # 64-bit words in a row of `fish`
    uint64_t* fish  # with NEAR empty rows above and below


def answer(bytes data not None, int largest):
    """The answer, or None unless `data` is a valid board in the contest's own layout."""
    cdef const uint8_t* at = <const uint8_t*><const char*>data
    cdef const uint8_t* end = at + len(data)
    cdef Sea sea
    cdef size_t area, fish_bytes
    cdef uint8_t* memory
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
    fish_bytes = (n + 2 * NEAR) * sea.words * sizeof(uint64_t)
    memory = <uint8_t*>malloc(fish_bytes + area * (sizeof(int) + 2))
    if not memory:
        raise MemoryError
    try:
        sea.fish = <uint64_t*>memory + NEAR * sea.words
        sea.queue = <int*>(memory + fish_bytes)
        sea.cells = <uint8_t*>(sea.queue + area)
        sea.seen = sea.cells + area
        memset(memory, 0, fish_bytes)
        memset(sea.cells, BORDER, area)
        memset(sea.seen, 0, area)
        if read_rows(&sea, at, end) != end:
            return None
        if grow_up(&sea):
            eat_the_rest(&sea)
        return sea.seconds
    finally:
        free(memory)


cdef inline const uint8_t* skip_spaces(const uint8_t* at) noexcept:
    while at[0] == c' ' or at[0] == c'\t':
        at += 1
    return at


cdef inline const uint8_t* skip_blank_lines(const uint8_t* at) noexcept:
    while at[0] == c'\n' or at[0] == c'\r' or at[0] == c' ' or at[0] == c'\t':
        at += 1
    return at


cdef const uint8_t* read_rows(Sea* sea, const uint8_t* at, const uint8_t* end) noexcept:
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
        column = 1
        while column <= n:
            # A row's first cell has no space before it, so the word begins at its line break.
            if PY_LITTLE_ENDIAN and column + 3 <= n and end - at >= 8:
                if read_four(at - (column == 1), column == 1, cells + column):
                    at += 8 - (column == 1)
                    column += 4
                    continue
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
            column += 1
    return skip_blank_lines(at) if sharks == 1 else NULL


cdef inline bint read_four(const uint8_t* at, bint starts_row, uint8_t* cells) noexcept:
    """Reads four cells at once, if each is one space and a digit from 0 to 6."""
    cdef uint64_t values = word_at(at) ^ <uint64_t>0x3020302030203020
    cdef uint32_t packed
    if starts_row:
        values &= ~<uint64_t>0xFF
    # Adding one takes a 7 out of three bits too.
    if (values | values + <uint64_t>0x0100010001000100) & <uint64_t>0xF8FFF8FFF8FFF8FF:
        return False
    values = (values >> 8 | values >> 16) & <uint64_t>0x0000FFFF0000FFFF
    packed = <uint32_t>(values | values >> 16)
    memcpy(cells, &packed, 4)
    return True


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
    cdef int n = sea.n, words = sea.words, place, left = mark_fish(sea)
    cdef int row = sea.shark // sea.stride - 1, column = sea.shark % sea.stride - 1
    cdef int64_t seconds = 0
    cdef uint64_t* fish = sea.fish
    cdef uint64_t best, near
    while left:
        left -= 1
        near = nearest_in_window(fish, row, column) if n <= WIDEST_WITH_WINDOW else 0
        if near:
            place = low_zeros(near)  # topmost, then leftmost
            row += (place >> 3) - NEAR
            column += (place & 7) - NEAR
            fish[row] ^= <uint64_t>1 << column
            seconds += abs((place >> 3) - NEAR) + abs((place & 7) - NEAR)
            continue
        best = nearest_by_rows(fish, n, words, row, column)
        row, column = best >> FIELD & FIELD_MASK, best & FIELD_MASK
        fish[row * words + (column >> 6)] ^= <uint64_t>1 << (column & 63)
        seconds += best >> 2 * FIELD
        if left & 0xFFF == 0xFFF:
            PyErr_CheckSignals()
    sea.seconds += seconds
    return 0


cdef inline uint64_t nearest_in_window(uint64_t* fish, int row, int column) noexcept:
    """The nearest fish within NEAR steps, as bits of the window. Most meals are so near."""
    cdef uint64_t window = 0, one_step, two_steps
    cdef int line
    for line in range(2 * NEAR + 1):
        window |= (fish[row - NEAR + line] << NEAR >> column & 0x7F) << 8 * line
    # Each mask is a diamond. Choosing by arithmetic spares two branches that cannot be predicted.
    one_step = window & <uint64_t>0x00000008_1C080000
    two_steps = window & <uint64_t>0x0000081C_3E1C0800
    window &= <uint64_t>0x00081C3E_7F3E1C08
    return one_step | two_steps & -<uint64_t>(one_step == 0) | window & -<uint64_t>(two_steps == 0)


cdef inline uint64_t nearest_by_rows(
    uint64_t* fish, int n, int words, int row, int column
) noexcept:
    """Its rank. Looks at rows ever farther off, until one is farther than the best fish."""
    cdef uint64_t best = best_in_row(fish, words, row, column, 0, <uint64_t>FAR << 2 * FIELD)
    cdef int gap = 1
    while gap <= <int>(best >> 2 * FIELD):
        if gap <= row:
            best = best_in_row(fish, words, row - gap, column, gap, best)
        if row + gap < n:
            best = best_in_row(fish, words, row + gap, column, gap, best)
        gap += 1
    return best


cdef int mark_fish(Sea* sea) noexcept:
    """Sets a bit for each fish left, and counts them."""
    cdef int row, column, n = sea.n, count = 0
    cdef uint64_t are_fish
    cdef uint64_t* bits
    cdef uint8_t* cells
    for row in range(n):
        cells = sea.cells + (row + 1) * sea.stride + 1
        bits = sea.fish + row * sea.words
        column = 0
        while PY_LITTLE_ENDIAN and column + 8 <= n:
            # Any fish carries into its byte's top bit.
            are_fish = word_at(cells + column) + <uint64_t>0x7F7F7F7F7F7F7F7F
            bits[column >> 6] |= <uint64_t>top_bits(are_fish) << (column & 63)
            count += (are_fish >> 7 & ONES) * ONES >> 56
            column += 8
        for column in range(column, n):
            bits[column >> 6] |= <uint64_t>(cells[column] != 0) << (column & 63)
            count += cells[column] != 0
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
