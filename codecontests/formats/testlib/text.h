// Formatting, splitting and printing of strings.
#pragma once

#include <cctype>
#include <cstdarg>
#include <cstdio>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

#define LF '\n'
#define CR '\r'
#define TAB '\t'
#define SPACE ' '
#define EOFC EOF
#define I64 "%lld"
#define U64 "%llu"

namespace testlib_detail {

inline std::string format_printf(const char *format_string, ...) {
    va_list arguments;
    va_start(arguments, format_string);
    int length = std::vsnprintf(nullptr, 0, format_string, arguments);
    va_end(arguments);
    if (length <= 0) return "";
    std::string text(length, '\0');
    va_start(arguments, format_string);
    std::vsnprintf(&text[0], text.size() + 1, format_string, arguments);
    va_end(arguments);
    return text;
}

}  // namespace testlib_detail

// Templates, so that overload resolution prefers them to std::format under `using namespace std`.
template <class... Values> std::string format(const char *format_string, Values... values) {
    return testlib_detail::format_printf(format_string, values...);
}
template <class... Values> std::string format(const std::string &format_string, Values... values) {
    return testlib_detail::format_printf(format_string.c_str(), values...);
}

template <class Char> bool isEof(Char c) { return c == EOF; }
template <class Char> bool isEoln(Char c) { return c == '\n' || c == '\r'; }
template <class Char> bool isBlanks(Char c) { return c == ' ' || c == '\t' || isEoln(c); }

template <class Value> std::string vtos(const Value &value) {
    std::ostringstream text;
    text << value;
    return text.str();
}
template <class Value> std::string toString(const Value &value) { return ::vtos(value); }
template <class Value> std::string toHumanReadableString(const Value &value) {
    return ::vtos(value);
}

inline std::string upperCase(std::string text) {
    for (char &c : text) c = char(std::toupper((unsigned char)c));
    return text;
}
inline std::string lowerCase(std::string text) {
    for (char &c : text) c = char(std::tolower((unsigned char)c));
    return text;
}
inline std::string trim(const std::string &text) {
    size_t first = text.find_first_not_of(" \t\r\n"), last = text.find_last_not_of(" \t\r\n");
    return first == text.npos ? "" : text.substr(first, last - first + 1);
}
// Truncates text for use in a message.
inline std::string compress(const std::string &text) {
    return text.size() > 64 ? text.substr(0, 61) + "..." : text;
}
inline std::string englishEnding(int number) {
    static const char *const suffixes[] = {"th", "st", "nd", "rd"};
    int last_digit = number % 10;
    return suffixes[number % 100 / 10 == 1 || last_digit < 0 || last_digit > 3 ? 0 : last_digit];
}

template <class Iterator, class Separator = char>
std::string join(Iterator first, Iterator last, Separator separator = ' ') {
    std::ostringstream text;
    if (first != last) text << *first++;
    while (first != last) text << separator << *first++;
    return text.str();
}
template <class Range, class Separator = char>
auto join(const Range &range, Separator separator = ' ') -> decltype(range.begin(), std::string()) {
    return ::join(range.begin(), range.end(), separator);
}

// Splits at each character of `separators`. `split` keeps the empty fields; `tokenize` drops them.
inline std::vector<std::string> split(const std::string &text, const std::string &separators) {
    std::vector<std::string> fields(1);
    for (char c : text) {
        if (separators.find(c) == separators.npos) fields.back() += c;
        else fields.emplace_back();
    }
    return fields;
}
inline std::vector<std::string> tokenize(const std::string &text, const std::string &separators) {
    std::vector<std::string> tokens;
    for (const std::string &field : split(text, separators))
        if (!field.empty()) tokens.push_back(field);
    return tokens;
}
inline std::vector<std::string> split(const std::string &text, char separator) {
    return split(text, std::string(1, separator));
}
inline std::vector<std::string> tokenize(const std::string &text, char separator) {
    return tokenize(text, std::string(1, separator));
}

namespace testlib_detail {

template <class Value> using EnableUnlessString =
    typename std::enable_if<!std::is_convertible<Value, std::string>::value>::type;

// The last parameter ranks the overloads: the argument 0 selects the range's where it is viable.
template <class Value> std::string format_field(const Value &value, long) { return ::vtos(value); }
template <class Range, class = EnableUnlessString<Range>>
auto format_field(const Range &range, int) -> decltype(std::begin(range), std::string()) {
    return ::join(std::begin(range), std::end(range));
}

template <class... Values> std::string format_line(long, const Values &...values) {
    return ::join(std::vector<std::string>{format_field(values, 0)...});
}
template <class First, class Last, class = EnableUnlessString<First>,
          class Iterator = typename std::common_type<First, Last>::type>
auto format_line(int, First first, Last last) -> decltype(*first, *last, std::string()) {
    return ::join(Iterator(first), Iterator(last));
}

}  // namespace testlib_detail

// Prints values, ranges or one pair of iterators, separated by spaces, and flushes.
template <class... Values> void println(const Values &...values) {
    std::cout << testlib_detail::format_line(0, values...) << std::endl;
}
