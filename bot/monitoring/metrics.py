"""Prometheus metrics."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

OUTCOMES = ("handled", "ignored", "unreadable", "failed", "set_aside")


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.updates = Counter("starpost_updates", "Updates taken", ["outcome"], registry=registry)
        for outcome in OUTCOMES:
            self.updates.labels(outcome)
        self.update_seconds = Histogram(
            "starpost_update_latency_seconds", "From an update's arrival to its commit", registry=registry
        )
        self.outbox_depth = Gauge(
            "starpost_outbox_depth", "Messages waiting to be sent, by any replica", registry=registry
        )
        self.deadline_lateness = Histogram(
            "starpost_deadline_lateness_seconds",
            "From a deadline to the close of its round",
            buckets=(1, 2, 5, 10, 30, 60, 300, 3600),
            registry=registry,
        )
        self.store_losses = Counter(
            "starpost_store_losses", "Times that the store was found to have lost data", registry=registry
        )
        self.unclear_posts = Counter(
            "starpost_unclear_posts", "Posts that the bot had to ask about", registry=registry
        )
        self.model_calls = Counter("starpost_model_calls", "Calls of the language model", registry=registry)
        self.model_failures = Counter(
            "starpost_model_failures", "Calls that gave no usable answer", ["cause"], registry=registry
        )
        self.model_corrections = Counter(
            "starpost_model_corrections", "Moves of the model's that a person then changed", registry=registry
        )

    def count_model_call(self, failure: str | None) -> None:
        self.model_calls.inc()
        if failure:
            self.model_failures.labels(failure).inc()
