// Parsing and comparison of numbers.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

namespace testlib_detail {

// Accepts only the canonical form: no plus sign, leading zero or negative zero.
template <class Integer> bool parse_number(const std::string &token, Integer &value) {
    value = std::numeric_limits<Integer>::is_signed
                ? Integer(std::strtoll(token.c_str(), nullptr, 10))
                : Integer(std::strtoull(token.c_str(), nullptr, 10));
    return std::to_string(value) == token;
}

// Accepts decimal and scientific notation, but not infinity, NaN or hexadecimal.
inline bool parse_number(const std::string &token, double &value) {
    char *end;
    value = std::strtod(token.c_str(), &end);
    return token.find_first_not_of("0123456789.+-eE") == token.npos && !token.empty() && !*end &&
           std::isfinite(value);
}

// The number of digits after the point, or -1 if `token` is not in canonical fixed-point notation.
inline int count_fraction_digits(const std::string &token) {
    size_t start = token[0] == '-', point = std::min(token.find('.'), token.size());
    if (token.find_first_not_of("0123456789.", start) != token.npos) return -1;
    if (point == start || point + 1 == token.size()) return -1;
    if (token[start] == '0' && point > start + 1) return -1;
    if (start && token.find_first_of("123456789") == token.npos) return -1;
    return point == token.size() ? 0 : int(token.size() - point - 1);
}

}  // namespace testlib_detail

// The smaller of the absolute and the relative error.
inline double doubleDelta(double expected, double found) {
    double error = std::fabs(found - expected);
    return std::fabs(expected) > 1e-9 ? std::min(error, error / std::fabs(expected)) : error;
}

inline bool doubleCompare(double expected, double found, double tolerance) {
    if (std::isnan(expected)) return std::isnan(found);
    if (expected == found) return true;
    tolerance += 1e-15;
    double bound = expected * (1 - tolerance), other_bound = expected * (1 + tolerance);
    return std::fabs(found - expected) <= tolerance ||
           (std::min(bound, other_bound) <= found && found <= std::max(bound, other_bound));
}
