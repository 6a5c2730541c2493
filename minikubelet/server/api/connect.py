"""A connection to a pod's address, for the tunnel of a local cluster's API server.

It is a WebSocket. Our first message is text: empty, or why there is no connection. The rest are
the bytes each way, and an empty one says that no more will come.
"""

import asyncio
import socket

from aiohttp import WSMsgType, web

from minikubelet import relay
from minikubelet.model.connections import Errno, Failure, Stream
from minikubelet.server.api.served import NETWORK, ServedNode

_CHUNK = 1 << 16
_SILENCE = 10.0  # before a connection that gets no answer is given up


async def connect(request: web.Request, node: ServedNode) -> web.StreamResponse:
    address, port = request.query.get("address", ""), request.query.get("port", "")
    if not (port.isascii() and port.isdecimal() and len(port) <= 5):
        raise web.HTTPBadRequest(text='query parameter "port" must be a number')
    websocket = web.WebSocketResponse(compress=False)
    await websocket.prepare(request)
    found = await _dial(request, node, address, int(port))
    if isinstance(found, Failure):
        if found.errno is Errno.TIMED_OUT:
            await asyncio.sleep(_SILENCE)
        await websocket.send_str(f"{found.errno.value.lower()}: {found.why}")
        return websocket
    near, far = socket.socketpair()
    with near:
        near.setblocking(False)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(relay.join(found, far))
                await websocket.send_str("")
                tasks.create_task(_outward(near, websocket))
                await _inward(websocket, near)
                raise ConnectionResetError  # the caller has left, which ends the rest
        except* OSError:
            pass
    return websocket


async def _dial(
    request: web.Request, node: ServedNode, address: str, port: int
) -> Stream | Failure:
    pod = node.pod_of(request)
    if not pod or address not in node.inspection.record(pod).ips:
        return Failure(Errno.NO_ROUTE, f"no pod on {node.name} has the address {address[:60]}")
    network = request.app[NETWORK].open()
    return await relay.outcome(lambda ready: network.connect(address, port, ready))


async def _inward(websocket: web.WebSocketResponse, near: socket.socket) -> None:
    while (message := await websocket.receive()).type is WSMsgType.BINARY:
        if message.data:
            await asyncio.get_running_loop().sock_sendall(near, message.data)
        else:
            near.shutdown(socket.SHUT_WR)


async def _outward(near: socket.socket, websocket: web.WebSocketResponse) -> None:
    while data := await asyncio.get_running_loop().sock_recv(near, _CHUNK):
        await websocket.send_bytes(data)
    await websocket.send_bytes(b"")
