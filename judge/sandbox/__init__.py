"""Isolation and resource measurement, independent of languages and expected outputs.

    worker         trusted: holds the tests, monitors and kills programs
    └ fork server  started by exec, already confined: forks on request, reports the exit status
      └ program    installs a seccomp filter that denies fork, then runs

Landlock, or else namespaces, restrict the fork server's file access once, and a seccomp filter
restricts its system calls. It never reads a program or a test, so a child inherits neither.
Kernel bugs and timing side channels are out of scope.
"""
