// Calls a Kattis validator's main with its own arguments, and translates its exit status.
#include <stdio.h>
#include <stdlib.h>

namespace kattis_shim {
char **given;  // checker input output answer

void translate(int status, void *) {
    fflush(nullptr);
    _Exit(status == 42 ? 0 : status == 43 ? 1 : 3);
}

__attribute__((constructor(101))) void start(int, char **arguments) {
    given = arguments;
    on_exit(translate, nullptr);
    if (!KATTIS_INTERACTIVE && !freopen(arguments[2], "r", stdin)) _Exit(3);
}

int validator_main(int, const char **) __asm__("main");

// Made last, so that the validator's own globals are ready.
struct Call {
    Call() {
        const char *arguments[] = {given[0], given[1], given[3], "./", KATTIS_FLAGS nullptr};
        exit(validator_main(sizeof arguments / sizeof *arguments - 1, arguments));
    }
};
}

// The validator goes here.

kattis_shim::Call kattis_shim_call;
