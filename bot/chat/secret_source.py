"""Where dice secrets and game ids come from."""

import secrets
from collections.abc import Mapping, Sequence


class SecretSource:
    """Only the rehearsal table's subclass has loaded dice."""

    loaded: Mapping[str, Sequence[int]] = {}

    def secret(self) -> str:
        return secrets.token_hex(16)

    def spend(self, used: Mapping[str, int]) -> None:
        pass
