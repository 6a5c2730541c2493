"""Which command line is which built-in server."""

from collections.abc import Sequence

from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.workloads.servers import agnhost, flags
from minikubelet.runtime.fake.workloads.servers.http_echo import HttpEcho
from minikubelet.runtime.fake.workloads.servers.netexec import Netexec
from minikubelet.runtime.fake.workloads.servers.server import Server
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.workload import Housing

_AGNHOST: dict[str, type[Server]] = {
    "liveness": agnhost.Liveness,
    "netexec": Netexec,
    "pause": agnhost.Pause,
    "serve-hostname": agnhost.ServeHostname,
    "test-webserver": agnhost.TestWebserver,
}


def find(
    container: Housing, sandbox: Sandbox, config: ContainerConfig, argv: Sequence[str]
) -> Server | None:
    """None for a command or a flag that is not modelled."""
    kind: type[Server] | None = HttpEcho
    args = argv[1:]
    if not argv[0].endswith("http-echo"):
        command, *args = args or ("",)
        if command == "entrypoint-tester":
            return agnhost.EntrypointTester(container, sandbox, config, {})
        kind = _AGNHOST.get(command)
    if not kind or (given := flags.parse(args, kind.FLAGS)) is None:
        return None
    return kind(container, sandbox, config, given)
