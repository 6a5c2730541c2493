"""`agnhost netexec`."""

import json
from datetime import UTC, datetime
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from minikubelet.model.connections import Stream
from minikubelet.model.durations import duration
from minikubelet.model.http import Reply, Request, Respond
from minikubelet.runtime.fake.workloads.servers.flags import is_number
from minikubelet.runtime.fake.workloads.servers.server import Server

_SHUTDOWN = 0.2  # seconds from the reply to /exit until the exit
_NOT_SIMULATED = ("/dial", "/shell", "/upload")


class Netexec(Server):
    FLAGS: ClassVar = {
        "http-port": "8080",
        "udp-port": "8081",
        "delay-shutdown": "0",
        "http-override": "",
    }

    def serve(self) -> None:
        self.log(f"Started HTTP server on port {self.flags['http-port']}")
        self.listen_for_http(int(self.flags["http-port"]), self._handle)
        if self._has_udp:
            self.log(f"Started UDP server on port  {self.flags['udp-port']}")
            self.listen_for_datagrams(int(self.flags["udp-port"]), self._answer_datagram)

    def stop_time(self) -> float:
        return max(0, int(self.flags["delay-shutdown"]))

    def stop_code(self) -> int:
        return 0

    def signal(self, name: str) -> None:
        self.sandbox.disturbed()  # /readyz fails from now on

    @property
    def _has_udp(self) -> bool:
        """Without it, the server never calls itself healthy."""
        return self.flags["udp-port"] != "-1"

    def _handle(self, request: Request, respond: Respond) -> None:
        request = replace(request, target=self.flags["http-override"] or request.target)
        self.log(f"GET {request.target[:200]}")
        if request.path == "/exit":
            self._exit(request.form, respond)
        elif request.path == "/shutdown":
            self.exit(0)
        else:
            respond(self._reply(request))

    def _reply(self, request: Request) -> Reply:
        form, clock = request.form, self.sandbox.host.clock
        match request.path:
            case "/hostname" | "/hostName":
                return Reply(self.hostname)
            case "/echo":
                return _coded(form, Reply(form.get("msg", "")))
            case "/redirect":
                return _coded(form, Reply("", 302, {"Location": form.get("location", "")}))
            case "/readyz" if self.container.stopping:
                return Reply("shutting down", 503)
            case "/healthz" | "/readyz":
                return (
                    Reply("ok" * (request.path == "/readyz")) if self._has_udp else Reply("", 412)
                )
            case "/clientip":
                return Reply("{}:{}".format(*request.remote), settled=False)
            case "/serverport":
                return Reply(self.flags["http-port"])
            case "/header":
                return Reply(_header(request, form.get("key", "")))
            case path if path in _NOT_SIMULATED:
                return Reply(f"minikubelet does not simulate netexec's {path}\n", 501)
        now = datetime.fromtimestamp(clock.date(clock.now()), UTC)
        return Reply(f"NOW: {now:%Y-%m-%d %H:%M:%S.%f} +0000 UTC", settled=False)

    def _exit(self, form: dict[str, str], respond: Respond) -> None:
        seconds = {}
        for key in ("timeout", "wait"):
            try:
                seconds[key] = duration(form.get(key, "0"))
            except (ValueError, OverflowError):
                respond(_complaint(key, "a valid golang duration", form[key]))
                return
        if not is_number(code := form.get("code", "0")):
            respond(_complaint("code", "an integer [0-127]", code))
            return
        # Without a timeout it exits at once, and the caller gets no reply.
        graceful = seconds["timeout"] > 0
        if graceful:
            self.later(seconds["wait"], partial(respond, Reply(settled=False)))
        self.exit(int(code) % 256, after=seconds["wait"] + _SHUTDOWN * graceful)

    def _answer_datagram(self, text: str, stream: Stream) -> str:
        command, _, rest = text.strip().partition(" ")
        answers = {
            "hostname": self.hostname,
            "echo": rest,
            "clientip": "{}:{}".format(*stream.remote),
            "serverport": self.flags["udp-port"],
        }
        return answers.get(command.lower(), "")


def _coded(form: dict[str, str], reply: Reply) -> Reply:
    code = form.get("code", str(reply.status))
    if is_number(code) and 200 <= int(code) <= 999:
        return replace(reply, status=int(code))
    return _complaint("code", "an integer", code)


def _complaint(name: str, wanted: str, text: str) -> Reply:
    return Reply(f"argument '{name}' must be {wanted} or empty, got {json.dumps(text)}\n")


def _header(request: Request, key: str) -> str:
    if key:
        return request.headers.get(key.lower(), "")
    headers = {name.title(): [value] for name, value in request.headers.items() if name != "host"}
    return json.dumps(headers, sort_keys=True, separators=(",", ":"))
