"""Stage 4: clauses as orders."""
