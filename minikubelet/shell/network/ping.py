"""ping, in BusyBox's words."""

import math
from functools import partial
from ipaddress import ip_address

from minikubelet.shell.network import dialling
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import integer, listed_options, refusal
from minikubelet.shell.state import Shell

_ROUND_TRIP = "0.050"  # milliseconds


def ping(shell: Shell, args: list[str]) -> Steps[int]:
    found, operands = listed_options("ping", args, "4nqc:W:w:i:")
    flags, is_busybox = dict(found), dialling.is_busybox(shell)
    if len(operands) != 1 or (integer(flags.get("c", "1")) or 0) < 1:
        raise refusal("ping", args)
    host = operands[0]
    try:
        address = (yield from dialling.resolve(shell, host)).addresses[0]
    except Unreached as failure:
        cause = f"bad address '{host}'" if is_busybox else f"{host}: {failure}"
        return shell.complain(f"ping: {cause}", 1 if is_busybox else 2)
    shell.write(f"PING {host} ({address}): 56 data bytes\n")
    if is_busybox and "NET_RAW" not in shell.files.user.capabilities:
        return shell.complain("ping: permission denied (are you root?)")
    sent, received = yield from _send(shell, address, flags)
    loss = 100 * (sent - received) // sent
    shell.write(f"\n--- {host} ping statistics ---\n")
    shell.write(f"{sent} packets transmitted, {received} packets received, {loss}% packet loss\n")
    if received:
        shell.write(f"round-trip min/avg/max = {'/'.join([_ROUND_TRIP] * 3)} ms\n")
    return int(not received)


def _send(shell: Shell, address: str, flags: dict[str, str]) -> Steps[tuple[int, int]]:
    """How many packets were sent, and how many came back."""
    session, sockets = shell.session, shell.machine.uplink().sockets
    count, interval = int(flags.get("c", 0)) or math.inf, dialling.seconds(flags.get("i"), 1.0)
    deadline = session.after(dialling.seconds(flags.get("w")))
    is_own = ip_address(address).is_loopback or address in shell.machine.addresses
    sent = received = 0
    while True:
        try:
            answer = yield from dialling.ask(shell, partial(sockets.ping, address), 0.0)
        except Unreached:
            pass
        else:
            dialling.presume(shell, "connection", answer.guess)
            received += 1
            if "q" not in flags:
                reply = f"seq={sent} ttl={64 if is_own else 63} time={_ROUND_TRIP} ms"
                shell.write(f"64 bytes from {address}: {reply}\n")
        sent += 1
        if sent >= count and received:
            return sent, received
        wait = interval if sent < count else dialling.seconds(flags.get("W"), 10.0)
        yield from shell.process.sleep_until(min(session.after(wait), deadline))
        yield from shell.pace()
        if sent >= count or session.now() >= deadline:
            return sent, received
