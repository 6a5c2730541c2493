"""nc, with the options of both BusyBox's and OpenBSD's, and telnet."""

import math
import re
from collections import deque
from functools import partial

from minikubelet.model.connections import Call, Errno
from minikubelet.shell import commands, evaluator
from minikubelet.shell.descriptors import NULL, Descriptor
from minikubelet.shell.network import dialling, listening
from minikubelet.shell.network.descriptors import Connection
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.state import Shell

_EXECUTE = re.compile("-[lkvn]*e")
_MOST_PORTS = 1024  # in one scan


def nc(shell: Shell, args: list[str]) -> Steps[int]:
    cut = next((index for index, word in enumerate(args) if _EXECUTE.fullmatch(word)), len(args))
    program = args[cut + 1 :]  # all that follows -e
    found, operands = listed_options("nc", args[: cut + 1], "lkuzvnN4dep:w:q:s:")
    flags = dict(found)
    if "l" in flags:
        again = "k" in flags or (program and found.count(("l", "")) > 1)
        return (yield from _serve(shell, flags, operands, program, again=bool(again)))
    if len(operands) < 2:
        raise refusal("nc", args)
    ports: list[int] = []
    for word in operands[1:]:
        low, dash, high = word.partition("-")
        first, last = dialling.port_number(low), dialling.port_number(high if dash else low)
        if not first or not last:
            return shell.complain(f"nc: bad port '{word}'")
        ports += range(first, last + 1)
        if len(ports) > _MOST_PORTS:
            raise refusal("nc", args)
    status = 1
    for port in ports:
        status &= yield from _call(shell, flags, operands[0], port, program)
    return status


netcat = nc


def telnet(shell: Shell, args: list[str]) -> Steps[int]:
    host, *rest = listed_options("telnet", args, "")[1] or [""]
    if not host or not (port := dialling.port_number(rest[0] if rest else "23")):
        raise refusal("telnet", args)
    try:
        address = (yield from dialling.resolve(shell, host)).addresses[0]
        with (yield from dialling.connect(shell, address, port)) as connection:
            shell.write(f"Connected to {host}\n")
            hung_up = yield from _talk(shell, connection, linger=0.0)
    except Unreached as failure:
        cause = f"bad address '{host}'" if failure.is_of_name else dialling.remote_host(address)
        return shell.complain(f"telnet: {cause}" + f": {failure}" * (not failure.is_of_name))
    if hung_up:
        shell.write("Connection closed by foreign host\n")
    return int(hung_up)


def _call(
    shell: Shell, flags: dict[str, str], host: str, port: int, program: list[str]
) -> Steps[int]:
    limit, protocol = dialling.seconds(flags.get("w")), "UDP" if "u" in flags else "TCP"
    try:
        address = (yield from dialling.resolve(shell, host)).addresses[0]
        with (yield from dialling.connect(shell, address, port, limit, protocol)) as connection:
            if "v" in flags:
                shell.complain(_opened(shell, host, address, port, protocol))
            if "z" not in flags:
                yield from _converse(shell, connection, flags, program)
    except Unreached as failure:
        if failure.is_of_name:
            return shell.complain(f"nc: bad address '{host}'")
        if protocol == "UDP" and ("z" not in flags or failure.errno is not Errno.REFUSED):
            return 0  # it cannot tell that a datagram was lost
        if "v" in flags:
            cause = Errno.TIMED_OUT.value if failure.expired else failure
            shell.complain(f"nc: {host} ({dialling.endpoint(address, port)}): {cause}")
        elif "z" not in flags and not _is_openbsd(shell):
            refusal = f"{dialling.remote_host(address)}: {failure}"
            shell.complain(f"nc: {'timed out' if failure.expired else refusal}")
        return 1
    return 0


def _serve(
    shell: Shell, flags: dict[str, str], operands: list[str], program: list[str], *, again: bool
) -> Steps[int]:
    *hosts, word = [*operands, flags["p"]] if "p" in flags else operands or ["0"]
    if (port := dialling.port_number(word)) is None:
        return shell.complain(f"nc: bad port '{word}'")
    session, process = shell.session, shell.process
    accepted: deque[Connection] = deque()

    def accept(call: Call) -> None:
        if not again:
            socket.close()
        accepted.append(Connection(call.accept(), session))
        process.wake()

    host, protocol = flags.get("s", hosts[0] if hosts else ""), "UDP" if "u" in flags else "TCP"
    if isinstance(opened := listening.listen(shell, host, port, accept, protocol), str):
        return shell.complain(f"nc: {opened}")
    deadline = session.after(math.inf if again else dialling.seconds(flags.get("w")))
    try:
        with opened as socket:
            while True:
                while not accepted:
                    if session.now() >= deadline:
                        return shell.complain("nc: timed out")
                    yield from process.pause(deadline)
                with accepted.popleft() as connection:
                    if again and program:
                        shell.fork(partial(_execute, program), {0: connection, 1: connection})
                        continue
                    status = yield from _converse(shell, connection, flags, program)
                if not again:
                    return status
    finally:
        for each in accepted:
            each.close()


def _converse(
    shell: Shell, connection: Connection, flags: dict[str, str], program: list[str]
) -> Steps[int]:
    if program:
        child = shell.fork(partial(_execute, program), {0: connection, 1: connection})
        return (yield from commands.await_child(shell, child))
    linger = dialling.seconds(flags.get("q", flags.get("w")))
    source = NULL if "d" in flags else None
    yield from _talk(shell, connection, source, linger, half_close=not flags.keys() & "ud")
    return 0


def _execute(argv: list[str], shell: Shell) -> Steps[int]:
    return evaluator.live(shell, commands.become(shell, argv))


def _talk(
    shell: Shell,
    connection: Connection,
    source: Descriptor | None = None,
    linger: float = math.inf,
    *,
    half_close: bool = False,
) -> Steps[bool]:
    """Until the other end hangs up, which gives True, or `linger` seconds after the input's end."""
    session, wake, deadline = shell.session, shell.process.wake, math.inf
    reading: Descriptor | None = source or shell.fds.get(0, NULL)
    while not connection.unknown:
        sent = reading.read(wake, line=False) if reading and not connection.is_full(wake) else None
        if sent and not connection.stream.broken:
            connection.write(sent)
            session.spend(len(sent) // 1024)
        elif sent == "":
            reading, deadline = None, session.after(linger)
            if half_close:
                connection.stream.close_write()
        if (received := connection.read(wake, line=False)) == "":
            break
        if received and not connection.unknown:
            shell.write(received)
        if sent or received:
            yield from shell.pace()
        elif session.now() >= deadline:
            return False
        else:
            yield from dialling.await_peer(shell, connection.stream, deadline, hold=False)
    if connection.unknown:
        dialling.presume(shell, "connection", connection.stream.guess)
        shell.fds.get(1, NULL).taint()
    return not connection.unknown


def _opened(shell: Shell, host: str, address: str, port: int, protocol: str) -> str:
    if _is_openbsd(shell):
        return f"Connection to {host} ({address}) {port} port [{protocol.lower()}/*] succeeded!"
    return f"{host} ({dialling.endpoint(address, port)}) open"


def _is_openbsd(shell: Shell) -> bool:
    return not dialling.is_busybox(shell) or bool(shell.machine.has_program("netcat"))
