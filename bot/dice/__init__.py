"""Dice for the chat: reading a formula, wording its odds, and summing up a table's luck."""
