"""What wget and curl share: a URL, and one request to it."""

import math
import re
from base64 import b64encode
from collections.abc import Iterable
from enum import Enum, auto
from urllib.parse import quote, unquote, urljoin

from msgspec import Struct
from msgspec.structs import replace

from minikubelet.model import http
from minikubelet.model.connections import Stream
from minikubelet.model.tls import Secured
from minikubelet.shell import limits
from minikubelet.shell.descriptors import Descriptor
from minikubelet.shell.escapes import encode
from minikubelet.shell.files import FileError
from minikubelet.shell.network import dialling
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.state import Shell

FORM = "application/x-www-form-urlencoded"

_URL = re.compile(
    r"(?:([^:/]*)://)?(?:([^/?#]*)@)?((\[[^]/]*\]|[^:/?#]*)(?::([^/?#]*))?)([^#]*)(?:#.*)?",
    re.DOTALL,
)


class Url(Struct, frozen=True):
    scheme: str
    user: str  # with its password
    authority: str
    host: str
    port: str
    target: str

    @classmethod
    def parse(cls, text: str) -> "Url":
        match = _URL.fullmatch(text)
        assert match
        scheme, user, authority, host, port, target = match.groups("")
        scheme = scheme.lower() or "http"
        port = port or ("443" if scheme == "https" else "80")
        target = target if target.startswith("/") else f"/{target}"
        return cls(scheme, unquote(user), authority, host.strip("[]"), port, target)

    def __str__(self) -> str:
        return f"{self.scheme}://{self.authority}{self.target}"

    @property
    def file_name(self) -> str:
        return self.target.rpartition("/")[2]

    def follow(self, location: str) -> "Url":
        try:
            return Url.parse(urljoin(str(self), location))
        except ValueError:
            return Url.parse(location)


class Trust(Struct, frozen=True):
    """How a client meets a real server's certificate."""

    verifies: bool = False
    file: str = (
        ""  # of its authorities. Without it there are only public ones, which sign for no pod
    )
    has_certificate: bool = False  # of its own


class Request(Struct, frozen=True):
    method: str
    headers: dict[str, str]
    body: bytes | None = None
    connect_limit: float = math.inf  # seconds
    answer_limit: float = math.inf
    trust: Trust = Trust()

    def redirected(self, status: int) -> "Request":
        keeps = status in (307, 308) or self.method != "POST"
        return self if keeps else replace(self, method="GET", body=None)


class Trouble(Enum):
    SILENT = auto()  # the client's limit ran out
    CLOSED = auto()  # without a byte
    GARBLED = auto()
    NO_TLS = auto()
    UNTRUSTED = auto()
    NO_AUTHORITY = auto()  # the file that should hold them


class Answer(Struct, frozen=True):
    response: http.Response
    whole: bool = True
    unknown: bool = False  # a stand-in's, whose status is all that there is

    def deliver(self, shell: Shell, sink: Descriptor) -> Steps[None]:
        if self.unknown:
            sink.taint()
        yield from streams.put(shell, sink, self.response.body)


_PRESUMED = Answer(http.Response("1.1", 200, "OK", []), unknown=True)


def headers_of(lines: Iterable[str]) -> dict[str, str]:
    pairs = (line.partition(":") for line in lines)
    return {name.strip(): value.strip() for name, colon, value in pairs if colon}


def basic(user: str) -> dict[str, str]:
    return {"Authorization": f"Basic {b64encode(encode(user)).decode()}"} if user else {}


def exchange(shell: Shell, url: Url, address: str, request: Request) -> Steps[Answer | Trouble]:
    """Raises Unreached."""
    session, port = shell.session, dialling.port_number(url.port) or 0
    with (yield from dialling.connect(shell, address, port, request.connect_limit)) as held:
        stream = held.stream
        if stream.stand_in or (session.replaying and request.method not in ("GET", "HEAD")):
            return _PRESUMED  # a replay must not do a second time what was done
        secured = None
        if url.scheme == "https":
            begun = yield from _secure(shell, stream, url, request.trust)
            if not isinstance(begun, Secured):
                return begun
            secured = begun
        stream.ready = shell.process.wake
        fetch = http.Fetch(secured or stream, _bytes(url, request))
        deadline = session.after(request.answer_limit)
        while not fetch.advance():
            if session.now() >= deadline:
                return Trouble.SILENT
            yield from dialling.await_peer(shell, stream, deadline)
        if stream.stand_in:
            dialling.presume(shell, "connection", stream.guess)
            return _PRESUMED
    if not (response := fetch.response):
        return _trouble(fetch, secured)
    limits.within(len(response.body), http.BODY, "bytes in an HTTP body")
    return Answer(response, fetch.whole)


def _secure(
    shell: Shell, stream: Stream, url: Url, trust: Trust
) -> Steps[Secured | Answer | Trouble]:
    if stream.settled:  # one of the simulated servers
        return Trouble.NO_TLS
    if trust.has_certificate:
        dialling.presume(shell, "connection", "a client's certificate is not simulated")
        return _PRESUMED
    try:
        authorities = "" if trust.verifies else None
        if trust.verifies and trust.file:
            yield from shell.prepare([trust.file])
            authorities = yield from shell.read_all(shell.reader(trust.file))
        return Secured(stream, url.host, authorities)
    except (FileError, ValueError):
        return Trouble.NO_AUTHORITY


def _trouble(fetch: http.Fetch, secured: Secured | None) -> Trouble:
    if secured and secured.is_plain:
        return Trouble.NO_TLS
    if secured and secured.is_untrusted:
        return Trouble.UNTRUSTED
    return Trouble.GARBLED if fetch.received else Trouble.CLOSED


def _bytes(url: Url, request: Request) -> bytes:
    given = {"Host": url.authority} | basic(url.user) | request.headers
    headers = {name.lower(): (name, value) for name, value in given.items()}
    if request.body is not None:
        headers.setdefault("content-type", ("Content-Type", FORM))
        headers["content-length"] = "Content-Length", str(len(request.body))
    target = quote(encode(url.target), safe="%/?&=:@!$'()*+,;[]{}|^\"")
    kept = [(name, value) for name, value in headers.values() if value]
    return http.message(f"{request.method} {target} HTTP/1.1", kept, request.body or b"")
