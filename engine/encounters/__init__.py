"""Prepared fights: a library entry with enemies and, on a map, its field and who stands where."""
