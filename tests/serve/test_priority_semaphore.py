import asyncio

from codecontests.serve.priority_semaphore import PrioritySemaphore


def test_earliest_deadline_acquires_first_and_timeout_releases_no_permit():
    async def run_jobs():
        semaphore, now, events = PrioritySemaphore(1), asyncio.get_running_loop().time(), []

        async def run_job(name, seconds):
            async with semaphore.acquire(now + seconds):
                events.append(name)
                await asyncio.sleep(0.05)
                events.append(name)

        jobs = [
            run_job("first", 90),
            run_job("third", 80),
            run_job("expired", 0),
            run_job("second", 70),
        ]
        results = await asyncio.gather(*jobs, return_exceptions=True)
        return events, [result is not None for result in results]

    events, timed_out = asyncio.run(run_jobs())
    assert events == ["first", "first", "second", "second", "third", "third"]
    assert timed_out == [False, False, True, False]
