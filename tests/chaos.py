"""`python -m tests.chaos`: the full chaos run of tests/e2e/chaos."""

import sys

from tests.e2e.chaos.run import main

if __name__ == "__main__":
    sys.exit(main())
