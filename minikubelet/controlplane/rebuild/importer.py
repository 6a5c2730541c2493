"""Makes the objects of a dump, in a cluster whose controllers are held."""

import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from urllib.parse import quote

import msgspec

from minikubelet.controlplane.rebuild import cleaning, ordering, sequels, stand_ins
from minikubelet.controlplane.rebuild.dump import Dump, Key, Thing
from minikubelet.controlplane.rebuild.ordering import Stage
from minikubelet.controlplane.rebuild.selection import reason_to_skip
from minikubelet.kube import discovery
from minikubelet.kube.client import METADATA_ONLY, Client, decode
from minikubelet.kube.discovery import Resource
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes.registration import all_nodes
from minikubelet.kube.retry import persist
from minikubelet.kube.workqueue import side_by_side
from minikubelet.model.meta import ApiStruct, Json, ObjectMeta

WORKERS = 16
_DEFINITION = "CustomResourceDefinition.apiextensions.k8s.io"
_UNKNOWN_FIELD = re.compile(r'unknown field \\"(.+)\\"')
_DISCOVERY_TRIES, _DISCOVERY_PAUSE = 50, 0.2


class _Made(ApiStruct):
    metadata: ObjectMeta


@dataclass
class Outcome:
    made: Counter[str] = field(default_factory=Counter)  # by kind
    stand_ins: Counter[str] = field(default_factory=Counter)
    skipped: Counter[tuple[str, str]] = field(default_factory=Counter)  # by kind and reason
    ownerless: Counter[str] = field(default_factory=Counter)
    dropped: set[str] = field(default_factory=set)  # fields that the API server does not know
    refused: list[str] = field(default_factory=list)


class Importer:
    def __init__(self, client: Client, instance: str, advance: Callable[[int, int], None]) -> None:
        self.outcome = Outcome()
        self._client, self._instance, self._advance = client, instance, advance
        self._resources: dict[str, Resource] = {}
        self._dump: Dump = {}
        self._stand_ins: Dump = {}
        self._revisions: Dump = {}  # those of the dump that are made anew, after their owner
        self._uids: dict[Key, str] = {}
        self._custom: set[str] = set()  # API groups
        self._done = 0
        client.on_warning = self._warned

    async def run(
        self, things: Iterable[Thing], nodes_ready: Callable[[], Awaitable[None]]
    ) -> None:
        await self._choose(things)
        waited = False
        for stage, wave in ordering.waves(self._dump):
            if stage >= Stage.PODS and not waited:
                waited = True
                await nodes_ready()
            await side_by_side(wave, self._make, WORKERS)
            await self._await_definitions([each for each in wave if each.kind == _DEFINITION])
        if not waited:
            await nodes_ready()
        namespaces = [each for each in self._dump.values() if each.kind == "Namespace"]
        await side_by_side(namespaces, self._enforce, WORKERS)

    def _warned(self, warning: str) -> None:
        if found := _UNKNOWN_FIELD.search(warning):
            self.outcome.dropped.add(re.sub(r"\[\d+\]", "[]", found[1]))

    async def _choose(self, things: Iterable[Thing]) -> None:
        self._resources = await discovery.resources(self._client)
        everything: Dump = {}
        for thing in things:
            resource = self._resource(thing)
            if resource and resource.namespaced != bool(thing.key.namespace):
                thing.key = thing.key._replace(namespace="default" * resource.namespaced)
            everything[thing.key] = thing  # of one that was dumped twice, the later
        nodes = {key.name for key in everything if key[:2] == ("", "Node")}
        nodes |= (await all_nodes(self._client)).keys()
        for key, thing in everything.items():
            if reason := reason_to_skip(thing, nodes):
                self.outcome.skipped[thing.key.kind, reason] += 1
            else:
                self._dump[key] = thing
        for thing in list(self._dump.values()):
            key = Key(
                "apps", "ControllerRevision", thing.key.namespace, sequels.revision_name(thing)
            )
            if key in self._dump:
                self._revisions[key] = self._dump.pop(key)
        self._stand_ins = stand_ins.missing(self._dump)
        self._dump |= self._stand_ins

    def _resource(self, thing: Thing) -> Resource | None:
        return self._resources.get(f"{thing.body['apiVersion']}/{thing.key.kind}".lower())

    async def _make(self, thing: Thing) -> None:
        try:
            if resource := self._resource(thing):
                await self._create(thing, resource)
            else:
                reason = f"this cluster does not serve {thing.body['apiVersion']}"
                self.outcome.skipped[thing.key.kind, reason] += 1
        except ApiError as error:
            if error.outage:
                raise
            self.outcome.refused.append(f"{thing.key}: {error.message}")
        self._done += 1
        self._advance(self._done, len(self._dump))

    async def _create(self, thing: Thing, resource: Resource) -> None:
        key, outcome = thing.key, self.outcome
        owners = self._owners(thing)
        body = cleaning.cleaned(thing, owners, self._instance, self._dump)
        namespace = quote(key.namespace, safe="")
        path = resource.path(namespace, quote(key.name, safe=":"))
        try:
            made = await self._send("POST", resource.path(namespace), body)
        except ApiError as error:
            if not error.conflict:
                raise
            made = await self._send("GET", path, None)
            if key not in self._stand_ins:
                outcome.skipped[key.kind, "it is there already"] += 1
        else:
            (outcome.stand_ins if key in self._stand_ins else outcome.made)[key.kind] += 1
            outcome.ownerless[key.kind] += len(owners) < len(thing.owners)
            if status := sequels.status_of(
                thing, custom=key.group in self._custom, uid_of=self._uids.get
            ):
                await self._restore(path, status)
        self._uids[key] = decode(made, _Made).metadata.uid
        if name := sequels.revision_name(thing):
            await self._revise(key, name, await self._client.get(path, Json))

    def _owners(self, thing: Thing) -> list[Json]:
        """The garbage collector would delete an object whose owner it cannot find."""
        return [
            owner | {"uid": self._uids[key]}
            for owner in thing.owners
            if (key := ordering.owner_key(thing, owner, self._dump)) in self._uids
        ]

    async def _restore(self, path: str, status: Json) -> None:
        try:
            await self._send("PATCH", f"{path}/status", {"status": status})
        except ApiError as error:
            if not error.not_found:
                raise
            await self._send("PATCH", path, {"status": status})  # a kind with no such subresource

    async def _revise(self, owner: Key, name: str, made: Json) -> None:
        old = self._revisions.get(Key("apps", "ControllerRevision", owner.namespace, name))
        body = sequels.revision(name, made, old.body.get("revision", 1) if old else 1)
        path = f"/apis/apps/v1/namespaces/{owner.namespace}/controllerrevisions"
        try:
            await self._send("POST", path, msgspec.Raw(body))
            (self.outcome.made if old else self.outcome.stand_ins)["ControllerRevision"] += 1
        except ApiError as error:
            if not error.conflict:
                raise

    async def _await_definitions(self, definitions: list[Thing]) -> None:
        made = [each for each in definitions if each.key in self._uids]
        self._custom.update(each.key.name.partition(".")[2] for each in made)
        for _ in range(_DISCOVERY_TRIES):
            if all(each.key.name in self._resources for each in made):
                return
            await asyncio.sleep(_DISCOVERY_PAUSE)
            self._resources = await discovery.resources(self._client)

    async def _enforce(self, namespace: Thing) -> None:
        level = namespace.labels.get(cleaning.ENFORCE_LABEL)
        if level and namespace.key in self._uids:
            body = {"metadata": {"labels": {cleaning.ENFORCE_LABEL: level}}}
            await self._send("PATCH", f"/api/v1/namespaces/{namespace.key.name}", body)

    async def _send(self, method: str, path: str, body: object) -> bytes:
        return await persist(lambda: self._client.request(method, path, body, accept=METADATA_ONLY))
