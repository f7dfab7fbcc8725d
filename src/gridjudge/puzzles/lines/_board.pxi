# Part of the kernel: the balls, their lines, and the paths between them.
#
# Lines are counted once, at the end: a line is counted at its first ball, which has four more of
# its colour after it and none before.

cdef enum:
    LINE = 5  # the fewest balls in a line
    LARGEST_DENSE = 2048
    COLOUR_BITS = 2
    COLOUR_MASK = 3
    AXIS_BITS = 30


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
        # Unsigned, a negative number is huge, so one comparison tests both bounds.
        return <uint64_t>x < <uint64_t>self.size and <uint64_t>y < <uint64_t>self.size

    cdef inline const uint8_t* address(self, int64_t x, int64_t y) noexcept:
        """Of a cell in the array, or NULL."""
        return self.dense + y * self.size + x if self.dense and self.inside(x, y) else NULL

    cdef inline size_t home(self, uint64_t key) noexcept:
        # Two rounds of mixing, so that balls in a regular pattern do not crowd a few slots.
        key = (key ^ key >> 29) * <uint64_t>0x9E3779B97F4A7C15
        return (key ^ key >> 32) * <uint64_t>0xD6E8FEB86659FD93 >> 32 & self.mask

    cdef inline size_t find(self, uint64_t key) noexcept:
        """The slot that holds the key, or else the free one where it belongs."""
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
    """Whether any of eight cells in a row begins five of a colour, each `step` from the last."""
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
    """Answers whether empty cells join two cells of a board.

    Steps towards the target are tried first, so an open board is crossed and not flooded.
    """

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
