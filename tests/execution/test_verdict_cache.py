import tracemalloc
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from time import sleep

from codecontests.execution.keys import compute_key
from codecontests.execution.verdict_cache import CachedCall, open_verdict_cache


def create_future(value):
    future = Future()
    future.set_result(value)
    return future


def create_calls(numbers, **record):
    for n in numbers:
        yield (
            n,
            CachedCall(
                compute_key(n), partial(create_future, n), lambda value: {"value": value, **record}
            ),
        )


def test_records_keep_submission_order(tmp_path):
    with open_verdict_cache(tmp_path / "cache.sqlite", 2) as cache, ThreadPoolExecutor(3) as pool:
        delays = [0.2, 0.0, 0.2, 0.1]
        calls = (
            (
                index,
                CachedCall(
                    compute_key(delay), partial(pool.submit, sleep, delay), lambda _: {"done": 1}
                ),
            )
            for index, delay in enumerate(delays)
        )
        assert [index for index, _ in cache.run(calls)] == [0, 1, 2, 3]


def test_records_persist_unless_marked_for_retry(tmp_path):
    with open_verdict_cache(tmp_path / "cache.sqlite", 1) as cache:
        list(cache.run(create_calls([1], first=True)))
        list(cache.run(create_calls([2], first=True, retry=True)))
    with open_verdict_cache(tmp_path / "cache.sqlite", 1) as cache:
        assert ["first" in record for _, record in cache.run(create_calls([1, 2]))] == [True, False]


def test_memory_does_not_grow_with_distinct_jobs(tmp_path):
    with open_verdict_cache(tmp_path / "cache.sqlite", 1) as cache:
        tracemalloc.start()
        try:
            assert sum(1 for _ in cache.run(create_calls(range(5_000)))) == 5_000
            assert tracemalloc.get_traced_memory()[1] < 200_000
        finally:
            tracemalloc.stop()
