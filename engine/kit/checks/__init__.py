"""Checks that the GM calls for."""
