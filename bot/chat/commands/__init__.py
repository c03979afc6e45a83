"""The chat commands, a module for each subject. `registry` lists them all."""
