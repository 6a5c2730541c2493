"""The network's `Surroundings`: each of its watches begins when a question first needs it."""

import asyncio
from collections.abc import Container
from typing import Any, Generic, TypeVar

import structlog

from minikubelet.agent.traffic import Traffic
from minikubelet.kube.client import Cluster
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.model.network import (
    EndpointSlice,
    Feed,
    ForeignPod,
    Namespace,
    NetworkPolicy,
    Resource,
)
from minikubelet.model.pod import Pod

T = TypeVar("T")

_KINDS: dict[Resource, tuple[type, str]] = {
    "endpointslices": (EndpointSlice, "/apis/discovery.k8s.io/v1"),
    "networkpolicies": (NetworkPolicy, "/apis/networking.k8s.io/v1"),
    "namespaces": (Namespace, "/api/v1"),
    "pods": (ForeignPod, "/api/v1"),
}

log = structlog.get_logger()


class _Feeder(Generic[T]):
    """A reflector's `Handler`."""

    def __init__(self, feed: Feed[T]) -> None:
        self._feed = feed

    def wants(self, thing: T) -> bool:
        return True

    async def listed(self, things: list[T]) -> None:
        self._feed.listed(things)

    def changed(self, thing: T) -> None:
        self._feed.changed(thing)

    def deleted(self, thing: T) -> None:
        self._feed.deleted(thing)


class NetworkWatches:
    def __init__(
        self,
        cluster: Cluster,
        traffic: Traffic,
        node_ips: tuple[str, ...],
        forbidden: Container[str],
    ) -> None:
        self.node_ips = node_ips
        self._client = cluster.client(connections=len(_KINDS), timeout=60)
        self._traffic, self._forbidden = traffic, forbidden
        self._wanted: asyncio.Queue[Reflector[Any]] = asyncio.Queue()

    def watch(self, resource: Resource, feed: Feed[Any]) -> None:
        if resource == "services":  # which are always watched, for containers' variables
            self._traffic.services.share(feed)
        elif resource in self._forbidden:
            feed.forbidden()
        else:
            kind, api = _KINDS[resource]
            source: Collection[Any] = Collection(self._client, resource, kind, api)
            self._wanted.put_nowait(Reflector(source, _Feeder(feed), self._traffic.stats))

    def note(self, pod: Pod, text: str) -> None:
        log.info(text, pod=pod.full_name)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                tasks.create_task((await self._wanted.get()).run())
