"""What the built-in servers share: their ports, their log and their end."""

import math
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import ClassVar

from minikubelet.model import http
from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.connections import Call, Failure, Stream
from minikubelet.runtime import streams
from minikubelet.runtime.fake import identity
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.workloads.simulated import Simulated
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.workload import TERMINATED, Fate, Housing

NOT_FOUND = http.Reply("404 page not found\n", 404)
_UNHANDLED_SIGNAL = 2  # a Go program's exit code, where as PID 1 it cannot die of the signal


class Server(Simulated):
    FLAGS: ClassVar[Mapping[str, str]] = {}  # with their defaults

    def __init__(
        self, container: Housing, sandbox: Sandbox, config: ContainerConfig, flags: dict[str, str]
    ) -> None:
        super().__init__(container, sandbox, config, opaque=False)
        self.flags = flags
        self.hostname = identity.hostname(sandbox.pod)
        self._held: list[Cancellable] = []  # listeners and timers
        self._streams: list[Stream] = []

    def serve(self) -> None:
        """Open its ports, if it has any."""

    def stop_time(self) -> float:
        return 0.0

    def stop_code(self) -> int:
        is_init = identity.is_pid_one(self.sandbox.pod, self.config.spec)
        return _UNHANDLED_SIGNAL if is_init else TERMINATED

    def start(self) -> None:
        self.exit(0, after=math.inf)
        if self.container.record.running:
            self.serve()

    def close(self) -> None:
        for held in self._held:
            held.cancel()
        for stream in self._streams:
            stream.close()
        self._held, self._streams = [], []
        super().close()

    def listen(
        self, port: int, talk: Callable[[Stream], object], address: str = "", protocol: str = "TCP"
    ) -> None:
        """If the port cannot be had, the container exits."""

        def accept(call: Call) -> None:
            stream = call.accept(settled=True)
            self._streams = [each for each in self._streams if not each.broken] + [stream]
            talk(stream)

        if not self.container.record.running:
            return
        listener = self.sandbox.sockets().listen(port, accept, address, protocol)
        if isinstance(listener, Failure):
            cause = listener.errno.value.lower()
            self.log(f"listen {protocol.lower()} {address}:{port}: bind: {cause}")
            self.exit(1)
        else:
            self._held.append(listener)

    def listen_for_http(self, port: int, handler: http.Handler, address: str = "") -> None:
        self.listen(port, lambda stream: http.Served(stream, handler), address)

    def listen_for_datagrams(self, port: int, answer: Callable[[str, Stream], str]) -> None:
        def talk(stream: Stream) -> None:
            def stir() -> None:
                if data := stream.read():
                    stream.write(answer(data.decode(errors="replace"), stream).encode())
                elif stream.broken:
                    stream.close()

            stream.ready = stir

        self.listen(port, talk, protocol="UDP")

    def later(self, seconds: float, callback: Callback) -> None:
        self._held.append(self.sandbox.clock.call_later(seconds, callback))

    def exit(self, code: int, after: float = 0.0) -> None:
        fate = Fate(after, code, self.stop_time(), self.stop_code())
        self.container.meet(fate, self.sandbox.clock.now())

    def log(self, text: str, stream: streams.Stream = "stderr") -> None:
        """As Go's `log` package does."""
        clock = self.sandbox.clock
        date = datetime.fromtimestamp(clock.date(clock.now()), UTC)
        self.print(f"{date:%Y/%m/%d %H:%M:%S} {text}", stream)

    def print(self, text: str, stream: streams.Stream = "stdout") -> None:
        data = f"{text}\n".encode(errors="replace")
        self.container.log.write(self.sandbox.clock.now(), stream, data)
