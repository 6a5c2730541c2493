"""`kubectl port-forward`, over SPDY and over WebSocket."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from minikubelet.model.pod import Pod
from minikubelet.server.api.forwarded import Forwarded
from minikubelet.server.api.served import ServedNode
from minikubelet.server.streaming import spdy, spdy_connection, websocket
from minikubelet.server.streaming.spdy_connection import SpdyConnection
from minikubelet.server.streaming.websocket import WebSocketChannels

MAX_CONNECTIONS = 127  # of one client at a time; a WebSocket has channels for no more

_PROTOCOL = "portforward.k8s.io"
_PORT = re.compile(r"\d{1,5}", re.ASCII)


async def port_forward(request: web.Request, node: ServedNode) -> web.StreamResponse:
    if (pod := node.pod_of(request)) is None:
        raise web.HTTPNotFound(text="pod does not exist")
    if not node.inspection.record(pod).sandbox_ready:
        raise web.HTTPInternalServerError(text=f"{pod.full_name} is not running")
    if spdy_connection.is_tunnelled(request, _PROTOCOL):
        return await _over_spdy(await SpdyConnection.tunnel(request, _PROTOCOL), node, pod)
    if websocket.is_wanted(request):
        return await _over_websocket(request, node, pod)
    if spdy_connection.is_wanted(request):
        return await _over_spdy(await SpdyConnection.upgrade(request, _PROTOCOL), node, pod)
    raise web.HTTPBadRequest(text="Upgrade request required")


async def _over_spdy(connection: SpdyConnection, node: ServedNode, pod: Pod) -> web.StreamResponse:
    """The client opens an error stream and a data stream for each connection, until it leaves."""
    opening: dict[str, dict[str, int]] = {}  # the streams of each request, by their kind

    async def answer(data: int, error: int) -> None:
        await forwards[data].drain(partial(connection.send, data))
        del forwards[data]
        await finish(data, error, "")

    async def finish(data: int, error: int, fault: str) -> None:
        await connection.send(error, fault.encode(), fin=True)
        await connection.send(data, b"", fin=True)

    async with _forwarding() as (tasks, forwards):
        while True:
            frame = await connection.receive()
            if isinstance(frame, spdy.Data):
                if forwarded := forwards.get(frame.stream):
                    await forwarded.feed(frame.data, fin=frame.fin)
                continue
            kind, port = frame.headers.get("streamtype", ""), _port(frame.headers.get("port", ""))
            key = frame.headers.get("requestid", str(port))
            full = key not in opening and len(opening) + len(forwards) >= MAX_CONNECTIONS
            if kind not in ("data", "error") or not port or full:
                await connection.refuse(frame.stream)
                continue
            await connection.accept(frame.stream)
            opening.setdefault(key, {})[kind] = frame.stream
            if len(opening[key]) == 2:
                pair = opening.pop(key)
                if isinstance(found := await Forwarded.open(node, pod, port), str):
                    await finish(pair["data"], pair["error"], found)
                else:
                    forwards[pair["data"]] = found
                    tasks.create_task(answer(pair["data"], pair["error"]))


async def _over_websocket(request: web.Request, node: ServedNode, pod: Pod) -> web.StreamResponse:
    """Each port has one connection: a data channel, and an error channel after it."""
    ports = [_port(text) for text in ",".join(request.query.getall("port", [])).split(",")]
    if not all(ports) or len(ports) > MAX_CONNECTIONS:
        text = f'query parameter "port" must list 1 to {MAX_CONNECTIONS} ports from 1 to 65535'
        raise web.HTTPBadRequest(text=text)
    channels = await WebSocketChannels.upgrade(request)
    for channel in range(2 * len(ports)):
        await channels.send(channel, ports[channel // 2].to_bytes(2, "little"))

    async def listen() -> None:
        while True:
            channel, data = await channels.receive()
            if forwarded := forwards.get(channel):
                await forwarded.feed(data or b"", fin=data is None)

    async with _forwarding() as (tasks, forwards):
        answers = []
        for index, port in enumerate(ports):
            if isinstance(found := await Forwarded.open(node, pod, port), str):
                await channels.send(2 * index + 1, found.encode())
            else:
                forwards[2 * index] = found
                answers.append(tasks.create_task(found.drain(partial(channels.send, 2 * index))))
        listening = tasks.create_task(listen())
        await asyncio.gather(*answers)
        listening.cancel()
    return channels.response


@asynccontextmanager
async def _forwarding() -> AsyncIterator[tuple[asyncio.TaskGroup, dict[int, Forwarded]]]:
    """One client's tasks, and its connections by stream or channel. They end when it leaves."""
    forwards: dict[int, Forwarded] = {}
    try:
        async with asyncio.TaskGroup() as tasks:
            yield tasks, forwards
    except* ConnectionError:
        raise ConnectionResetError from None
    finally:
        for each in forwards.values():
            each.close()


def _port(text: str) -> int:
    """Zero for what is not one."""
    return int(text) if _PORT.fullmatch(text) and int(text) < 1 << 16 else 0
