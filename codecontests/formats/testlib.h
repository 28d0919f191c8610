// testlib's interface for checkers, interactors and validators, written for this project.
// To use the original (github.com/MikeMirzayanov/testlib), put it beside the data to import.
// These headers are C++11, because the judge tries older standards if a source fails as C++17.
#pragma once

// Programs written for testlib use these without including them.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>

#include "testlib/numbers.h"
#include "testlib/pattern.h"
#include "testlib/random.h"
#include "testlib/stream.h"
#include "testlib/text.h"
#include "testlib/verdicts.h"

// A program is one translation unit, so the global objects are defined in the headers.
InStream inf, ouf, ans;
std::fstream tout;

namespace testlib_detail {

// The judge has no test sets or groups, so every test has testlib's defaults.
struct TestMetadata {
    std::string testset() const { return "tests"; }
    std::string group() const { return ""; }
};

inline bool has_unread_output() { return !ouf.seekEof(); }

// Fails a program that returns from main, or calls exit, before it has reached a verdict.
struct ExitGuard {
    bool is_enabled = true;

    ~ExitGuard() {
        if (!is_enabled || state.has_verdict) return;
        const char *message = nullptr;
        if (state.role == Role::none) message = "the program called no register function";
        if (state.role == Role::checker) message = "the checker exited without calling quit";
        if (state.role == Role::validator && !state.has_read_eof)
            message = "the validator exited without calling readEof";
        if (!message) return;
        std::fprintf(stderr, "%s\n", message);
        std::_Exit(_fail);
    }
} exit_guard;

}  // namespace testlib_detail

testlib_detail::TestMetadata validator, checker;

inline void registerTestlibCmd(int argc, char *argv[]) {
    testlib_detail::state.role = testlib_detail::Role::checker;
    ensuref(argc >= 4, "usage: checker input output answer");
    inf.init(argv[1], _input);
    ouf.init(argv[2], _output);
    ans.init(argv[3], _answer);
    ouf.skipBom();
}

inline void registerInteraction(int argc, char *argv[]) {
    testlib_detail::state.role = testlib_detail::Role::interactor;
    ensuref(argc >= 3, "usage: interactor input output [answer]");
    inf.init(argv[1], _input);
    ouf.init(stdin, _output);
    if (argc > 3) ans.init(argv[3], _answer);
    tout.open(argv[2], std::ios::out);
    ensuref(tout.is_open(), "cannot open %s for writing", argv[2]);
}

inline void registerValidation(int = 0, char ** = nullptr) {
    testlib_detail::state.role = testlib_detail::Role::validator;
    inf.init(stdin, _input);
    inf.strict = true;
}

inline void disableFinalizeGuard() { testlib_detail::exit_guard.is_enabled = false; }

// These only affect the reports of Polygon, testlib's authoring system.
inline void setName(const char *, ...) {}
inline void addFeature(const std::string &) {}
inline void feature(const std::string &) {}
