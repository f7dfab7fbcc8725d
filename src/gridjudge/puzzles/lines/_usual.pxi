# Part of the kernel: the usual form of a BALL or a MOVE, read eight bytes at a time.
#
# That form is `BALL 1,2,red` or `MOVE 1,2,3,4`, with numbers of up to four digits. One mask gives
# the places of all its separators, so no branch depends on how long a number is. Whatever is not in
# that form is read a byte at a time, and so is everything on a big-endian machine.

cdef enum:
    FIELDS_AT = 5  # after the keyword and its space
    MOST_DIGITS = 4
    BATCH = 32
    LOOKS_AHEAD = 48  # no load passes so many bytes from the start of the line


cdef inline const uint8_t* after_usual_line(const uint8_t* at, Entry* entry) noexcept:
    """Returns where the next line starts, or NULL. Of the entry's `fields` it sets the first."""
    cdef uint64_t keyword = word_at(at) & <uint64_t>0xFFFFFFFFFF
    entry.fields[0] = at
    if keyword == <uint64_t>0x2045564F4D:  # "MOVE "
        entry.keyword = MOVE
        at = after_numbers(at + FIELDS_AT, entry, 4)
    elif keyword == <uint64_t>0x204C4C4142:  # "BALL "
        entry.keyword = BALL
        entry.numbers[3] = 0
        at = after_numbers(at + FIELDS_AT, entry, 2)
        at = after_colour(at + 1, entry) if at and at[0] == c',' else NULL
    else:
        return NULL
    if not at:
        return NULL
    if at[0] == c'\n':
        return at + 1
    return at + 2 if at[0] == c'\r' and at[1] == c'\n' else NULL


cdef inline const uint8_t* after_numbers(const uint8_t* at, Entry* entry, int count) noexcept:
    cdef uint64_t separators = non_digits(at) | non_digits(at + 8) << 8
    cdef unsigned start = 0, stop = 0
    cdef int field
    if count > 2:
        separators |= non_digits(at + 16) << 16
    separators |= 1 << 24  # keeps the count of zeros defined
    for field in range(count):
        stop = low_zeros(separators)
        separators &= separators - 1
        if not 0 < stop - start <= MOST_DIGITS or (field + 1 < count and at[stop] != c','):
            return NULL
        entry.numbers[field] = value_of(at + start, stop - start)
        start = stop + 1
    return at + stop


cdef inline uint64_t non_digits(const uint8_t* at) noexcept:
    """A bit for each of the next eight bytes."""
    cdef uint64_t values = word_at(at) ^ <uint64_t>0x3030303030303030
    # Adding 0x76 carries into a byte's top bit just when its value is ten or more.
    return top_bits((values & <uint64_t>0x7F7F7F7F7F7F7F7F) + <uint64_t>0x7676767676767676 | values)


cdef inline uint32_t value_of(const uint8_t* digits, unsigned length) noexcept:
    # The shift drops what follows the number, and brings in leading zeros.
    cdef uint32_t ones = (<uint32_t>word_at(digits) << 8 * (MOST_DIGITS - length)) & 0x0F0F0F0FU
    cdef uint32_t pairs = (ones * 10 + (ones >> 8)) & 0x00FF00FFU
    return (pairs & 0xFFU) * 100 + (pairs >> 16)


cdef inline const uint8_t* after_colour(const uint8_t* at, Entry* entry) noexcept:
    cdef int colour = (at[0] == c'g') + 2 * (at[0] == c'b')
    cdef int length = COLOUR_LENGTHS[colour]
    entry.numbers[2] = colour + 1
    if word_at(at) & (<uint64_t>1 << 8 * length) - 1 != COLOUR_WORDS[colour]:
        return NULL
    return at + length


cdef int[3] COLOUR_LENGTHS = [3, 5, 4]
cdef uint64_t[3] COLOUR_WORDS = [0x646572, 0x6E65657267, 0x65756C62]  # red, green and blue
