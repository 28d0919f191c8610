import asyncio
from contextlib import closing

from codecontests.serve import scheduler as scheduler_module
from codecontests.serve.metrics import Metrics
from codecontests.serve.settings import Settings
from judge import Language, Program


def test_build_cache_evicts_least_recently_used_program(monkeypatch):
    monkeypatch.setattr(scheduler_module, "_MAX_CACHED_BUILDS", 2)
    metrics = Metrics()

    async def count_builds(names):
        build_counts = []
        with closing(scheduler_module.Scheduler(Settings(workers=1), metrics)) as scheduler:
            for name in names:
                program = Program(f"int {name}; int main() {{}}", Language.CPP)
                assert await scheduler.build_program(program, scheduler.compute_deadline()) is None
                build_counts.append(metrics.registry.get_sample_value("codecontests_builds_total"))
        return build_counts

    assert asyncio.run(count_builds("abacab")) == [1, 2, 2, 3, 3, 4]
