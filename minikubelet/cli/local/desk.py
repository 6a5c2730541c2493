"""Answers the requests that `status`, `scale` and the like send to the process of `up`."""

import asyncio
import contextlib
import os
from collections.abc import Collection, Iterator, Mapping

import msgspec

from minikubelet.agent.agent import Agent
from minikubelet.cli.local import control, remembered
from minikubelet.cli.local.control import Component, Hold, Nodes, Reply, Request, Scale, Status
from minikubelet.cli.resolve import settings_of, sole_address
from minikubelet.cli.shapes import recounted
from minikubelet.cli.sources import Value
from minikubelet.controlplane.choices import CONTROLLER_MANAGER
from minikubelet.controlplane.plane import ControlPlane
from minikubelet.kube.client import Cluster
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes.registration import all_nodes
from minikubelet.model.errors import UserError
from minikubelet.model.node import Node

_API_PATIENCE = 10.0
_UNFIT = {"node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"}


class Desk:
    def __init__(
        self, plane: ControlPlane, agent: Agent, values: Mapping[str, Value], cluster: Cluster
    ) -> None:
        self._plane, self._agent, self._values = plane, agent, values
        self._client = cluster.client(timeout=_API_PATIENCE)
        self._asked = asyncio.Event()  # for another size
        self._scaling = self._held = False
        self._scale_failure = self._agent_failure = ""

    async def serve(self) -> None:
        server = await asyncio.start_unix_server(self._answer, self._plane.control_socket)
        with contextlib.closing(server):
            while True:
                await self._asked.wait()
                self._asked.clear()
                try:
                    await self._agent.resize(settings_of(self._values).nodes)
                except (UserError, ApiError) as error:
                    self._scale_failure = f"{control.SCALE_FAILED}{error}"
                self._scaling = self._asked.is_set()

    def remember(self, *, resume: bool) -> None:
        remembered.store(self._plane.folder, self._values, resume=resume)

    def agent_stopped(self, cause: str) -> None:
        self._agent_failure = f"the agent has stopped: {cause}"

    def addresses(self) -> Status:
        status, agent = control.bare_status(self._plane.folder), self._agent
        address = sole_address(agent.settings.server) or "127.0.0.1"
        host = f"[{address}]" if ":" in address else address
        status.server, status.instance = self._plane.server, agent.settings.instance
        status.metrics = f"http://{host}:{agent.metrics_port}/metrics" if agent.metrics_port else ""
        return status

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.ExitStack() as held, contextlib.suppress(ConnectionError):
            held.callback(writer.close)
            try:
                request = msgspec.json.decode(await reader.readline(), type=Request)
                if isinstance(request, Scale):
                    self._scale(request)
                elif isinstance(request, Hold):
                    held.enter_context(self._holding())
                reply = Reply(await self._status())
            except (UserError, OSError, msgspec.DecodeError) as error:
                reply = Reply(refusal=str(error))
            writer.write(msgspec.json.encode(reply) + b"\n")
            await reader.read()

    @contextlib.contextmanager
    def _holding(self) -> Iterator[None]:
        self._check_agent()
        if self._held:
            raise UserError("another import is under way")
        self._held = True
        self._plane.hold_controllers()
        try:
            yield
        finally:
            self._held = False
            self._plane.release_controllers()

    def _check_agent(self) -> None:
        if not self._agent.ready.is_set():
            raise UserError(self._agent_failure or "the agent is starting or stopping")

    def _scale(self, request: Scale) -> None:
        """Written down first, so that a start after `kill -9` finishes the job."""
        self._check_agent()
        values = recounted(self._values, request.count, request.group)
        settings_of(values)
        remembered.store(self._plane.folder, values, resume=True)
        self._values, self._scaling, self._scale_failure = values, True, ""
        self._asked.set()

    async def _status(self) -> Status:
        status, plane, agent = self.addresses(), self._plane, self._agent
        status.pid = os.getpid()
        status.components = [
            Component(name, child.pid, child.exit_code is None, str(child.log), plane.port(name))
            for name, child in plane.children.items()
        ]
        status.problems = [
            *(f"{each.name} has ended" for each in status.components if not each.running),
            *filter(None, (self._agent_failure, self._scale_failure)),
            *["the controllers are stopped, for an import"] * self._held,
        ]
        if not (agent.ready.is_set() or self._agent_failure):
            status.state = "starting"
            status.problems.append("the agent is starting")
        else:
            status.state = "scaling" if self._scaling else "running"
        served = agent.fleet.names() if agent.fleet else []
        try:
            present = await all_nodes(self._client, tries=1)
        except ApiError as error:
            status.nodes = Nodes(served=len(served), awaited=len(served) or 1)
            status.problems.append(f"the API server does not answer: {error.message}")
            return status
        untainted = CONTROLLER_MANAGER in plane.children
        status.nodes = count(present, served, untainted=untainted)
        if unready := [name for name, node in present.items() if not node.ready]:
            more = f" and {len(unready) - 1} more are" if unready[1:] else " is"
            status.problems.append(f"node {unready[0]}{more} not Ready")
        return status


def count(present: Mapping[str, Node], served: Collection[str], *, untainted: bool) -> Nodes:
    """Only a controller manager takes away the taint that a new Node has."""

    def is_awaited(node: Node | None) -> bool:
        if not node or node.fault:
            return not node
        return not node.ready or (untainted and any(t.key in _UNFIT for t in node.spec.taints))

    ready = sum(node.ready for node in present.values())
    return Nodes(len(present), ready, len(served), sum(is_awaited(present.get(n)) for n in served))
