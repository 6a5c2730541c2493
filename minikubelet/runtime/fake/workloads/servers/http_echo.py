"""HashiCorp's http-echo."""

from typing import ClassVar

from minikubelet.model.connections import LOOPBACK, is_address
from minikubelet.model.http import Reply, Request, Respond
from minikubelet.runtime.fake.workloads.servers.flags import is_number
from minikubelet.runtime.fake.workloads.servers.server import Server

_HEADERS = {"Content-Type": "text/plain; charset=utf-8", "X-App-Name": "http-echo"}


class HttpEcho(Server):
    FLAGS: ClassVar = {"listen": ":5678", "text": "", "status-code": "200"}

    def serve(self) -> None:
        host, colon, port = self.flags["listen"].rpartition(":")
        address = LOOPBACK if host == "localhost" else host.strip("[]")
        self.log(f"[INFO] server is listening on {self.flags['listen']}")
        if colon and is_number(port) and (not address or is_address(address)):
            self.listen_for_http(int(port), self._handle, address)
        else:
            self.log(f"[ERR] server exited with: listen tcp: bad address {self.flags['listen']}")
            self.exit(1)

    def stop_code(self) -> int:
        return 2

    def _handle(self, request: Request, respond: Respond) -> None:
        if request.path == "/health":
            respond(Reply('{"status":"ok"}\n', headers=_HEADERS))
            return
        text = self.flags["text"] or self.config.env.get("ECHO_TEXT") or "hello-world"
        reply = Reply(f"{text}\n", int(self.flags["status-code"]), _HEADERS)
        host, agent = (request.headers.get(each, "") for each in ("host", "user-agent"))
        asked = '{}:{} "{} {} HTTP/1.1"'.format(*request.remote, request.method, request.path)
        self.log(f'{host} {asked} {reply.status} {len(reply.body)} "{agent}"', "stdout")
        respond(reply)
