"""The API server's pods, in memory."""

import itertools

import msgspec
from msgspec.structs import replace

from minikubelet.model.clock import timestamp
from minikubelet.model.pod import Pod
from minikubelet.model.status import PENDING, PodStatus
from minikubelet.model.writes import PodCreate, PodDelete


class Store:
    def __init__(self, now, on_event):
        """`on_event` gets each new version of a pod, and whether the pod is gone with it."""
        self._now, self._on_event = now, on_event
        self._versions = itertools.count(1)
        self._statuses = {}  # by name, as patched
        self.pods = {}  # by name
        self.finalizers = set()  # the names that have one

    def create(self, name, pod, *, finalizer=False):
        if name in self.pods:
            return
        metadata = replace(
            pod.metadata,
            name=name,
            namespace="default",
            uid=f"{name}-{next(self._versions)}",
            generation=1,
            creation_timestamp=timestamp(self._now()),
        )
        if finalizer:
            self.finalizers.add(name)
        self._statuses[name] = {"phase": PENDING}
        self._put(Pod(metadata, pod.spec, PodStatus(PENDING)))

    def edit(self, name, spec=None, **metadata):
        pod = self.pods[name]
        generation = pod.metadata.generation + (spec not in (None, pod.spec))
        metadata = replace(pod.metadata, generation=generation, **metadata)
        self._put(Pod(metadata, spec or pod.spec, pod.status))

    def delete(self, name, grace):
        pod = self.pods[name]
        if pod.status.terminal:
            grace = 0
        if not pod.deleted or grace < pod.metadata.deletion_grace_period_seconds:
            metadata = replace(
                pod.metadata,
                generation=pod.metadata.generation + (not pod.deleted),
                deletion_timestamp=timestamp(self._now() + grace),
                deletion_grace_period_seconds=grace,
            )
            self._put(replace(pod, metadata=metadata))

    def finalize(self, name):
        if name in self.finalizers:
            self.finalizers.remove(name)
            self._put(self.pods[name])

    def patch_status(self, name, patch):
        """A strategic merge patch. One that changes nothing makes no new version."""
        pod, status = self.pods[name], self._statuses[name]
        for key, value in patch.items():
            if value is None:
                status.pop(key, None)
            elif key == "conditions":
                status[key] = _merged_conditions(status.get(key, ()), value)
            elif key in ("hostIPs", "podIPs"):
                status[key] = _merged_addresses(status.get(key, ()), value)
            else:
                status[key] = value
        if (patched := msgspec.convert(status, PodStatus)) != pod.status:
            self._put(replace(pod, status=patched))

    def apply(self, write):
        """What the kubelet's writer would learn: the pod's new version, if it has one."""
        name = write.target.name
        pod = self.pods.get(name)
        if isinstance(write, PodCreate):
            self.create(name, msgspec.convert(write.pod, Pod))
            return None if pod else self.pods[name].metadata.version
        if pod is None or pod.uid != write.target.uid:
            return None
        if isinstance(write, PodDelete):
            self.delete(name, 0)
            return None
        self.patch_status(name, write.status)
        return self.pods[name].metadata.version

    def _put(self, pod):
        metadata = replace(pod.metadata, resource_version=str(next(self._versions)))
        pod = self.pods[metadata.name] = replace(pod, metadata=metadata)
        gone = metadata.deletion_grace_period_seconds == 0 and metadata.name not in self.finalizers
        if gone:
            del self.pods[metadata.name]
        self._on_event(pod, gone)


def _merged_conditions(old, patch):
    merged = {each["type"]: each for each in old}
    for each in patch:
        if each.get("$patch") == "delete":
            merged.pop(each["type"], None)
        else:
            fields = merged.get(each["type"], {}) | each
            merged[each["type"]] = {k: v for k, v in fields.items() if v is not None}
    return list(merged.values())


def _merged_addresses(old, patch):
    if patch[-1] == {"$patch": "replace"}:
        return patch[:-1]
    return [*patch, *(each for each in old if each not in patch)]
