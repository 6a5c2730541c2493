"""Opening a port."""

from minikubelet.model.connections import LOOPBACK, Acceptor, Failure, is_address
from minikubelet.shell.network.descriptors import Listening
from minikubelet.shell.state import Shell

_PRIVILEGED = 1024


def listen(
    shell: Shell, host: str, port: int, acceptor: Acceptor, protocol: str = "TCP"
) -> Listening | str:
    """Or else BusyBox's complaint. An empty host is every address."""
    uplink, machine = shell.machine.uplink(), shell.machine
    own = dict.fromkeys((machine.hostname, machine.full_name), next(iter(machine.addresses), ""))
    address = ({"localhost": LOOPBACK} | own).get(host, host)
    if address and not is_address(address):
        return f"bad address '{host}'"
    is_allowed = uplink.low_ports or "NET_BIND_SERVICE" in shell.files.user.capabilities
    if 0 < port < _PRIVILEGED and not is_allowed:
        return "bind: Permission denied"
    shell.session.timely = True
    listener = uplink.sockets.listen(port, acceptor, address, protocol)
    return f"bind: {listener.errno.value}" if isinstance(listener, Failure) else Listening(listener)
