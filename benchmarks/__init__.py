"""`make bench`: the real process against the local Bot API server and a real Redis."""
