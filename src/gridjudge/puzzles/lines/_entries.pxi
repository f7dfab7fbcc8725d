# Part of the kernel: reading one plain ASCII entry.

cdef enum:
    SIZE, BALL, MOVE

cdef struct Entry:
    int keyword
    int64_t[4] numbers  # a ball's third is its colour, from 1
    const uint8_t* fields[5]  # where the keyword and each field start


cdef inline const uint8_t* skip_spaces(const uint8_t* at) noexcept:
    while at[0] == c' ' or at[0] == c'\t':
        at += 1
    return at


cdef inline const uint8_t* after_word(const uint8_t* at, const char* word) noexcept:
    """Where the lower-case `word` ends if it stands here in any case, else NULL."""
    while word[0]:
        if at[0] | 0x20 != word[0]:  # that bit makes an ASCII letter lower-case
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
    if not 0 < at - start <= 18:  # more digits might not fit in 64 bits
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
