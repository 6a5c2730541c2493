"""What admission charges, pod by pod and in total. Admission reads only the totals."""

from collections import Counter
from collections.abc import Container, Mapping
from typing import Protocol

from minikubelet.model.quantity import Amounts
from minikubelet.rules.requests import Charge


class Charges(Protocol):
    """The ledger, as all but its bookkeeper see it."""

    @property
    def charges(self) -> Mapping[str, Charge]: ...

    @property
    def used(self) -> Mapping[str, int]: ...

    @property
    def ports(self) -> Mapping[tuple[str, int], Container[str]]: ...


class Ledger:
    def __init__(self) -> None:
        self.charges: dict[str, Charge] = {}
        self.used: Amounts = {}
        self.ports: dict[tuple[str, int], Counter[str]] = {}

    def hold(self, uid: str, charge: Charge) -> None:
        self.release(uid)
        self.charges[uid] = charge
        self._post(charge, 1)

    def release(self, uid: str) -> bool:
        charge = self.charges.pop(uid, None)
        if charge is not None:
            self._post(charge, -1)
        return charge is not None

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
