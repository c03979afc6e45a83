"""Runs the benchmarks, or those that are named, and prints a Markdown table. A missed target fails."""

import asyncio
import gc
import os
import platform
import sys

from benchmarks import costs, deadlines, heavy, reading, speed, throughput

BENCHMARKS = {
    "speed": speed.measure,
    "throughput": throughput.measure,
    "export": heavy.measure_export,
    "heavy": heavy.measure_loads,
    "costs": costs.measure,
    "deadlines": deadlines.measure,
    "reading": reading.measure,
}


def main(names: list[str]) -> int | str:
    if unknown := set(names) - set(BENCHMARKS):
        return f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}."
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Measure | Result | Target | |\n| --- | --- | --- | --- |", flush=True)
    missed = False
    # A full collection over the server's thousands of chats would be timed as the bot's delay.
    gc.set_threshold(700, 10, 10**9)
    for name in names or BENCHMARKS:
        for figure in asyncio.run(BENCHMARKS[name]()):
            print(figure, flush=True)
            missed |= figure.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
