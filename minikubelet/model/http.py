"""HTTP/1.1 over a simulated stream: one request and one reply on each connection."""

from collections.abc import Callable, Iterable, Mapping
from http import HTTPStatus
from urllib.parse import parse_qsl, unquote

import h11
from msgspec import Struct

from minikubelet.model.connections import Duplex, Stream

BODY = 1024 * 1024  # bytes that are kept of a request's body, or of a response's


class Request(Struct):
    method: str
    target: str
    headers: dict[str, str]  # by lower-case name
    remote: tuple[str, int]
    body: bytes = b""

    @property
    def path(self) -> str:
        return unquote(self.target.partition("?")[0])

    @property
    def form(self) -> dict[str, str]:
        """The query, and the fields of a posted form."""
        text = self.target.partition("?")[2]
        if self.headers.get("content-type") == "application/x-www-form-urlencoded":
            text += "&" + self.body.decode(errors="replace")
        return dict(parse_qsl(text))


class Reply(Struct, frozen=True):
    body: str = ""
    status: int = 200
    headers: Mapping[str, str] = {}
    settled: bool = True  # the same request gets the same reply, until the pod is disturbed
    reason: str = ""  # if not the usual one
    guess: str = ""  # why the real reply is not known


class Response(Struct):
    """A reply, as its client has received it."""

    version: str
    status: int
    reason: str
    headers: list[tuple[str, str]]
    body: bytes = b""

    @property
    def status_line(self) -> str:
        return f"HTTP/{self.version} {self.status} {self.reason}".rstrip()

    @property
    def location(self) -> str:
        """Empty unless it redirects."""
        return self.header("location") if self.status in (301, 302, 303, 307, 308) else ""

    def header(self, name: str) -> str:
        return next((value for key, value in self.headers if key.lower() == name), "")


Respond = Callable[[Reply], None]
Handler = Callable[[Request, Respond], None]  # responds once, now or later

_BAD_REQUEST = Reply("400 Bad Request", 400)
_PHRASES = {each.value: each.phrase for each in HTTPStatus}


def message(first_line: str, headers: Iterable[tuple[str, str]], body: bytes = b"") -> bytes:
    lines = first_line, *map(": ".join, headers), "", ""
    return "\r\n".join(lines).encode(errors="surrogateescape") + body


class Served:
    """The server's side of one connection, which it closes after its reply."""

    def __init__(self, stream: Stream, handler: Handler, malformed: Reply = _BAD_REQUEST) -> None:
        self._stream, self._handler, self._malformed = stream, handler, malformed
        self._parser = h11.Connection(h11.SERVER)
        self._request: Request | None = None
        self._unsent: bytes | None = None
        self._heard = False
        stream.ready = self._stir
        self._stir()

    def _stir(self) -> None:
        if self._unsent is not None:
            self._send()
        elif not self._heard and (data := self._stream.read()) is not None:
            self._parser.receive_data(data)
            try:
                self._parse()
            except h11.RemoteProtocolError:
                self._heard = True
                self._respond(self._malformed)
            else:
                self._stir()

    def _parse(self) -> None:
        while not self._heard and (event := self._parser.next_event()) is not h11.NEED_DATA:
            if isinstance(event, h11.Request):
                headers = {key.decode(): value.decode("latin-1") for key, value in event.headers}
                method, target = event.method.decode(), event.target.decode("latin-1")
                self._request = Request(method, target, headers, self._stream.remote)
            elif isinstance(event, h11.Data) and self._request:
                self._request.body += event.data[: BODY - len(self._request.body)]
            elif self._request:
                self._heard = True
                self._handler(self._request, self._respond)
            else:
                self._heard = True
                self._stream.close()

    def _respond(self, reply: Reply) -> None:
        body = reply.body.encode(errors="surrogateescape")
        headers = dict(reply.headers or {"Content-Type": "text/plain; charset=utf-8"})
        headers |= {"Content-Length": str(len(body)), "Connection": "close"}
        if self._request and self._request.method == "HEAD":
            body = b""
        status_line = f"HTTP/1.1 {reply.status} {reply.reason or _PHRASES.get(reply.status, '')}"
        self._unsent = message(status_line, headers.items(), body)
        if reply.guess:
            self._stream.confess(reply.guess)
        if not reply.settled:
            self._stream.unsettle()
        self._send()

    def _send(self) -> None:
        # The client may read, and so call back, from inside the write.
        self._stream.ready = None
        while self._unsent and (taken := self._stream.write(self._unsent)):
            self._unsent = self._unsent[taken:]
        self._stream.ready = self._stir
        if not self._unsent:
            self._stream.close()


class Fetch:
    """The client's side of one connection. Call `advance` until it gives True."""

    def __init__(self, stream: Duplex, request: bytes) -> None:
        self.response: Response | None = None
        self.received = b""  # its first bytes, to tell silence from nonsense
        self.whole = False
        self.too_large = False
        self._stream, self._unsent = stream, request
        self._parser = h11.Connection(h11.CLIENT)
        method = "HEAD" if request.startswith(b"HEAD ") else "GET"  # all that the parser needs
        self._parser.send(h11.Request(method=method, target="/", headers=[("Host", "any")]))

    def advance(self) -> bool:
        while self._unsent and (taken := self._stream.write(self._unsent)):
            self._unsent = self._unsent[taken:]
        while (data := self._stream.read()) is not None:
            self.received = self.received or data[:256]
            self._parser.receive_data(data)
            try:
                if self._parse() or not data:
                    return True
            except h11.RemoteProtocolError:
                return True
        return False

    def _parse(self) -> bool:
        while (event := self._parser.next_event()) is not h11.NEED_DATA:
            if isinstance(event, h11.Response):
                pairs = event.headers.raw_items()
                headers = [(key.decode(), value.decode("latin-1")) for key, value in pairs]
                version, reason = event.http_version.decode(), event.reason.decode("latin-1")
                self.response = Response(version, event.status_code, reason, headers)
            elif isinstance(event, h11.Data) and self.response:
                self.response.body += event.data
                if len(self.response.body) > BODY:
                    self.too_large = True
                    return True
            elif not isinstance(event, h11.InformationalResponse):
                self.whole = True
                return True
        return False
