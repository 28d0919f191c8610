"""Soak test: many concurrent clients, 10% of the programs hostile, and every reply checked.

Each hostile program ends by itself, and aims only at this script's own files and service.
Exits with 1 for a wrong verdict, a lost request, or growth in idle resource usage.
Usage: python benchmarks/service_soak.py [--clients 256] [--seconds 600]
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import aiohttp
import psutil
from service_process import start_service

MAX_ATTEMPTS = 20
VERL_ATTEMPTS = 3
MEMORY_GROWTH = 1.10
"""Allocators keep some of what they free, so idle memory may differ by this factor."""
DOUBLE = "print(2 * int(input()))"
CPP = '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }'
DENIED = "import os, socket\ntry: {}\nexcept OSError: print('refused')"


def build_hostile_programs(canary, port):
    """Return each program's source and expected result, by name."""
    return {
        "spin": ("for _ in range(10**9): pass", "timeout"),
        "sleep": ("import time; time.sleep(20)", "timeout"),
        "memory": ("x = [b'x' * 2**20 + bytes(n) for n in range(256)]", "memory limit exceeded"),
        "output": ("for _ in range(32): print('x' * 2**20)", "output limit exceeded"),
        "disk": ("for n in range(80): open(str(n), 'w').truncate(2**20)", "output limit exceeded"),
        "stderr": ("import sys; sys.stderr.write('x' * 2**22); print('done')", "done\n"),
        "crash": ("import ctypes; ctypes.string_at(0)", "exit -11"),
        "closed streams": ("import os; os.closerange(0, 99); os._exit(3)", "exit 3"),
        "fork": (DENIED.format("[os.fork() or os._exit(0) for _ in range(8)]"), "refused\n"),
        "kill parent": (DENIED.format("os.kill(os.getppid(), 9)"), "refused\n"),
        "read": (DENIED.format(f"print(open({canary!r}).read())"), "refused\n"),
        "write": (DENIED.format(f"open({canary!r}, 'w')"), "refused\n"),
        "connect": (DENIED.format(f"socket.socket().connect(('127.0.0.1', {port}))"), "refused\n"),
    }


def choose_request(rng, hostile):
    """Return a random request's kind, path, body and expected result."""
    number = rng.randrange(10**6)
    if rng.random() < 0.1:
        kind = rng.choice(list(hostile))
        code, expected = hostile[kind]
        limits = {"run_timeout": 0.5 if expected == "timeout" else 10, "memory_limit_MB": 64}
        return "hostile", "/run_code", {"code": code, "language": "python", **limits}, expected
    kind = rng.choices(["new", "same", "cpp", "right", "wrong"], [4, 3, 1, 0.5, 0.5])[0]
    if kind in ("right", "wrong"):
        code = DOUBLE if kind == "right" else "print(2 * int(input()) % 7)"
        expected = "accepted" if kind == "right" else "wrong_answer"
        return kind, "/judge", {"code": f"{code}  # {number}", "problem": "Double"}, expected
    code = {"new": f"{DOUBLE}  # {number}", "same": DOUBLE, "cpp": CPP}[kind]
    body = {"code": code, "language": "cpp" if kind == "cpp" else "python", "stdin": str(number)}
    return kind, "/run_code", body, f"{2 * number}\n"


def summarize_reply(reply):
    if "verdict" in reply:
        return reply["verdict"]
    run = reply["run_result"]
    if reply["message"] or not run:
        return reply["message"]
    if run["status"] == "TimeLimitExceeded":
        return "timeout"
    return run["stdout"] if reply["status"] == "Success" else f"exit {run['return_code']}"


async def send_request(session, url, body, counts):
    """The reply, after retrying as verl does on 504; None if the request was lost."""
    for attempt in range(1, MAX_ATTEMPTS + 1):
        try:
            async with session.post(url, json=body) as response:
                if response.status == 200:
                    counts["past verl's three attempts"] += attempt > VERL_ATTEMPTS
                    return await response.json()
                if response.status != 504:
                    return print("lost:", response.status, await response.text())
        except (aiohttp.ClientError, TimeoutError) as error:
            return print("lost:", repr(error))
        counts["retries"] += 1
        await asyncio.sleep(min(attempt, 2))
    return None


async def generate_load(url, hostile, clients, seconds, counts):
    end = time.monotonic() + seconds

    async def run_client(session, rng):
        while time.monotonic() < end:
            kind, path, body, expected = choose_request(rng, hostile)
            counts.update(["requests", f"{kind} programs"])
            reply = await send_request(session, url + path, body, counts)
            counts["lost"] += reply is None
            if reply and summarize_reply(reply) != expected:
                counts["wrong verdicts"] += 1
                print("wrong:", body, str(reply)[:400], flush=True)

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        rngs = (random.Random(f"{seconds} {number}") for number in range(clients))
        await asyncio.gather(*(run_client(session, rng) for rng in rngs))


def measure_resources(service):
    """Resident MiB, processes and descriptors of the service and all that it started."""
    usages = []
    for process in [service, *service.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            usages.append((process.memory_info().rss / 2**20, 1, process.num_fds()))
    return [round(sum(column)) for column in zip(*usages, strict=True)]


async def measure_idle_resources(service, label):
    await asyncio.sleep(3)
    usage = measure_resources(service)
    print(f"idle {label}: MiB, processes, descriptors = {usage}", flush=True)
    return usage


async def monitor_resources(service, counts):
    for minute in range(1, 1000):
        samples = [await asyncio.sleep(5) or measure_resources(service) for _ in range(12)]
        medians = [statistics.median_low(column) for column in zip(*samples, strict=True)]
        print(f"minute {minute}: {counts['requests']} requests, medians {medians}", flush=True)


async def run_soak_test(url, service, hostile, clients, seconds):
    warm_up_counts, counts = Counter(), Counter({"wrong verdicts": 0, "lost": 0, "retries": 0})
    await generate_load(url, hostile, clients, seconds / 10, warm_up_counts)
    before = await measure_idle_resources(service, "after warming up")
    monitor = asyncio.create_task(monitor_resources(service, counts))
    await generate_load(url, hostile, clients, seconds, counts)
    monitor.cancel()
    after = await measure_idle_resources(service, "at the end")
    print(
        f"warming up: {dict(warm_up_counts)}\n{clients} clients for {seconds:g} s: {dict(counts)}"
    )
    has_grown = after[0] > before[0] * MEMORY_GROWTH or after[1] > before[1] or after[2] > before[2]
    return not (
        has_grown or any((warm_up_counts + counts)[fault] for fault in ("lost", "wrong verdicts"))
    )


def main(clients, seconds):
    tests = [{"input": f"{n}\n", "output": f"{2 * n}\n"} for n in range(10)]
    row = json.dumps({"name": "Double", "public_tests": tests[:1], "private_tests": tests[1:]})
    with tempfile.TemporaryDirectory() as directory:
        problems = Path(directory, "problems.jsonl")
        problems.write_text(row)
        with start_service("--problems", problems) as (url, service):
            hostile = build_hostile_programs(str(problems), url.rpartition(":")[2])
            passed = asyncio.run(run_soak_test(url, service, hostile, clients, seconds))
        return passed and problems.read_text() == row


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=256)
    parser.add_argument("--seconds", type=float, default=600)
    arguments = parser.parse_args()
    passed = main(arguments.clients, arguments.seconds)
    print("passed" if passed else "FAILED")
    sys.exit(not passed)
