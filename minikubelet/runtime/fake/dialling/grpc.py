"""One call of gRPC's health check, over a simulated stream."""

from urllib.parse import unquote

from h2.config import H2Configuration
from h2.connection import H2Connection
from h2.events import ConnectionTerminated, DataReceived, StreamEnded, StreamReset
from h2.exceptions import H2Error

from minikubelet.model.connections import Stream
from minikubelet.runtime.fake.dialling.errand import Errand
from minikubelet.runtime.protocol import Outcome

_HEALTH = "grpc.health.v1.Health"
_STATUSES = {b"": "UNKNOWN", b"\x08\x01": "SERVING", b"\x08\x02": "NOT_SERVING"}
_OK, _NOT_FOUND, _UNIMPLEMENTED = "0", "5", "12"
_PREFIX = 5  # bytes before a message: whether it is compressed, and its length


class HealthCheck:
    def __init__(self, stream: Stream, errand: Errand) -> None:
        self._stream, self._errand = stream, errand
        self._headers: dict[str, str] = {}  # and trailers
        self._body = b""
        self._http2 = http2 = H2Connection(H2Configuration(header_encoding="latin-1"))
        http2.initiate_connection()
        headers = {":method": "POST", ":scheme": "http", ":authority": errand.authority}
        headers |= {":path": f"/{_HEALTH}/Check", "content-type": "application/grpc"}
        http2.send_headers(1, [*headers.items(), ("te", "trailers")])
        http2.send_data(1, _request(errand.action.service or ""), end_stream=True)

    def advance(self) -> Outcome | None:
        """None until the call has ended."""
        self._stream.write(self._http2.data_to_send())
        while data := self._stream.read():
            try:
                events = self._http2.receive_data(data)
            except H2Error:
                break
            self._stream.write(self._http2.data_to_send())
            for event in events:
                self._headers.update(getattr(event, "headers", ()))
                self._body += event.data if isinstance(event, DataReceived) else b""
                if isinstance(event, StreamEnded | StreamReset | ConnectionTerminated):
                    return self._judge()
        return None if data is None else self._errand.failed("")

    def _judge(self) -> Outcome:
        code, said = (
            self._headers.get("grpc-status"),
            unquote(self._headers.get("grpc-message", "")),
        )
        if code == _UNIMPLEMENTED:
            lacks = f"this server does not implement the grpc health protocol ({_HEALTH})"
            return Outcome(False, f"error: {lacks}: {said}")
        if code != _OK:
            error = f"rpc error: code = {'NotFound' if code == _NOT_FOUND else code} desc = {said}"
            return Outcome(False, f"error: health rpc probe failed: {error}")
        status = _STATUSES.get(self._body[_PREFIX:], "SERVICE_UNKNOWN")
        if status != "SERVING":
            return Outcome(False, f'service unhealthy (responded with "{status}")')
        return Outcome(ok=True)


def _request(service: str) -> bytes:
    """A protocol buffer whose first field is the name. Its length is a varint of two bytes."""
    name = service.encode()[:4096]
    message = bytes((0x0A, 0x80 | len(name) & 0x7F, len(name) >> 7)) + name if name else b""
    return len(message).to_bytes(_PREFIX) + message
