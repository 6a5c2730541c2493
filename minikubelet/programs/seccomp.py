"""Closes the ways out that no namespace covers: sockets to a hypervisor, and the user's keys."""

import errno
import socket
import struct
from typing import NamedTuple


class _Calls(NamedTuple):
    architecture: int
    socket: int
    keys: tuple[int, ...]  # add_key, request_key and keyctl


MACHINES = {
    "x86_64": _Calls(0xC000003E, 41, (248, 249, 250)),
    "aarch64": _Calls(0xC00000B7, 198, (217, 218, 219)),
}
_IO_URING_SETUP = 425  # a ring can make sockets too
_OTHER_ABI = 0x40000000
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT = 0, 4, 16
_ALLOW, _DENY = (_RETURN, 0, 0, 0x7FFF0000), (_RETURN, 0, 0, 0x00050000 | errno.EPERM)


def program(machine: str) -> bytes:
    """In classic BPF: an operation, how many steps to skip if true and if false, an operand."""
    calls = MACHINES[machine]
    steps = [(_LOAD, 0, 0, _ARCHITECTURE), (_IF_EQUAL, 1, 0, calls.architecture), _DENY]
    steps += [(_LOAD, 0, 0, _NUMBER), (_IF_AT_LEAST, 0, 1, _OTHER_ABI), _DENY]
    for number in (*calls.keys, _IO_URING_SETUP):
        steps += [(_IF_EQUAL, 0, 1, number), _DENY]
    steps += [(_IF_EQUAL, 1, 0, calls.socket), _ALLOW, (_LOAD, 0, 0, _FIRST_ARGUMENT)]
    for family in (socket.AF_UNIX, socket.AF_INET, socket.AF_INET6, socket.AF_NETLINK):
        steps += [(_IF_EQUAL, 0, 1, family), _ALLOW]
    return b"".join(struct.pack("HBBI", *step) for step in (*steps, _DENY))
