"""Trains the reader's ranker on the corpus. It is no part of the wheel."""
