"""Effects that last for some rounds, and the things and named moves that lay them, wound and heal."""
