"""Stage 5: trained models that weigh what the rules could not settle."""
