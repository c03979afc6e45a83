"""Reads the use of a thing from the bag or of a named move, before the rest of the post is read."""
