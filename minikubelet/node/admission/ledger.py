"""What admission charges, pod by pod and in total. Admission reads only the totals."""

from collections import Counter
from collections.abc import Container, Mapping
from typing import Protocol

from minikubelet.model.quantity import Amounts
from minikubelet.rules.requests import Charge, larger


class Charges(Protocol):
    """The ledger, as all but its bookkeeper see it."""

    @property
    def charges(self) -> Mapping[str, Charge]: ...

    @property
    def used(self) -> Mapping[str, int]: ...

    @property
    def ports(self) -> Mapping[tuple[str, int], Container[str]]: ...

    def claimed(self, but: str) -> Mapping[str, int]: ...


class Ledger:
    def __init__(self) -> None:
        self.charges: dict[str, Charge] = {}
        self.used: Amounts = {}
        self.ports: dict[tuple[str, int], Counter[str]] = {}
        self.unpublished: dict[str, Charge] = {}  # what the API may still show a pod to hold

    def hold(self, uid: str, charge: Charge) -> None:
        self.release(uid)
        self.charges[uid] = charge
        self._post(charge, 1)

    def release(self, uid: str) -> None:
        if charge := self.charges.pop(uid, None):
            self._post(charge, -1)

    def gave_up(self, uid: str, held: Charge) -> None:
        """The pod holds less than `held` now, and the API has yet to say so."""
        earlier = self.unpublished.get(uid, held)
        self.unpublished[uid] = Charge(larger(earlier.amounts, held.amounts), held.ports)

    def claimed(self, but: str) -> Mapping[str, int]:
        """What is used, and what the next agent would charge others besides, after a crash now."""
        claimed = Counter(self.used)
        for uid, shown in self.unpublished.items():
            if uid != but:
                held = self.charges.get(uid)
                claimed.update(Counter(shown.amounts) - Counter(held.amounts if held else {}))
        return claimed

    def _post(self, charge: Charge, sign: int) -> None:
        for resource, n in charge.amounts.items():
            if total := self.used.get(resource, 0) + sign * n:
                self.used[resource] = total
            else:
                self.used.pop(resource, None)
        for port in charge.ports:
            key = port.protocol, port.port
            if taken := self.ports.pop(key, Counter()) + Counter({port.address: sign}):
                self.ports[key] = taken
