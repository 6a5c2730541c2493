"""The first process of a pod's namespaces. It starts the pod's sandboxes, and they end with it.

It runs as a script, with the standard library alone. Its standard input is a socket that only the
agent holds, so it exits however the agent ends, and the kernel then kills its whole PID namespace.

    agent to pause              pause to agent
                                "ready", with /proc, the scratch folder, the wire, the door and
                                a pipe that ends when this process does; or why it has failed
    "socket"                    "socket", with a TCP socket of the pod's network
    "signal PID NUMBER"
    "run", with a file that
    holds a command line, and
    its descriptors from 0 up
"""

import ctypes
import fcntl
import json
import os
import resource
import signal
import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SCRATCH_BYTES = 1 << 30
SCRATCH_FILES = 100_000
MAX_TASKS = 4096
MAX_DESCRIPTORS = 250  # in one message; Linux takes 253
DOOR = 65535  # the port on which the agent takes the pod's outgoing connections
READY, SOCKET, SIGNAL, RUN = b"ready", b"socket", b"signal", b"run"

_SCRATCH = "/sys"  # it exists everywhere, and hides no program
_MTU = 16_000
_SETTINGS = {
    "ipv4/ip_unprivileged_port_start": "0",
    # Windows that fit the wire's queue, which Linux may hold to 208 KiB.
    "ipv4/tcp_rmem": "4096 131072 131072",
}

_NEW_MOUNTS, _NEW_USERS, _NEW_PIDS, _NEW_NETWORK = 0x20000, 0x10000000, 0x20000000, 0x40000000
_NO_SUID_OR_DEVICES, _NO_EXEC, _PRIVATE = 0x6, 0x8, 0x40000
_MOUNT_SETATTR, _AT_FDCWD, _AT_RECURSIVE, _READ_ONLY = 442, -100, 0x8000, 0x1
_SOL_PACKET, _PACKET_VNET_HDR, _ETH_P_IP = 263, 15, 0x0800
_NEW_LINK, _NEW_ADDRESS, _NEW_ROUTE = 16, 20, 24
_ACKNOWLEDGED, _CREATE = 0x5, 0x400
_UP, _NO_ARP = 0x1, 0x80
_IFLA_IFNAME, _IFLA_MTU, _IFLA_LINKINFO, _IFLA_GSO_MAX_SIZE = 3, 4, 18, 41


def main(address: str) -> None:
    agent = socket.socket(fileno=0)
    try:
        _enter_namespaces()
        handed = [*_mount(), *_connect(address), os.pipe()[0]]
    except _Failed as failed:
        agent.send(str(failed).encode())
        return
    socket.send_fds(agent, [READY], handed)
    for each in handed:
        os.close(each)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # the user's own limit is lower
        resource.setrlimit(resource.RLIMIT_NPROC, (MAX_TASKS, MAX_TASKS))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # bubblewrap itself reports each exit
    _serve(agent)


def _serve(agent: socket.socket) -> None:
    while True:
        request, descriptors, _, _ = socket.recv_fds(agent, 64, MAX_DESCRIPTORS)
        if request == SOCKET:
            with socket.socket() as new:
                socket.send_fds(agent, [SOCKET], [new.fileno()])
        elif request.startswith(SIGNAL):
            with suppress(ProcessLookupError):
                os.kill(*map(int, request.split()[1:]))
        elif request == RUN:
            _run(descriptors)
        else:
            return


def _run(descriptors: list[int]) -> None:
    # Out of the way of the numbers that they are to get.
    command, *given = moved = [
        fcntl.fcntl(each, fcntl.F_DUPFD_CLOEXEC, 2 * MAX_DESCRIPTORS) for each in descriptors
    ]
    for each in descriptors:
        os.close(each)
    argv = json.loads(os.pread(command, os.fstat(command).st_size, 0))
    actions = [(os.POSIX_SPAWN_DUP2, each, number) for number, each in enumerate(given)]
    try:
        os.posix_spawn(argv[0], argv, {}, file_actions=actions, setsigdef=signal.valid_signals())
    except OSError as error:
        os.write(given[2], f"bwrap: {error.strerror}\n".encode())
    for each in moved:
        os.close(each)


class _Failed(Exception):
    pass


@contextmanager
def _step(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _Failed(f"cannot {what}: {error.strerror}") from error


def _call(function: str, *arguments: bytes | int) -> None:
    words = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*words) < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _enter_namespaces() -> None:
    """Returns in a child, since only a child can enter a PID namespace."""
    user, group = os.geteuid(), os.getegid()
    with _step("make a user namespace"):
        _call("unshare", _NEW_USERS)
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"0 {user} 1")
        Path("/proc/self/gid_map").write_text(f"0 {group} 1")
        _call("unshare", _NEW_MOUNTS | _NEW_PIDS | _NEW_NETWORK)
    if child := os.fork():
        os.close(0)
        os.waitpid(child, 0)
        sys.exit()


def _mount() -> list[int]:
    """From here on, nothing that a mount point or a link leads to on this machine can change."""
    with _step("make this machine's files read-only, which takes Linux 5.12"):
        change = struct.pack("QQQQ", _READ_ONLY, 0, _PRIVATE, 0)
        _call("syscall", _MOUNT_SETATTR, _AT_FDCWD, b"/", _AT_RECURSIVE, change, len(change))
    with _step("mount /proc"):
        _call("mount", b"proc", b"/proc", b"proc", _NO_SUID_OR_DEVICES | _NO_EXEC, b"")
    with _step("mount a folder for volumes"):
        options = f"size={SCRATCH_BYTES},nr_inodes={SCRATCH_FILES},mode=0700".encode()
        _call("mount", b"tmpfs", _SCRATCH.encode(), b"tmpfs", _NO_SUID_OR_DEVICES, options)
    return [os.open(path, os.O_DIRECTORY) for path in ("/proc", _SCRATCH)]


def _connect(address: str) -> list[int]:
    """Gives eth0 the pod's address and the only route. Its far end, the wire, is the agent's."""
    with _step("make a network with a veth device"):
        kind = _attribute(_IFLA_LINKINFO, _attribute(1, b"veth"))
        _ask(_NEW_LINK, _link("eth0", 0) + kind, _CREATE)
        sizes = _number(_IFLA_MTU, _MTU) + _number(_IFLA_GSO_MAX_SIZE, _MTU)
        _ask(_NEW_LINK, _link("lo", _UP))
        for name in ("veth0", "eth0"):
            _ask(_NEW_LINK, _link(name, _UP | _NO_ARP) + sizes)
        index = socket.if_nametoindex("eth0")
        local = _attribute(2, socket.inet_aton(address))
        _ask(_NEW_ADDRESS, struct.pack("BBBBI", socket.AF_INET, 32, 0, 0, index) + local, _CREATE)
        # In the main table, static, straight onto the link, unicast.
        default = struct.pack("8BI", socket.AF_INET, 0, 0, 0, 254, 4, 253, 1, 0)
        _ask(_NEW_ROUTE, default + _number(4, index), _CREATE)
        for name, value in _SETTINGS.items():
            Path("/proc/sys/net", name).write_text(value)
        wire = socket.socket(socket.AF_PACKET, socket.SOCK_RAW)
        wire.setsockopt(_SOL_PACKET, _PACKET_VNET_HDR, 1)
        wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 << 20)
        wire.bind(("veth0", _ETH_P_IP))
        return [wire.detach(), socket.create_server((address, DOOR), backlog=1024).detach()]


def _ask(kind: int, body: bytes, flags: int = 0) -> None:
    """One request to the kernel's routing service, as `ip` makes them."""
    with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, socket.NETLINK_ROUTE) as kernel:
        kernel.send(struct.pack("IHHII", 16 + len(body), kind, _ACKNOWLEDGED | flags, 0, 0) + body)
        if code := -struct.unpack_from("i", kernel.recv(4096), 16)[0]:
            raise OSError(code, os.strerror(code))


def _link(name: str, flags: int) -> bytes:
    named = _attribute(_IFLA_IFNAME, f"{name}\0".encode())
    return struct.pack("BHiII", 0, 0, 0, flags, flags) + named


def _number(kind: int, value: int) -> bytes:
    return _attribute(kind, struct.pack("I", value))


def _attribute(kind: int, value: bytes) -> bytes:
    return struct.pack("HH", 4 + len(value), kind) + value + bytes(-len(value) % 4)


if __name__ == "__main__":
    with suppress(ConnectionError):  # the agent has gone
        main(sys.argv[1])
