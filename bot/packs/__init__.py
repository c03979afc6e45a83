"""Packs: TOML files of enemies, gear and house rules that a GM sends and gets back."""
