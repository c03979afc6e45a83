"""Updates from Telegram, by polling or by webhook, as the values that handlers take."""
