"""Brings the Nodes that others make into the fleet, and lets go of them."""

import asyncio
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

import structlog
from msgspec.structs import replace

from minikubelet.kube.client import Cluster
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes import adoption, leases
from minikubelet.kube.nodes.membership import Membership, heir
from minikubelet.kube.nodes.ownership import is_fenced
from minikubelet.kube.stats import FailureLog
from minikubelet.kube.workqueue import WorkQueue
from minikubelet.model.node import BOOT_ANNOTATION, Node
from minikubelet.model.settings import AdoptionSettings, NodeSettings

WORKERS = 8

log = structlog.get_logger()


class Host(Protocol):
    """The fleet."""

    def __contains__(self, name: str) -> bool: ...

    def expect(self, name: str, coming: bool) -> None: ...

    def add(self, node: NodeSettings, adopted: Node) -> None: ...

    def remove(self, name: str) -> None: ...


@dataclass(slots=True)
class _Candidate:
    node: Node
    served: bool = False
    said: bool = False  # why it is not
    timer: asyncio.TimerHandle | None = None


class Adopter:
    def __init__(
        self,
        cluster: Cluster,
        settings: AdoptionSettings,
        instance: str,
        fleet: Host,
        boot_delay: Callable[[Node], float],
    ) -> None:
        self._client = client = cluster.client(WORKERS + 1)
        self._settings, self._instance = settings, instance
        self._fleet, self._boot_delay = fleet, boot_delay
        self._candidates: dict[str, _Candidate] = {}
        self._queue: WorkQueue[str] = WorkQueue(self._attempt, WORKERS)
        self._failures = FailureLog("Cannot adopt a Node; will retry")
        self._group = Membership(client, settings.group, instance) if settings.group else None

    @property
    def takes_any(self) -> bool:
        """Rather than only imported Nodes, which bear our label."""
        return bool(self._settings.marks)

    async def start(self, nodes: Iterable[Node], tasks: asyncio.TaskGroup) -> None:
        """What an earlier start had adopted is in the fleet when this returns."""
        if self._group:
            tasks.create_task(self._group.run())
            await self._group.known.wait()
            self._group.on_change = self._regroup
        for node in nodes:
            self.changed(node)
            candidate = self._candidates.get(node.metadata.name)
            if candidate and node.adopter == self._instance and node.has_run_here:
                self._serve(candidate)
        tasks.create_task(self._queue.run())

    def listed(self, nodes: Iterable[Node]) -> None:
        present = {node.metadata.name: node for node in nodes}
        for name in self._candidates.keys() - present.keys():
            if not self._candidates[name].served:  # or else its registration makes sure
                self._forget(name)
        for node in present.values():
            self.changed(node)

    def changed(self, node: Node) -> None:
        name = node.metadata.name
        known = self._candidates.get(name)
        if known and node.metadata.version < known.node.metadata.version:
            return
        if known and known.node.metadata.uid != node.metadata.uid:
            self._forget(name)
        if not self._is_for_us(node):
            self._forget(name)
        elif name in self._candidates:
            self._candidates[name].node = node
            self._queue.add(name)
        elif name not in self._fleet:  # one of our own may bear the mark too
            self._candidates[name] = _Candidate(node)
            self._queue.add(name)

    def deleted(self, node: Node) -> None:
        known = self._candidates.get(node.metadata.name)
        if known and known.node.metadata.uid == node.metadata.uid:
            self._forget(node.metadata.name)

    def lost(self, name: str) -> None:
        """The fleet has let it go. The watch tells if there is anything more to do."""
        if candidate := self._candidates.pop(name, None):
            self._set_timer(candidate, None)

    def _is_for_us(self, node: Node) -> bool:
        if adoption.is_imported_for(node, self._instance):
            return True
        return adoption.is_marked(node, self._settings.marks)

    def _forget(self, name: str) -> None:
        if candidate := self._candidates.get(name):
            self.lost(name)
            self._drop(candidate)

    def _drop(self, candidate: _Candidate) -> None:
        name = candidate.node.metadata.name
        self._fleet.expect(name, False)
        if candidate.served:
            candidate.served = False
            self._fleet.remove(name)

    def _regroup(self) -> None:
        for name, candidate in self._candidates.items():
            if not self._is_our_share(name):
                self._drop(candidate)  # now, before anything more can be written for it
            self._queue.add(name)

    def _is_our_share(self, name: str) -> bool:
        group = self._group
        return not group or bool(group.living and heir(name, group.living) == self._instance)

    async def _attempt(self, name: str) -> None:
        try:
            if candidate := self._candidates.get(name):
                await self._consider(name, candidate)
        except ApiError as error:
            if not (error.conflict or error.not_found):  # of which the watch is about to tell
                self._failures.note(error, node=name)
                raise

    async def _consider(self, name: str, candidate: _Candidate) -> None:
        node = candidate.node
        if not self._is_our_share(name):
            self._drop(candidate)
            if node.adopter == self._instance and self._group and self._group.living:
                await adoption.claim(self._client, node, None)
            return
        if candidate.served or is_fenced(node):
            return
        ours = {self._instance, *(self._group.dead if self._group else ())}
        rival = adoption.rival(node, None, ours, time.time())
        if not rival:
            self._fleet.expect(name, True)
            if (left := self._left_of_boot(candidate)) > 0:
                self._set_timer(candidate, left)
                return
            rival = adoption.rival(node, await leases.read(self._client, name), ours, time.time())
        if self._candidates.get(name) is not candidate:
            return
        if rival:
            self._stand_back(candidate, rival)
            return
        claimed = await adoption.claim(self._client, node, self._instance)
        if self._candidates.get(name) is candidate:
            candidate.node = max(claimed, candidate.node, key=lambda each: each.metadata.version)
            self._serve(candidate)

    def _left_of_boot(self, candidate: _Candidate) -> float:
        node = candidate.node
        if node.has_run_here:
            return 0.0
        try:
            delay = self._boot_delay(node)
        except ValueError as error:
            self._stand_back(candidate, adoption.Rival(f"{BOOT_ANNOTATION}: {error}"))
            return float("inf")
        return delay and node.made_at + 1 + delay - time.time()  # a timestamp is rounded down

    def _stand_back(self, candidate: _Candidate, rival: adoption.Rival) -> None:
        name, group = candidate.node.metadata.name, self._group
        self._fleet.expect(name, False)
        self._set_timer(candidate, rival.look_again)
        handing_over = group and candidate.node.adopter in group.living
        if rival.why and not (candidate.said or handing_over):
            candidate.said = True
            log.warning("Not adopting a Node", node=name, cause=rival.why)

    def _serve(self, candidate: _Candidate) -> None:
        node = candidate.node
        name = node.metadata.name
        if self._is_our_share(name) and name not in self._fleet:
            candidate.served = True
            self._set_timer(candidate, None)
            shape = replace(self._settings.shape, name=name, labels=node.metadata.labels)
            self._fleet.add(shape, node)
            log.debug("Adopted a Node", node=name)

    def _set_timer(self, candidate: _Candidate, seconds: float | None) -> None:
        if candidate.timer:
            candidate.timer.cancel()
        candidate.timer = None
        if seconds is not None and seconds < float("inf"):
            name = candidate.node.metadata.name
            candidate.timer = asyncio.get_running_loop().call_later(seconds, self._queue.add, name)
