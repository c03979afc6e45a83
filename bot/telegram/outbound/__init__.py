"""Messages from the outbox to Telegram, in order and within its limits."""
