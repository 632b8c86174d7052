/* The few operations that the vector kernel needs from a processor. LANES, the bytes in a vector,
 * is defined only if it has them. These work on each 16 bytes of a vector apart:
 *
 *     load(low, apart)              16 bytes; in a wider vector, 16 more from that much further on
 *     look_up(table, index)         the table's byte for an index under 16; 0 for a negative one
 *     fill_in(into, table, index)   the same, into bytes that are 0; it leaves the others alone
 *     zip_low(a, b)                 a[0], b[0], a[1], b[1] ... b[7]; zip_high goes on from a[8]
 *     is_in(bit, set)               -1 in each byte where the set has that one bit, or else 0
 *
 * cuts.h needs match, count_bits and lowest_bit too. */
#ifndef LANES_H
#define LANES_H

#include "base/common.h"

#if defined(MAGICBOARD_NO_SIMD) || !(__GNUC__ >= 8 || defined(__clang__))

/* On Windows, gcc does not align vectors on the stack. */
#elif defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__)

#include <cpuid.h>
#include <immintrin.h>

#define LANES                    32
#define TARGET                   __attribute__((target("avx2,bmi,popcnt")))
#define INLINE                   TARGET ALWAYS_INLINE

/* Without this, the compiler saves every row on the stack, to check it later. */
#define KEEP_IN_REGISTER(vector) __asm__("" : "+x"(vector))

typedef int8_t bytes __attribute__((vector_size(LANES)));

__attribute__((target("xsave"))) static inline bool has_lanes(void)
{
    const unsigned sse_and_avx_state = 6;
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;

    return __get_cpuid(1, &a, &b, &c, &d) && (c & bit_OSXSAVE) && (c & bit_POPCNT) &&
           ((unsigned)_xgetbv(0) & sse_and_avx_state) == sse_and_avx_state &&
           __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2) && (b & bit_BMI);
}

INLINE bytes load(const void *low, size_t apart)
{
    return (bytes)_mm256_set_m128i(_mm_loadu_si128((const void *)((const char *)low + apart)),
                                   _mm_loadu_si128(low));
}

#define look_up(table, index)       ((bytes)_mm256_shuffle_epi8((__m256i)(table), (__m256i)(index)))
#define fill_in(into, table, index) ((into) | look_up(table, index))
#define zip_low(a, b)               ((bytes)_mm256_unpacklo_epi8((__m256i)(a), (__m256i)(b)))
#define zip_high(a, b)              ((bytes)_mm256_unpackhi_epi8((__m256i)(a), (__m256i)(b)))
#define is_in(bit, set)             (((bit) & (set)) == (bit))
#define count_bits(bits)            ((size_t)__builtin_popcountll(bits))
#define lowest_bit(bits)            ((size_t)_tzcnt_u64(bits))

INLINE uint64_t match(const uint8_t *stripe, char byte)
{
    const bytes low = (bytes)_mm256_loadu_si256((const void *)stripe);
    const bytes high = (bytes)_mm256_loadu_si256((const void *)(stripe + LANES));

    return (uint32_t)_mm256_movemask_epi8((__m256i)(low == byte)) |
           (uint64_t)_mm256_movemask_epi8((__m256i)(high == byte)) << LANES;
}

#elif defined(__AARCH64EL__) && defined(__ARM_NEON)

#include <arm_neon.h>

#define LANES 16
#define TARGET
#define INLINE                   ALWAYS_INLINE
#define KEEP_IN_REGISTER(vector) __asm__("" : "+w"(vector))

typedef int8_t bytes __attribute__((vector_size(LANES)));

#define has_lanes()           true
#define load(low, apart)      ((bytes)vld1q_u8((const void *)(low)))
#define look_up(table, index) ((bytes)vqtbl1q_u8((uint8x16_t)(table), (uint8x16_t)(index)))
#define fill_in(into, table, index)                                                                \
    ((bytes)vqtbx1q_u8((uint8x16_t)(into), (uint8x16_t)(table), (uint8x16_t)(index)))
#define zip_low(a, b)    ((bytes)vzip1q_u8((uint8x16_t)(a), (uint8x16_t)(b)))
#define zip_high(a, b)   ((bytes)vzip2q_u8((uint8x16_t)(a), (uint8x16_t)(b)))
#define is_in(bit, set)  (((bit) & (set)) != 0)
#define count_bits(bits) ((size_t)__builtin_popcountll(bits))
#define lowest_bit(bits) ((size_t)__builtin_ctzll((bits) | UINT64_C(1) << 63))

/* The load deals the bytes to four vectors in turn. Shifts that insert then stack the results for
 * four neighbours as four bits, and the last shift joins two such groups in a byte. */
INLINE uint64_t match(const uint8_t *stripe, char byte)
{
    const uint8x16x4_t in = vld4q_u8(stripe);
    const uint8x16_t wanted = vdupq_n_u8((uint8_t)byte);
    const uint8x16_t low = vsriq_n_u8(vceqq_u8(in.val[1], wanted), vceqq_u8(in.val[0], wanted), 1);
    const uint8x16_t high = vsriq_n_u8(vceqq_u8(in.val[3], wanted), vceqq_u8(in.val[2], wanted), 1);
    const uint8x16_t four = vsriq_n_u8(high, low, 2);

    return vget_lane_u64((uint64x1_t)vshrn_n_u16((uint16x8_t)vsriq_n_u8(four, four, 4), 4), 0);
}

#endif
#endif
