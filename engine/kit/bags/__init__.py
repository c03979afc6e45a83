"""What characters and the party carry, and what the fallen leave."""
