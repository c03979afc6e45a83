"""Updates that are in hand together go through each stage of their handling together."""

import asyncio


async def in_step() -> None:
    """The same code then runs many times in a row, while it is still in the processor's cache."""
    await asyncio.sleep(0)
