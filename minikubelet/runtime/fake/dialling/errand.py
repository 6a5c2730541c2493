"""Where a handler dials, and the kubelet's words for what goes wrong."""

from msgspec import Struct

from minikubelet.model.container import Handler, NetworkAction, Probe
from minikubelet.runtime.protocol import Outcome

_HOOK_SECONDS = 120  # a kubelet would wait for ever, or for the grace period


class Errand(Struct, frozen=True):
    handler: Handler
    action: NetworkAction
    host: str
    address: str  # empty unless `host` is the pod itself
    port: int
    is_hook: bool

    @property
    def seconds(self) -> int:
        return self.handler.timeout_seconds if isinstance(self.handler, Probe) else _HOOK_SECONDS

    @property
    def authority(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def target(self) -> str:
        return "/" + self.action.path.removeprefix("/")

    @property
    def url(self) -> str:
        return f"{self.action.scheme.lower()}://{self.authority}{self.target}"

    def refused(self) -> Outcome:
        return self.failed(f"dial tcp {self.authority}: connect: connection refused")

    def failed(self, cause: str, *, settled: bool = True) -> Outcome:
        if self.handler.grpc:
            where = f'failed to connect service "{self.authority}" within {self.seconds}s'
            cause = f"timeout: {where}: context deadline exceeded"
        elif self.handler.http_get:
            cause = f'Get "{self.url}": {cause}'
        return Outcome(ok=False, output=cause, settled=settled)
