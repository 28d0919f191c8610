from judge import SandboxUnavailable


def command() -> None:
    """Show the isolation and toolchains found here, having run a program with each."""
    from judge.health import Check, check_isolation, check_toolchains, require_host_limits

    def print_check(check: Check) -> None:
        state = "works" if check.works else "unavailable"
        print(f"{check.name:20}{state:13}{check.detail}".rstrip())

    require_host_limits()
    mechanisms = check_isolation()
    for check in mechanisms:
        print_check(check)
    if not any(check.works for check in mechanisms):
        raise SandboxUnavailable("no isolation works here, so the judge will run nothing")
    for check in check_toolchains():
        print_check(check)
