"""Stage 1: a post as passages and tokens."""
