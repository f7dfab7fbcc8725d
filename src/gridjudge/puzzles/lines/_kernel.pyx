# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: auto_pickle=False, binding=False
"""Lines at native speed, in one pass and in memory that follows the balls.

Plain ASCII entries are read here. Any other line goes to the readable parser on its own, so
one odd line never slows the rest, and there is one definition of what is malformed.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, llabs, malloc
from libc.string cimport memcpy, memset

cdef enum:
    SIZE, BALL, MOVE

cdef enum:
    LINE = 5
    LARGEST_DENSE = 2048
    COLOUR_BITS = 2
    COLOUR_MASK = 3
    AXIS_BITS = 30

cdef struct Entry:
    int keyword
    int64_t[4] numbers  # a ball's third is its colour, from 1
    const uint8_t* fields[5]  # where the keyword and each field start


@cython.final
cdef class Board:
    """Colours by cell: an array while that is small, else a hash table with linear probing."""

    cdef int64_t size
    cdef uint8_t* dense
    cdef uint64_t* slots  # y, x and colour packed together; 0 is free
    cdef size_t mask, used

    def __dealloc__(self):
        free(self.dense)
        free(self.slots)

    cdef int open(self, int64_t size) except -1:
        if size <= LARGEST_DENSE:
            self.dense = <uint8_t*>allocated(calloc(size * size, 1))
        else:
            self.slots = <uint64_t*>allocated(calloc(16, sizeof(uint64_t)))
            self.mask = 15
        self.size = size
        return 0

    cdef inline bint inside(self, int64_t x, int64_t y) noexcept:
        return <uint64_t>x < <uint64_t>self.size and <uint64_t>y < <uint64_t>self.size

    cdef inline size_t home(self, uint64_t key) noexcept:
        key = (key ^ key >> 29) * <uint64_t>0x9E3779B97F4A7C15
        return (key ^ key >> 32) * <uint64_t>0xD6E8FEB86659FD93 >> 32 & self.mask

    cdef inline size_t find(self, uint64_t key) noexcept:
        cdef size_t slot = self.home(key)
        while self.slots[slot] and self.slots[slot] >> COLOUR_BITS != key:
            slot = slot + 1 & self.mask
        return slot

    cdef inline int get(self, int64_t x, int64_t y) noexcept:
        if not self.inside(x, y):
            return 0
        if self.dense:
            return self.dense[y * self.size + x]
        return self.slots[self.find(y << AXIS_BITS | x)] & COLOUR_MASK

    cdef inline int put(self, int64_t x, int64_t y, int colour) except -1:
        cdef uint64_t key = y << AXIS_BITS | x
        cdef size_t slot
        if self.dense:
            self.dense[y * self.size + x] = colour
            return 0
        slot = self.find(key)
        self.used += self.slots[slot] == 0
        self.slots[slot] = key << COLOUR_BITS | colour
        return self.double_slots() if self.used * 2 > self.mask else 0

    cdef int double_slots(self) except -1:
        cdef uint64_t* old = self.slots
        cdef size_t slot, count = self.mask + 1
        self.slots = <uint64_t*>allocated(calloc(count * 2, sizeof(uint64_t)))
        self.mask = count * 2 - 1
        for slot in range(count):
            if old[slot]:
                self.slots[self.find(old[slot] >> COLOUR_BITS)] = old[slot]
        free(old)
        return 0

    cdef inline void remove(self, int64_t x, int64_t y) noexcept:
        cdef size_t hole, slot, wanted
        if self.dense:
            self.dense[y * self.size + x] = 0
            return
        # Later entries close the gap, so that a long game leaves no dead slots behind.
        hole = self.find(y << AXIS_BITS | x)
        slot = hole + 1 & self.mask
        while self.slots[slot]:
            wanted = self.home(self.slots[slot] >> COLOUR_BITS)
            if (slot - wanted & self.mask) >= (slot - hole & self.mask):
                self.slots[hole] = self.slots[slot]
                hole = slot
            slot = slot + 1 & self.mask
        self.slots[hole] = 0
        self.used -= 1

    cdef inline int beyond(self, int64_t x, int64_t y, int dx, int dy, int colour) noexcept:
        """How many more balls the run has in one direction, as far as it matters."""
        cdef int count = 1
        while count < LINE and self.get(x + count * dx, y + count * dy) == colour:
            count += 1
        return count - 1

    cdef int lines_through(self, int64_t x, int64_t y, int colour) noexcept:
        cdef int way, lines = 0
        for way in range(4):
            lines += (
                self.beyond(x, y, DX[way], DY[way], colour)
                + self.beyond(x, y, -DX[way], -DY[way], colour)
            ) >= LINE - 1
        return lines

    cdef bint starts_line(self, int64_t x, int64_t y, int way) noexcept:
        cdef int colour = self.get(x, y)
        return (
            colour != 0
            and self.beyond(x, y, DX[way], DY[way], colour) == LINE - 1
            and self.get(x - DX[way], y - DY[way]) != colour
        )

    cdef int64_t lines(self) except -1:
        cdef int64_t lines = 0
        cdef size_t slot
        cdef uint64_t key
        cdef int way
        if self.dense:
            for way in range(4):
                lines += self.dense_lines(way)
        elif self.slots:
            for slot in range(self.mask + 1):
                if self.slots[slot]:
                    key = self.slots[slot] >> COLOUR_BITS
                    for way in range(4):
                        lines += self.starts_line(key & (1 << AXIS_BITS) - 1, key >> AXIS_BITS, way)
                if slot & 0xFFFF == 0:
                    PyErr_CheckSignals()
        return lines

    cdef int64_t dense_lines(self, int way) noexcept:
        """Skips eight cells at a time where none of them begins five of a colour."""
        cdef int64_t x, y, first, n = self.size, width = n - DX[way] * (LINE - 1), lines = 0
        cdef int64_t step = DY[way] * n + DX[way]
        for y in range(LINE - 1 if DY[way] < 0 else 0, n - (LINE - 1 if DY[way] > 0 else 0)):
            for first in range(0, width, 8):
                if first + 8 > width or has_five(self.dense + y * n + first, step):
                    for x in range(first, min(first + 8, width)):
                        lines += self.starts_line(x, y, way)
        return lines


cdef inline bint has_five(const uint8_t* cells, int64_t step) noexcept:
    cdef uint64_t here, there, differences = 0
    cdef int count
    memcpy(&here, cells, 8)
    for count in range(1, LINE):
        memcpy(&there, cells + count * step, 8)
        differences |= here ^ there
    # Each byte's two bits fold into its lowest: a ball is there, and nothing differs.
    return (here | here >> 1) & ~(differences | differences >> 1) & <uint64_t>0x0101010101010101 != 0


cdef int[4] DX = [1, 0, 1, 1]
cdef int[4] DY = [0, 1, 1, -1]


cdef void* allocated(void* memory) except NULL:
    if not memory:
        raise MemoryError
    return memory


@cython.final
cdef class Paths:
    """Answers whether empty cells join two cells of a board."""

    cdef uint32_t* seen  # the number of the last search that reached each cell
    cdef int* frontier  # nearer cells stack up from the front, the others from the back
    cdef uint32_t search

    def __dealloc__(self):
        free(self.seen)
        free(self.frontier)

    cdef int exists(self, Board board, int x1, int y1, int x2, int y2) except -1:
        cdef int n = board.size, near = 1, far = n * n, cell, x, y, way, to_x, to_y
        if not self.frontier:
            self.seen = <uint32_t*>allocated(calloc(n * n, sizeof(uint32_t)))
            self.frontier = <int*>allocated(malloc(n * n * sizeof(int)))
        PyErr_CheckSignals()
        self.search += 1
        self.frontier[0] = y1 * n + x1
        while near or far < n * n:
            if near:
                near -= 1
                cell = self.frontier[near]
            else:
                cell = self.frontier[far]
                far += 1
            x, y = cell % n, cell // n
            for way in range(4):
                to_x, to_y = x + (way == 0) - (way == 1), y + (way == 2) - (way == 3)
                if to_x == x2 and to_y == y2:
                    return True
                if not board.inside(to_x, to_y) or board.get(to_x, to_y):
                    continue
                cell = to_y * n + to_x
                if self.seen[cell] == self.search:
                    continue
                self.seen[cell] = self.search
                if llabs(to_x - x2) + llabs(to_y - y2) < llabs(x - x2) + llabs(y - y2):
                    self.frontier[near] = cell
                    near += 1
                else:
                    far -= 1
                    self.frontier[far] = cell
        return False


cdef inline const uint8_t* skip_spaces(const uint8_t* at) noexcept:
    while at[0] == c' ' or at[0] == c'\t':
        at += 1
    return at


cdef inline const uint8_t* after_word(const uint8_t* at, const char* word) noexcept:
    """Where the lower-case `word` ends if it stands here in any case, else NULL."""
    while word[0]:
        if at[0] | 0x20 != word[0]:
            return NULL
        at += 1
        word += 1
    return at


cdef inline const uint8_t* after_separator(const uint8_t* at, bint comma) noexcept:
    cdef const uint8_t* start = at
    if comma and at[0] == c',' and at[1] > c' ':
        return at + 1
    at = skip_spaces(at)
    if comma and at[0] == c',':
        at = skip_spaces(at + 1)
    return at if at != start else NULL


cdef inline const uint8_t* after_number(const uint8_t* at, int64_t* number) noexcept:
    cdef bint negative = at[0] == c'-'
    cdef const uint8_t* start = at + negative
    cdef uint64_t value = 0
    at = start
    while <uint8_t>(at[0] - c'0') < 10:
        value = value * 10 + at[0] - c'0'
        at += 1
    if not 0 < at - start <= 18:
        return NULL
    number[0] = -<int64_t>value if negative else <int64_t>value
    return at


cdef inline const uint8_t* after_entry(const uint8_t* at, Entry* entry) noexcept:
    """Reads a plain entry and returns its end, or NULL. No scan passes a block's closing NUL."""
    cdef int field, count
    cdef uint8_t initial = at[0] | 0x20
    entry.fields[0] = at
    if initial == c'm':
        entry.keyword, count, at = MOVE, 4, after_word(at, b"move")
    elif initial == c'b':
        entry.keyword, count, at = BALL, 2, after_word(at, b"ball")
    else:
        entry.keyword, count, at = SIZE, 1, after_word(at, b"size")
    for field in range(count):
        if at:
            at = entry.fields[field + 1] = after_separator(at, field > 0)
        if not at:
            return NULL
        at = after_number(at, &entry.numbers[field])
    if at and entry.keyword == BALL:
        at = after_separator(at, True)
        if not at:
            return NULL
        initial = at[0] | 0x20
        entry.numbers[2] = 1 if initial == c'r' else 2 if initial == c'g' else 3
        at = after_word(at, COLOURS[entry.numbers[2] - 1])
    return at


cdef const char** COLOURS = [b"red", b"green", b"blue"]
cdef tuple KEYWORDS = ("SIZE", "BALL", "MOVE")


@cython.final
cdef class Game:
    cdef Board board
    cdef Paths paths
    cdef str moves
    cdef object skip
    cdef bint adjacent_only, counts_formed, has_moved, begun
    cdef int64_t largest, formed, line

    cdef int read(self, bytes block) except -1:
        cdef const uint8_t* at = <const uint8_t*><const char*>block
        cdef const uint8_t* end = at + len(block)
        cdef const uint8_t* start
        cdef const uint8_t* stop
        cdef const char* fault
        cdef Entry entry
        cdef bint is_blank
        memset(&entry, 0, sizeof(entry))
        while at < end:
            self.line += 1
            start, at = at, skip_spaces(at)
            is_blank = ends_data(at, end)
            stop = at if is_blank else after_entry(at, &entry)
            if stop and not ends_data(stop, end):
                stop = skip_spaces(stop)
                stop = stop if ends_data(stop, end) else NULL
            at = stop if stop else at
            while at < end and at[0] != c'\n' and at[0] != c'\r':
                at += 1
            if not stop:
                self.read_unusual(start[: at - start])
            elif not is_blank:
                fault = self.play(&entry)
                if fault:
                    self.reject(fault, &entry, columns(&entry, start))
            at += 2 if at[0] == c'\r' and at[1] == c'\n' else 1
        return 0

    cdef int read_unusual(self, bytes raw) except -1:
        from gridjudge.core.text import Line
        from gridjudge.puzzles.lines import rules, text

        cdef Entry entry
        cdef const char* fault
        found = text.read_line(Line(raw, self.line), self.begun)
        if isinstance(found, Exception):
            self.report(found)
        elif found is not None:
            keyword, numbers, colour = found.entry
            memset(&entry, 0, sizeof(entry))
            entry.keyword = KEYWORDS.index(keyword)
            for field, number in enumerate(numbers):
                entry.numbers[field] = number
            if colour:
                entry.numbers[2] = rules.COLOURS.index(colour) + 1
            fault = self.play(&entry)
            if fault:
                self.reject(fault, &entry, found.columns)
        return 0

    cdef inline const char* play(self, Entry* entry) except? NULL:
        """Carries the entry out, or returns the name of its fault."""
        cdef int64_t x = entry.numbers[0], y = entry.numbers[1]
        cdef int64_t to_x = entry.numbers[2], to_y = entry.numbers[3]
        cdef int colour
        self.begun = True
        if entry.keyword == SIZE:
            if self.board.size:
                return b"second-size"
            if x < 1:
                return b"no-board"
            if x > self.largest:
                return b"too-large"
            self.board.open(x)
            return NULL
        if not self.board.size:
            return b"no-size"
        if entry.keyword == BALL:
            if self.has_moved:
                return b"late-ball"
            if not self.board.inside(x, y):
                return b"ball-off"
            self.board.put(x, y, entry.numbers[2])
            return NULL
        if not self.board.inside(x, y):
            return b"from-off"
        if not self.board.inside(to_x, to_y):
            return b"to-off"
        colour = self.board.get(x, y)
        if not colour:
            return b"from-empty"
        if self.board.get(to_x, to_y):
            return b"onto-itself" if x == to_x and y == to_y else b"onto-ball"
        if self.adjacent_only and (llabs(to_x - x) > 1 or llabs(to_y - y) > 1):
            return b"too-far"
        if self.paths is not None and not self.paths.exists(self.board, x, y, to_x, to_y):
            return b"no-path"
        self.board.remove(x, y)
        self.board.put(to_x, to_y, colour)
        self.has_moved = True
        if self.counts_formed:
            self.formed += self.board.lines_through(to_x, to_y, colour)
        return NULL

    cdef int reject(self, bytes fault, Entry* entry, tuple columns) except -1:
        from gridjudge.puzzles.lines import faults

        numbers = tuple([entry.numbers[field] for field in range(4)])
        if fault == b"too-large":
            raise faults.too_large(numbers[0], self.largest, self.moves, self.line, columns[1])
        return self.report(
            faults.incorrect(fault.decode(), numbers, self.board.size, self.line, columns)
        )

    cdef int report(self, error) except -1:
        self.begun = True
        if self.skip is None:
            raise error
        self.skip(error)
        return 0


cdef inline bint ends_data(const uint8_t* at, const uint8_t* end) noexcept:
    return at[0] == c'\n' or at[0] == c'\r' or at[0] == c'#' or at == end


cdef tuple columns(Entry* entry, const uint8_t* start):
    cdef int count = 5 if entry.keyword == MOVE else 2
    return tuple([entry.fields[field] - start + 1 for field in range(count)])


def answer(blocks, str moves, str count, int64_t largest, skip):
    """Plays blocks of whole lines. Incorrect data is raised, or passed to `skip` and left out."""
    cdef Game game = Game()
    game.board, game.moves, game.skip = Board(), moves, skip
    game.largest = min(largest, LARGEST_DENSE if moves == "path" else 1 << AXIS_BITS)
    game.adjacent_only, game.counts_formed = moves == "adjacent", count == "formed"
    game.paths = Paths() if moves == "path" else None
    for block in blocks:
        game.read(<bytes?>block)
        PyErr_CheckSignals()
    if not game.begun:
        from gridjudge.puzzles.lines import faults

        game.report(faults.nothing_given())
    return game.formed if game.counts_formed else game.board.lines()
