// Exits with 0 if two adjacent substrings of s sum to x modulo a 61-bit prime. As x has no digit 0,
// either both terms have |x| - 1 digits, or one has |x| digits and its common prefix with x
// leaves two possible lengths for the other.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

int main() {
    using Wide = unsigned __int128;
    constexpr std::uint64_t kModulus = (1ULL << 61) - 1;
    std::string s, x;
    if (!(std::cin >> s >> x)) return 1;
    const std::string text = x + s;
    const int m = x.size(), size = text.size();
    std::vector<std::uint64_t> prefixes(size + 1), powers(size + 1, 1);
    for (int i = 0; i < size; i++) {
        prefixes[i + 1] = (Wide(prefixes[i]) * 10 + (text[i] - '0')) % kModulus;
        powers[i + 1] = Wide(powers[i]) * 10 % kModulus;
    }
    auto compute_value = [&](int begin, int end) {
        return prefixes[end] + kModulus - Wide(prefixes[begin]) * powers[end - begin] % kModulus;
    };
    auto is_solution = [&](int begin, int middle, int end) {
        return m <= begin && begin < middle && middle < end && end <= size &&
               (compute_value(begin, middle) + compute_value(middle, end)) % kModulus == prefixes[m];
    };
    std::vector<int> z(size);
    for (int i = 1, left = 0, right = 0; i < size; i++) {
        if (i < right) z[i] = std::min(right - i, z[i - left]);
        while (i + z[i] < size && text[z[i]] == text[i + z[i]]) z[i]++;
        if (i + z[i] > right) left = i, right = i + z[i];
        if (is_solution(i, i + m - 1, i + 2 * m - 2)) return 0;
        for (int length : {m - z[i], m - z[i] - 1})
            if (is_solution(i, i + m, i + m + length) || is_solution(i - length, i, i + m)) return 0;
    }
    return 1;
}
