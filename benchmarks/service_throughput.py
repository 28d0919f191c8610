"""`/run_code` requests a second for a short Python program. The client shares the cores.

Every reply is checked. --peer measures another SandboxFusion-compatible server in the same run.
Usage: python benchmarks/service_throughput.py [--seconds 4] [--rounds 3] [--peer URL]
"""

import argparse
import itertools
import statistics
import time
from asyncio import gather

import aiohttp
import uvloop
from service_process import start_service

PROGRAM = "a, b = map(int, input().split())\nprint(a + b)\n"
CASES = [("a new program each time", 64), ("one program", 64), ("a new program each time", 1)]
request_ids = itertools.count()


async def measure_throughput(url, programs, clients, seconds):
    """Requests a second, and the median latency."""
    latencies = []

    async def run_client(session):
        while (send_time := time.monotonic()) < start + seconds:
            request_id = next(request_ids)
            code = PROGRAM if programs == "one program" else f"{PROGRAM}unused = {request_id}\n"
            body = {"code": code, "language": "python", "stdin": f"{request_id} 1\n"}
            async with session.post(f"{url}/run_code", json=body) as response:
                reply = await response.json()
            assert reply["run_result"]["stdout"] == f"{request_id + 1}\n", reply
            latencies.append(time.monotonic() - send_time)

    async with aiohttp.ClientSession() as session:
        start = time.monotonic()
        await gather(*(run_client(session) for _ in range(clients)))
        return len(latencies) / (time.monotonic() - start), statistics.median(latencies)


async def compare_servers(servers, seconds, rounds):
    for url in servers.values():
        await measure_throughput(url, *CASES[0], 1)
    for programs, clients in CASES:
        measurements = {name: [] for name in servers}
        for _, (name, url) in itertools.product(range(rounds), servers.items()):
            measurements[name].append(await measure_throughput(url, programs, clients, seconds))
        for name, results in measurements.items():
            rates, latencies = zip(*results, strict=True)
            print(
                f"{name}, {programs}, {clients} clients: {statistics.median(rates):.0f} a second "
                f"({min(rates):.0f} to {max(rates):.0f}), "
                f"median reply in {statistics.median(latencies) * 1000:.1f} ms"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--peer")
    arguments = parser.parse_args()
    with start_service() as (service_url, _):
        servers = {"codecontests": service_url} | (
            {"peer": arguments.peer} if arguments.peer else {}
        )
        uvloop.run(compare_servers(servers, arguments.seconds, arguments.rounds))
