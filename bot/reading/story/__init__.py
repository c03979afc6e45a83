"""Reads the star post of a GM, once for all enemies. docs/star-posts.md follows a post through it."""
