"""The agent's hold on one pod's namespaces, through the `pause` process inside them."""

from __future__ import annotations

import asyncio
import json
import os
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress

from minikubelet.programs import pause
from minikubelet.programs.descriptors import closing, readable
from minikubelet.programs.folder import Folder
from minikubelet.programs.machine import SandboxError

_ENDED = "the pod's pause process has ended"


class Namespaces:
    def __init__(self, control: socket.socket, handed: Sequence[int], held: ExitStack) -> None:
        proc, scratch, wire, door, self._lifeline = handed
        held.callback(os.close, self._lifeline)
        self.proc = held.enter_context(Folder(proc))
        self.scratch = held.enter_context(Folder(scratch))  # in memory, and gone with the pod
        self.wire = held.enter_context(socket.socket(fileno=wire))
        self.door = held.enter_context(socket.socket(fileno=door))
        self._control = control
        self._turn = asyncio.Lock()

    async def watch(self) -> None:
        """Raises SandboxError if they end."""
        await readable(self._lifeline)
        raise SandboxError(_ENDED)

    @contextmanager
    def file(self, content: bytes) -> Iterator[int]:
        """One that has no name, to hand to a command."""
        flags = os.O_TMPFILE | os.O_RDWR
        with closing(os.open(".", flags, 0o600, dir_fd=self.scratch.descriptor)) as descriptor:
            os.pwrite(descriptor, content, 0)
            yield descriptor

    def run(self, argv: Sequence[str], descriptors: Sequence[int]) -> None:
        """Start a command with no variables, and these as its descriptors from 0 up."""
        if len(descriptors) >= pause.MAX_DESCRIPTORS:
            raise SandboxError("the container has too many volume mounts")
        with self.file(json.dumps(argv).encode()) as command:
            socket.send_fds(self._control, [pause.RUN], [command, *descriptors])

    def signal(self, pid: int, number: int) -> None:
        with suppress(OSError):  # they have ended, and so has the process
            self._control.send(b"%b %d %d" % (pause.SIGNAL, pid, number))

    async def new_socket(self) -> socket.socket:
        """For TCP, in the pod's network. Raises OSError."""
        async with self._turn:
            # If the caller is cancelled here, the next takes its answer: any socket will do.
            self._control.send(pause.SOCKET)
            _, handed = await _receive(self._control)
        if not handed:
            raise ConnectionRefusedError(_ENDED)
        inside = socket.socket(fileno=handed[0])
        inside.setblocking(False)
        return inside


@asynccontextmanager
async def namespaces(address: str) -> AsyncIterator[Namespaces]:
    """Every process inside has ended by the time this is left. Raises SandboxError."""
    control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    control.setblocking(False)
    with theirs:
        process = _start_pause(address, theirs)
    try:
        with control, ExitStack() as held:
            said, handed = await _receive(control)
            if said != pause.READY:
                raise SandboxError(said.decode() or _ENDED)
            yield Namespaces(control, handed, held)
    finally:
        await asyncio.to_thread(process.wait)


def _start_pause(address: str, control: socket.socket) -> subprocess.Popen[bytes]:
    # Some builds of Python find their own library by this variable.
    env = {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"}
    return subprocess.Popen(
        [sys.executable, "-I", "-S", pause.__file__, address],
        stdin=control.fileno(),
        stdout=subprocess.DEVNULL,
        env=env,
        cwd="/",
        start_new_session=True,  # Ctrl-C is the agent's to handle
    )


async def _receive(control: socket.socket) -> tuple[bytes, list[int]]:
    await readable(control.fileno())
    said, handed, _, _ = socket.recv_fds(control, 1024, pause.MAX_DESCRIPTORS)
    for each in handed:
        os.set_inheritable(each, False)
    return said, handed
