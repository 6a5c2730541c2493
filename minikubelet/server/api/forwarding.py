"""`kubectl port-forward`. Every port of a pod gives one HTTP reply; nothing is connected to."""

import re

from aiohttp import web

from minikubelet.model.pod import Pod
from minikubelet.server.api.served import ServedNode
from minikubelet.server.streaming import spdy, spdy_connection, websocket
from minikubelet.server.streaming.spdy_connection import SpdyConnection
from minikubelet.server.streaming.websocket import WebSocketChannels

MAX_CONNECTIONS = 127  # of one client at a time; a WebSocket has channels for no more

_LONGEST_HEAD = 16 << 10
_END_OF_HEAD = re.compile(rb"\r?\n\r?\n")
_CONTENT_LENGTH = re.compile(rb"^content-length:[ \t]*(\d{1,18})", re.IGNORECASE | re.MULTILINE)
_PORT = re.compile(r"\d{1,5}", re.ASCII)


class Exchange:
    """One forwarded connection. It answers once the request is in, or is plainly not HTTP."""

    def __init__(self, text: str) -> None:
        self._body = text.encode()
        self._head = b""
        self._awaited: int | None = None  # bytes of the request's body

    def feed(self, data: bytes, *, fin: bool = False) -> bytes | None:
        if self._awaited is not None:
            self._awaited -= len(data)
        elif end := _END_OF_HEAD.search(seen := self._head + data):
            self._head = seen[: min(end.start(), _LONGEST_HEAD)]
            length = _CONTENT_LENGTH.search(self._head)
            self._awaited = (int(length[1]) if length else 0) - (len(seen) - end.end())
        elif len(seen) > _LONGEST_HEAD or (seen and not seen[:1].isupper()):
            self._awaited = 0
        else:
            self._head = seen
        if not fin and (self._awaited is None or self._awaited > 0):
            return None
        head = (
            "HTTP/1.1 200 OK\r\nContent-Type: text/plain; charset=utf-8\r\n"
            f"Content-Length: {len(self._body)}\r\nConnection: close\r\n\r\n"
        )
        return head.encode() + (b"" if self._head.startswith(b"HEAD ") else self._body)


async def port_forward(request: web.Request, node: ServedNode) -> web.StreamResponse:
    if (pod := node.pod_of(request)) is None:
        raise web.HTTPNotFound(text="pod does not exist")
    if fault := _fault(node, pod):
        raise web.HTTPInternalServerError(text=fault)
    if websocket.is_wanted(request):
        return await _over_websocket(request, node, pod)
    if spdy_connection.is_wanted(request):
        return await _over_spdy(request, node, pod)
    raise web.HTTPBadRequest(text="Upgrade request required")


async def _over_spdy(request: web.Request, node: ServedNode, pod: Pod) -> web.StreamResponse:
    """The client opens an error stream and a data stream for each connection, until it leaves."""
    connection = await SpdyConnection.upgrade(request, "portforward.k8s.io")
    exchanges: dict[int, Exchange] = {}
    while True:
        frame = await connection.receive()
        stream = frame.stream
        if isinstance(frame, spdy.Data):
            if stream in exchanges and (reply := exchanges[stream].feed(frame.data, fin=frame.fin)):
                del exchanges[stream]
                await connection.send(stream, reply, fin=True)
            continue
        kind, port = frame.headers.get("streamtype"), _port(frame.headers.get("port", ""))
        full = kind == "data" and len(exchanges) >= MAX_CONNECTIONS
        if kind not in ("data", "error") or not port or full:
            await connection.refuse(stream)
            continue
        await connection.accept(stream)
        fault = _fault(node, pod)
        if kind == "data" and not fault:
            exchanges[stream] = _exchange(node, pod, port)
        else:
            await connection.send(stream, fault.encode() if kind == "error" else b"", fin=True)


async def _over_websocket(request: web.Request, node: ServedNode, pod: Pod) -> web.StreamResponse:
    """Each port has one connection: a data channel, and an error channel after it."""
    ports = [_port(text) for text in ",".join(request.query.getall("port", [])).split(",")]
    if not all(ports) or len(ports) > MAX_CONNECTIONS:
        text = f'query parameter "port" must list 1 to {MAX_CONNECTIONS} ports from 1 to 65535'
        raise web.HTTPBadRequest(text=text)
    channels = await WebSocketChannels.upgrade(request)
    exchanges = {2 * index: _exchange(node, pod, port) for index, port in enumerate(ports)}
    for channel in range(2 * len(ports)):
        await channels.send(channel, ports[channel // 2].to_bytes(2, "little"))
    while exchanges:
        channel, data = await channels.receive()
        exchange = exchanges.get(channel)
        if exchange and (reply := exchange.feed(data or b"", fin=data is None)):
            del exchanges[channel]
            if fault := _fault(node, pod):
                await channels.send(channel + 1, fault.encode())
            else:
                await channels.send(channel, reply)
    return channels.response


def _exchange(node: ServedNode, pod: Pod, port: int) -> Exchange:
    return Exchange(f"This is port {port} of pod {pod.full_name}, on virtual node {node.name}.\n")


def _fault(node: ServedNode, pod: Pod) -> str:
    return "" if node.inspection.record(pod).sandbox_ready else f"{pod.full_name} is not running"


def _port(text: str) -> int:
    """Zero for what is not one."""
    return int(text) if _PORT.fullmatch(text) and int(text) < 1 << 16 else 0
