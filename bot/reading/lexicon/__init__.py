"""Stage 2: what single words, phrases and names mean."""
