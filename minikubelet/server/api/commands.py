"""`kubectl exec` and `attach`: joins a client's streams to a command's."""

import asyncio
import contextlib
from collections.abc import Callable
from itertools import groupby

from aiohttp import web

from minikubelet.model.clock import Callback
from minikubelet.model.container import Container
from minikubelet.model.pod import Pod
from minikubelet.runtime.streams import Channel
from minikubelet.server.api.served import ServedNode
from minikubelet.server.streaming.remote import Outcome, Remote, upgrade

_PING_PERIOD = 5.0
_LAST_OUTPUT = 1.0  # seconds from the end of an attached client's input to its being detached
_FLAGS = {"input": "stdin", "output": "stdout", "error": "stderr", "tty": "resize"}


async def exec_in(request: web.Request, node: ServedNode) -> web.StreamResponse:
    streams, (pod, container) = _streams(request), _target(request, node)
    if not (command := request.query.getall("command", [])):
        raise web.HTTPBadRequest(text="you must specify a command")
    stdin, tty = "stdin" in streams, "resize" in streams
    remote = await upgrade(request, streams)
    outcome = await _Session(remote, streams, detaches=False).run(
        lambda ready: node.streams.exec(
            pod.uid, container.name, command, ready, stdin=stdin, tty=tty
        )
    )
    await remote.conclude(outcome)
    return remote.response


async def attach_to(request: web.Request, node: ServedNode) -> web.StreamResponse:
    streams, (pod, container) = _streams(request), _target(request, node)
    remote = await upgrade(request, streams)
    detaches = container.tty or not container.stdin_once
    outcome = await _Session(remote, streams, detaches=detaches).run(
        lambda ready: node.streams.attach(pod.uid, container.name, ready, stdin="stdin" in streams)
    )
    await remote.conclude(Outcome(error=outcome.error))  # a runtime reports no exit code here
    return remote.response


def _streams(request: web.Request) -> frozenset[str]:
    streams = frozenset(name for flag, name in _FLAGS.items() if request.query.get(flag) == "1")
    if "resize" in streams:
        streams -= {"stderr"}  # a terminal has one output
    if not streams - {"resize"}:
        raise web.HTTPBadRequest(text="you must specify at least 1 of stdin, stdout, stderr")
    return streams


def _target(request: web.Request, node: ServedNode) -> tuple[Pod, Container]:
    if (pod := node.pod_of(request)) is None:
        raise web.HTTPNotFound(text="pod does not exist")
    name = request.match_info["container"]
    container, attempt = pod.spec.container(name), node.inspection.record(pod).containers.get(name)
    if not (container and attempt and attempt.running):
        raise web.HTTPInternalServerError(text=f'container not found ("{name}")')
    return pod, container


class _Session:
    """Each direction waits for its reader, so neither side can make the other's data pile up."""

    def __init__(self, remote: Remote, streams: frozenset[str], *, detaches: bool) -> None:
        """With `detaches`, the end of the input ends the session, as in containerd."""
        self._remote, self._streams, self._detaches = remote, streams, detaches
        self._readable, self._writable = asyncio.Event(), asyncio.Event()
        self._detached = False

    async def run(self, start: Callable[[Callback], Channel | None]) -> Outcome:
        if (channel := start(self._ready)) is None:
            return Outcome(error="container is not running")
        try:
            async with asyncio.TaskGroup() as tasks:
                feeding = tasks.create_task(self._feed(channel))
                code = await self._relay(channel)
                feeding.cancel()
        except ExceptionGroup as errors:
            if errors.split(ConnectionError)[1]:
                raise
            raise ConnectionResetError from errors
        finally:
            channel.close()
        return Outcome(code)

    def _ready(self) -> None:
        self._readable.set()
        self._writable.set()

    async def _relay(self, channel: Channel) -> int:
        while True:
            self._readable.clear()
            for stream, chunks in groupby(channel.read(), lambda chunk: chunk.stream):
                if stream in self._streams:
                    await self._remote.send(stream, b"".join(chunk.data for chunk in chunks))
            if channel.exit_code is not None or self._detached:
                return channel.exit_code or 0
            await asyncio.sleep(0)  # neither a send nor the wait need have let the loop run
            await self._readable.wait()

    async def _feed(self, channel: Channel) -> None:
        while data := await self._remote.stdin():
            await self._offer(channel, data)
        channel.close_stdin()
        if self._detaches:
            await asyncio.sleep(_LAST_OUTPUT)
            self._detached = True
            self._readable.set()
        while True:
            await self._remote.stdin()

    async def _offer(self, channel: Channel, data: bytes) -> None:
        while True:
            self._writable.clear()
            if not (data := data[channel.write(data) :]):
                return
            await asyncio.sleep(0)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_PING_PERIOD):
                    await self._writable.wait()
                continue
            # While nothing is read from the client, only a write shows that it has gone.
            await self._remote.ping()
