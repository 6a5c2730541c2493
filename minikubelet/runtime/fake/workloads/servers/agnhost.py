"""The smaller commands of agnhost, the image of Kubernetes' own tests."""

from typing import ClassVar

from minikubelet.model.connections import Stream
from minikubelet.model.http import Reply, Request, Respond
from minikubelet.runtime.fake.workloads import fates
from minikubelet.runtime.fake.workloads.servers.server import NOT_FOUND, Server
from minikubelet.shell.files import File, Folder

_FAREWELL = 'exiting because of signal "terminated"'
_HEALTHY_FOR = 10.0
_AWAITS_DELETION = 60.0


class Pause(Server):
    def serve(self) -> None:
        self.print("Paused\nSignals registered")

    def stop_code(self) -> int:
        return 2

    def signal(self, name: str) -> None:
        self.print(_FAREWELL)

    def termination_log(self) -> bytes:
        return f"{_FAREWELL}\n".encode() if self.container.stopping else super().termination_log()


class EntrypointTester(Server):
    def start(self) -> None:
        config = self.config
        argv = config.command + config.args if config.command else ("/agnhost", *config.args)
        self.print(f"[{' '.join(argv)}]")
        self.container.meet(fates.ENDS, self.container.record.started_at)


class Liveness(Server):
    def serve(self) -> None:
        self.listen_for_http(8080, self._handle)

    def _handle(self, request: Request, respond: Respond) -> None:
        clock = self.sandbox.host.clock
        age = clock.between(self.container.record.started_at, clock.now())
        if request.path == "/started":
            respond(Reply(f"{age:g}s", settled=False))
        elif request.path == "/redirect":
            respond(Reply("", 302, {"Location": request.form.get("loc", "")}))
        elif request.path != "/healthz":
            respond(NOT_FOUND)
        else:
            respond(
                Reply(f"error: {age:g}", 500) if age > _HEALTHY_FOR else Reply("ok", settled=False)
            )


class ServeHostname(Server):
    FLAGS: ClassVar = {
        "port": "9376", "http": "true", "tcp": "false", "udp": "false", "close": "false",
    }  # fmt: skip

    def serve(self) -> None:
        port = int(self.flags["port"])
        http, tcp, udp = (self.flags[each] == "true" for each in ("http", "tcp", "udp"))
        if http and (tcp or udp):
            self.log("Can't server TCP/UDP mode and HTTP mode at the same time")
            self.exit(1)
            return
        self.log(f"Serving on port {port}.")
        if http:
            self.listen_for_http(port, self._handle)
        if tcp:
            self.listen(port, self._greet)
        if udp:
            self.listen_for_datagrams(port, lambda text, stream: self.hostname)

    def stop_time(self) -> float:
        return _AWAITS_DELETION

    def stop_code(self) -> int:
        return 0

    def _handle(self, request: Request, respond: Respond) -> None:
        self.log("HTTP request from {}:{}".format(*request.remote))
        respond(Reply(self.hostname))

    def _greet(self, stream: Stream) -> None:
        self.log("TCP request from {}:{}".format(*stream.remote))
        stream.write(self.hostname.encode())
        stream.close()


class TestWebserver(Server):
    """Serves the container's files."""

    FLAGS: ClassVar = {"port": "80"}

    def serve(self) -> None:
        self.listen_for_http(int(self.flags["port"]), self._handle)

    def _handle(self, request: Request, respond: Respond) -> None:
        entry = self.enter().mounts.view().walk(request.path).entry
        if isinstance(entry, Folder):
            entry = entry.children.get("index.html", entry)
        if isinstance(entry, File):
            respond(Reply(entry.text, settled=False))
        elif isinstance(entry, Folder):
            links = "".join(f'<a href="{name}">{name}</a>\n' for name in sorted(entry.children))
            respond(Reply(f"<pre>\n{links}</pre>\n", settled=request.path == "/"))
        else:
            respond(Reply(NOT_FOUND.body, NOT_FOUND.status, settled=False))
