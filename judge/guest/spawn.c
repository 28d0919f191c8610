/* The steps of fork_server.py between fork and exec, using vfork so that no page is copied. */
#include <errno.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

/* `limits` holds `count` pairs of a resource and its value. Returns the child's id, or -errno. */
int spawn(char **command, const long *limits, int count, const void *filter) {
    volatile int failure = 0;
    int child = vfork();
    if (child == 0) {
        int failed = prctl(PR_SET_PDEATHSIG, SIGKILL);
        for (; count--; limits += 2) {
            struct rlimit limit = {limits[1], limits[1] + 1};
            failed |= setrlimit(limits[0], &limit);
        }
        if (!failed && !prctl(PR_SET_SECCOMP, 2, filter)) execv(command[0], command);
        failure = errno;
        _exit(1);
    }
    return child < 0 ? -errno : failure ? -failure : child;
}
