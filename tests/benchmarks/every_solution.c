/* The fewest presses, by visiting all 2^k solutions in Gray order: one XOR and one count for each.
   Reads a solution and then K quiet patterns, each WORDS 64-bit words. Prints the count and the seconds. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

#ifdef __AVX2__
#include <immintrin.h>

/* Counts half a byte at a time by table look-up, which is faster than an instruction for each word. */
static inline int add_and_count(uint64_t *presses, const uint64_t *pattern) {
    const __m256i counts = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i low = _mm256_set1_epi8(15);
    __m256i bytes = _mm256_setzero_si256();
#pragma GCC unroll 16
    for (int part = 0; part < WORDS / 4; part++) {
        __m256i bits = ((__m256i *)presses)[part] ^= ((const __m256i *)pattern)[part];
        bytes = _mm256_add_epi8(bytes, _mm256_shuffle_epi8(counts, bits & low));
        bytes = _mm256_add_epi8(bytes, _mm256_shuffle_epi8(counts, _mm256_srli_epi16(bits, 4) & low));
    }
    __m256i sums = _mm256_sad_epu8(bytes, _mm256_setzero_si256());
    return sums[0] + sums[1] + sums[2] + sums[3];
}
#else
static inline int add_and_count(uint64_t *presses, const uint64_t *pattern) {
    int count = 0;
    for (int word = 0; word < WORDS; word++) count += __builtin_popcountll(presses[word] ^= pattern[word]);
    return count;
}
#endif

int main(void) {
    static _Alignas(32) uint64_t patterns[K][WORDS];
    _Alignas(32) uint64_t presses[WORDS];
    if (fread(presses, sizeof presses, 1, stdin) != 1 || fread(patterns, sizeof patterns, 1, stdin) != 1) return 1;

    clock_t start = clock();
    int fewest = 64 * WORDS;
    for (uint64_t step = 1; step <= 1ULL << K; step++) {
        /* The last step closes the cycle, and so counts the solution that was read. */
        int count = add_and_count(presses, patterns[__builtin_ctzll(step | 1ULL << (K - 1))]);
        if (count < fewest) fewest = count;
    }
    printf("%d %f\n", fewest, (double)(clock() - start) / CLOCKS_PER_SEC);
}
