"""`kubectl logs`. The errors are worded as the kubelet words them."""

import asyncio
import contextlib
import math
import time
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Annotated, Literal

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from minikubelet.model.clock import Callback
from minikubelet.model.pod import Pod
from minikubelet.model.status import PodStatus
from minikubelet.runtime.streams import LogLine, LogReader
from minikubelet.server.api.served import ServedNode

_Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]
_Positive = Annotated[int, Meta(ge=1, le=2**63 - 1)]
_WAITING = {
    "ErrImagePull": "image can't be pulled",
    "ImagePullBackOff": "trying and failing to pull image",
}


class Options(Struct, rename="camel"):
    follow: bool = False
    previous: bool = False
    timestamps: bool = False
    since_seconds: _Positive | None = None
    since_time: Annotated[datetime, Meta(tz=True)] | None = None
    tail_lines: _Count | None = None
    limit_bytes: _Positive | None = None
    stream: Literal["All", "Stdout", "Stderr"] = "All"


class Excerpt:
    """Turns a log's lines, batch by batch, into the bytes that were asked for."""

    def __init__(self, options: Options, now: float) -> None:
        self._options = options
        self._tail = options.tail_lines
        self._room = options.limit_bytes
        self._mid_line = False
        self._since = options.since_time.timestamp() if options.since_time else -math.inf
        if options.since_seconds:
            self._since = now - options.since_seconds

    @property
    def full(self) -> bool:
        return self._room == 0

    def take(self, lines: Sequence[LogLine]) -> bytes:
        if (stream := self._options.stream.lower()) != "all":
            lines = [line for line in lines if line.stream == stream]
        if self._tail is not None:
            lines, self._tail = lines[max(0, len(lines) - self._tail) :], None
        data = b"".join(self._pieces(line for line in lines if line.at >= self._since))
        if self._room is not None:
            data = data[: self._room]
            self._room -= len(data)
        return data

    def _pieces(self, lines: Iterable[LogLine]) -> Iterable[bytes]:
        for line in lines:
            if self._options.timestamps and not self._mid_line:
                yield f"{datetime.fromtimestamp(line.at, UTC):%Y-%m-%dT%H:%M:%S.%f}000Z ".encode()
            yield line.data
            self._mid_line = not line.data.endswith(b"\n")


def options_of(query: Mapping[str, str]) -> Options:
    try:
        options = msgspec.convert(dict(query), Options, strict=False)
    except msgspec.ValidationError as error:
        raise web.HTTPBadRequest(text=f"Unable to decode query: {error}") from error
    if options.since_seconds and options.since_time:
        raise web.HTTPBadRequest(text="at most one of sinceTime or sinceSeconds may be specified")
    return options


def container_id(status: PodStatus, pod: str, name: str, *, previous: bool) -> str:
    """The attempt whose log is meant. In a back-off, that is the one that failed last."""
    subject = f'container "{name}" in pod "{pod}"'
    found = next((each for each in status.all_containers if each.name == name), None)
    if found is None:
        raise web.HTTPBadRequest(text=f"{subject} is not available")
    state, last = found.state, found.last_state.terminated
    if previous:
        if last and last.container_id:
            return last.container_id
        raise web.HTTPBadRequest(text=f"previous terminated {subject} not found")
    if state.running:
        return found.container_id
    for ended in (state.terminated, last):
        if ended and ended.container_id:
            return ended.container_id
    if state.terminated or last:
        raise web.HTTPBadRequest(text=f"{subject} is terminated")
    if state.waiting:
        why = _WAITING.get(state.waiting.reason, state.waiting.reason)
        raise web.HTTPBadRequest(text=f"{subject} is waiting to start: {why}")
    raise web.HTTPBadRequest(text=f"{subject} is waiting to start - no logs yet")


async def container_logs(request: web.Request, node: ServedNode) -> web.StreamResponse:
    options = options_of(request.query)
    pod_name, name = request.match_info["pod"], request.match_info["container"]
    if (pod := node.pod_of(request)) is None:
        raise web.HTTPNotFound(text=f'pod "{pod_name}" does not exist')
    if pod.spec.container(name) is None:
        raise web.HTTPNotFound(text=f'container "{name}" not found in pod "{pod_name}"')
    wanted = container_id(node.inspection.status(pod), pod_name, name, previous=options.previous)
    ready = asyncio.Event()
    if (reader := _open(node, pod, name, wanted, ready.set)) is None:
        return web.Response(text=f"unable to retrieve container logs for {wanted}")
    with contextlib.closing(reader):
        excerpt = Excerpt(options, time.time())
        response = web.StreamResponse(headers={"Content-Type": "text/plain"})
        await response.prepare(request)
        while True:
            ready.clear()
            if data := excerpt.take(reader.read()):
                await response.write(data)
            if not options.follow or reader.ended or excerpt.full:
                return response
            await ready.wait()


def _open(node: ServedNode, pod: Pod, name: str, wanted: str, ready: Callback) -> LogReader | None:
    record = node.inspection.record(pod)
    for previous, attempts in ((False, record.containers), (True, record.previous)):
        if name in attempts and attempts[name].id == wanted:
            return node.streams.open_log(pod.uid, name, ready, previous=previous)
    return None
