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
