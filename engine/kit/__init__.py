"""What the rule systems share."""
