/* What the kernels do with a 64-bit word. */
#include <stdint.h>
#include <string.h>

#ifdef _MSC_VER
#include <intrin.h>
static int low_zeros(uint64_t x) { unsigned long i; _BitScanForward64(&i, x); return i; }
static int high_zeros(uint64_t x) { unsigned long i; _BitScanReverse64(&i, x); return 63 - i; }
#define prefetch(address) ((void)0)
#else
#define low_zeros __builtin_ctzll
#define high_zeros __builtin_clzll
#define prefetch __builtin_prefetch
#endif

static inline uint64_t word_at(const uint8_t *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

/* The top bit of each byte, gathered into the low eight bits. */
static inline unsigned top_bits(uint64_t word) {
    return (unsigned)((word & 0x8080808080808080u) * 0x0002040810204081u >> 56);
}
