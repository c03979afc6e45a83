"""The store on Redis, which any number of bot processes may share."""
