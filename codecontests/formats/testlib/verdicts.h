// Verdicts, and the functions that exit with one.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

#include "text.h"

enum TResult : int {
    _ok = 0,
    _wa = 1,
    _pe = 2,
    _fail = 3,
    _dirt = 4,
    _points = 5,
    _unexpected_eof = 8,
    _partially = 16
};
#define _pc(score) TResult(_partially + (score))

namespace testlib_detail {

enum class Role { none, checker, interactor, validator };

struct State {
    Role role = Role::none;
    bool has_verdict = false;
    bool has_read_eof = false;
    std::string message_prefix;
} state;

inline bool has_unread_output();

// Every partial score exits with 7, which the judge reports as judge_error. In testlib the exit
// code of _pc(score) is the score, so _pc(0) would accept.
inline int get_exit_code(TResult result) {
    if (result == _points || result >= _partially) return 7;
    if (result == _dirt || result == _unexpected_eof) return _pe;
    return result == _ok || result == _wa || result == _pe ? result : _fail;
}

}  // namespace testlib_detail

[[noreturn]] inline void quit(TResult result, const std::string &message) {
    using testlib_detail::state;
    int exit_code = testlib_detail::get_exit_code(result);
    bool is_checker = state.role == testlib_detail::Role::checker;
    if (is_checker && (exit_code == 0 || exit_code == 7) && testlib_detail::has_unread_output())
        quit(_pe, "extra output");
    // Only checkers and interactors have verdicts. A validator accepts by returning from main.
    if (!is_checker && state.role != testlib_detail::Role::interactor) exit_code = _fail;
    state.has_verdict = true;
    std::fprintf(stderr, "%s%s\n", state.message_prefix.c_str(), message.c_str());
    std::exit(exit_code);
}
template <class... Values>
[[noreturn]] void quitf(TResult result, const char *format_string, Values... values) {
    ::quit(result, ::format(format_string, values...));
}
template <class... Values>
void quitif(bool condition, TResult result, const char *format_string, Values... values) {
    if (condition) ::quitf(result, format_string, values...);
}

[[noreturn]] inline void quitpi(const std::string &score, const std::string &message = "") {
    quit(_points, "partial scores are not supported: " + score + " " + message);
}
[[noreturn]] inline void quitp(double score, const std::string &message = "") {
    quitpi(vtos(score), message);
}
template <class... Values>
[[noreturn]] void quitp(double score, const char *format_string, Values... values) {
    ::quitp(score, ::format(format_string, values...));
}

template <class Value, class... Values>
[[noreturn]] void expectedButFound(TResult result, Value expected, Value found,
                                   const char *format_string = "", Values... values) {
    std::string context = ::format(format_string, values...);
    ::quit(result, (context.empty() ? "" : context + ": ") + "expected '" +
                       compress(::vtos(expected)) + "', found '" + compress(::vtos(found)) + "'");
}

template <class... Values>
void ensuref(bool condition, const char *format_string, Values... values) {
    ::quitif(!condition, _fail, format_string, values...);
}
// Expands to an unqualified call, so that `stream.ensure(condition)` calls the stream's method.
#define ensure(...) ensuref(bool(__VA_ARGS__), "%s is false", #__VA_ARGS__)
#define ensure_ext(...) ensuref(bool(__VA_ARGS__), "line %d: %s is false", __LINE__, #__VA_ARGS__)

inline void setTestCase(int number) {
    testlib_detail::state.message_prefix = "test case " + std::to_string(number) + ": ";
}
inline void unsetTestCase() { testlib_detail::state.message_prefix.clear(); }
