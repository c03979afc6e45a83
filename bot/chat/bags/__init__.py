"""Things in the chat: their names, typed lists of them, and the offer of loot."""
