"""netstat, for the ports that the pod listens on."""

from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.state import Shell

_ROW = "{:5} {:>6} {:>6} {:23} {:23} {:12}\n"


def netstat(shell: Shell, args: list[str]) -> Steps[int]:
    found, operands = listed_options("netstat", args, "latunp")
    flags, sockets = dict(found).keys(), shell.machine.uplink().sockets
    if operands or not flags & "la" or not sockets.knows_its_ports():
        raise refusal("netstat", args)
    which = "servers and established" if "a" in flags else "only servers"
    shell.write(f"Active Internet connections ({which})\n")
    shell.write(
        _ROW.format("Proto", "Recv-Q", "Send-Q", "Local Address", "Foreign Address", "State")
    )
    for protocol, address, port in sorted(sockets.listening()):
        if protocol[0].lower() in flags or not flags & "tu":
            local, foreign = f"{address or '::'}:{port}", "0.0.0.0:*" if address else ":::*"
            state = "LISTEN" if protocol == "TCP" else ""
            shell.write(_ROW.format(protocol.lower(), 0, 0, local, foreign, state))
            yield from shell.pace()
    return 0
