"""The embedded store: one SQLite file, for one bot process."""
