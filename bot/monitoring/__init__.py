"""What a host can see of the running bot."""
