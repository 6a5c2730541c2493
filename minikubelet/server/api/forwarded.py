"""One connection of `kubectl port-forward`, to a pod's loopback in the simulated network."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial

from minikubelet import relay
from minikubelet.model.connections import Failure, Stream
from minikubelet.model.pod import Pod
from minikubelet.server.api.served import ServedNode


class Forwarded:
    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._readable, self._writable = asyncio.Event(), asyncio.Event()
        stream.ready = self._stir

    @classmethod
    async def open(cls, node: ServedNode, pod: Pod, port: int) -> "Forwarded | str":
        """Or else the message for the client's error stream."""
        if not node.inspection.record(pod).sandbox_ready:
            return f"{pod.full_name} is not running"
        found = await relay.outcome(partial(node.streams.forward, pod.uid, port))
        if not isinstance(found, Failure):
            return cls(found)
        cause = f"dial tcp4 127.0.0.1:{port}: connect: {found.errno.value.lower()} ({found.why})"
        return f"error forwarding port {port} to pod {pod.full_name}, uid {pod.uid}: {cause}"

    async def feed(self, data: bytes, *, fin: bool) -> None:
        """Waits while the pod does not read."""
        while data := data[self._stream.write(data) :]:
            await self._writable.wait()
            self._writable.clear()
        if fin:
            self._stream.close_write()
        await asyncio.sleep(0)  # an answer goes out before the client's goodbye is read

    async def drain(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        """Passes on what the pod writes until it ends, and then closes the connection."""
        with closing(self):
            while (data := self._stream.read()) != b"":
                if data:
                    await send(data)
                else:
                    await self._readable.wait()
                    self._readable.clear()

    def close(self) -> None:
        self._stream.close()
        self._stir()

    def _stir(self) -> None:
        self._readable.set()
        self._writable.set()
