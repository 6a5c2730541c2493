"""The commands of agnhost that end by themselves. Its servers are workloads of their own."""

import math

import durationpy

from minikubelet.model.connections import Errno
from minikubelet.shell.network import dialling
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.state import Shell

_VERDICTS = {Errno.REFUSED: "REFUSED", Errno.TIMED_OUT: "TIMEOUT"}


def agnhost(shell: Shell, args: list[str]) -> Steps[int]:
    if args[:1] == ["entrypoint-tester"]:
        shell.write(f"[{' '.join([shell.name, *args])}]\n")
        return 0
    found, operands = listed_options("agnhost", args, "t:p:", timeout="t", protocol="p")
    flags = dict(found)
    protocol = flags.get("p", "tcp").upper()
    if len(operands) != 2 or operands[0] != "connect" or protocol not in ("TCP", "UDP"):
        raise refusal("agnhost", args)
    try:
        limit = durationpy.from_str(flags.get("t", "0s")).total_seconds() or math.inf
    except (ValueError, OverflowError):
        raise refusal("agnhost", args) from None
    host, colon, word = operands[1].rpartition(":")
    if not colon or (port := dialling.port_number(word)) is None:
        return shell.complain(f"UNKNOWN: address {operands[1]}: missing port in address")
    try:
        (yield from dialling.dial(shell, host.strip("[]"), port, limit, protocol)).close()
    except Unreached as failure:
        if failure.is_of_name:
            return shell.complain(f"DNS: lookup {host}: no such host")
        other = f"OTHER: dial tcp {operands[1]}: connect: {str(failure).lower()}"
        return shell.complain("TIMEOUT" if failure.expired else _VERDICTS.get(failure.errno, other))
    return 0
