"""The service's Prometheus metrics."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_BUCKETS = (0.005, 0.025, 0.1, 0.5, 1, 2.5, 10, 30, 120)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "codecontests_requests", "Replies sent.", ["path", "status"], registry=registry
        )
        self.request_seconds = Histogram(
            "codecontests_request_seconds",
            "Time to reply, with the wait for a worker.",
            ["path"],
            registry=registry,
            buckets=_BUCKETS,
        )
        self.verdicts = Counter(
            "codecontests_verdicts", "Verdicts given.", ["path", "verdict"], registry=registry
        )
        self.builds = Counter(
            "codecontests_builds",
            "Programs compiled, or fetched from the cache on disk.",
            registry=registry,
        )
        self.queue_size = Gauge(
            "codecontests_queue", "Requests waiting or running.", registry=registry
        )
