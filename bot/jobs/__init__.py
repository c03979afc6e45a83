"""Runs the jobs that handlers ask for, beside the write path."""
