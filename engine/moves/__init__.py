"""How the table takes a move in every system: declared, guessed, or told in the GM's post."""
