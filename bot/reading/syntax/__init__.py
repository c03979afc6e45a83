"""Stage 3: clauses, and who acts in each."""
