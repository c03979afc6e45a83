"""The dice language of `/r`, `/odds`, amounts, manoeuvres and packs. docs/ru/dice.md describes it."""
