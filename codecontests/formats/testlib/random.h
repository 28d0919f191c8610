// Random numbers for checkers and interactors. The sequence is deterministic, but not testlib's.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <vector>

#include "verdicts.h"

class random_t {
    template <class Number> using IfInteger =
        typename std::enable_if<std::is_integral<Number>::value, Number>::type;

public:
    void setSeed(long long seed) { counter = seed; }

    // Uniform in [0, 1), [0, limit) and [low, high).
    double next() { return double(draw_bits() >> 11) / double(1ULL << 53); }
    double next(double limit) { return next() * limit; }
    double next(double low, double high) { return low + next(high - low); }

    // Uniform in [0, limit) and [low, high].
    template <class Integer> IfInteger<Integer> next(Integer limit) {
        ensuref(limit > 0, "rnd.next: limit must be positive");
        return next(Integer(0), Integer(limit - 1));
    }
    template <class Low, class High>
    IfInteger<typename std::common_type<Low, High>::type> next(Low low, High high) {
        ensuref(low <= high, "rnd.next: low must not exceed high");
        uint64_t span = uint64_t(high) - uint64_t(low), mask = span, offset;
        for (int shift = 1; shift < 64; shift *= 2) mask |= mask >> shift;
        do offset = draw_bits() & mask;
        while (offset > span);
        return uint64_t(low) + offset;
    }

    template <class Iterator>
    typename std::iterator_traits<Iterator>::value_type any(Iterator first, Iterator last) {
        return *std::next(first, next(std::distance(first, last)));
    }
    template <class Range> typename Range::value_type any(const Range &range) {
        return any(range.begin(), range.end());
    }

    template <class Size, class Value = Size> std::vector<Value> perm(Size size, Value first = 0) {
        std::vector<Value> values;
        for (Size index = 0; index < size; index++) {
            values.push_back(first++);
            std::swap(values.back(), values[next(values.size())]);
        }
        return values;
    }

private:
    uint64_t counter = 0;

    // SplitMix64.
    uint64_t draw_bits() {
        uint64_t bits = counter += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }
} rnd;

template <class Iterator> void shuffle(Iterator first, Iterator last) {
    for (auto count = last - first; count > 1; count--)
        std::iter_swap(first + (count - 1), first + rnd.next(count));
}
