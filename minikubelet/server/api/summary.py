"""/stats/summary."""

import msgspec
from aiohttp import web

from minikubelet.model.clock import timestamp
from minikubelet.model.meta import Json
from minikubelet.model.quantity import MEMORY, STORAGE, amounts
from minikubelet.rules.requests import pod_total
from minikubelet.runtime.streams import Stats
from minikubelet.server.api import claims
from minikubelet.server.api.served import ServedNode
from minikubelet.server.api.state import json_response


async def summary(request: web.Request, node: ServedNode) -> web.Response:
    usage, allocatable = node.usage(), node.inspection.allocatable
    now = timestamp(usage.at)
    with_disk = request.query.get("only_cpu_and_memory", "").lower() not in ("true", "1")
    capacity = allocatable.get(STORAGE, 0)
    disk = {
        "time": now,
        "availableBytes": max(0, capacity - usage.stats.disk),
        "capacityBytes": capacity,
    }

    def figures(stats: Stats, memory_limit: int | None, disk_key: str) -> Json:
        cpu = {
            "time": now,
            "usageNanoCores": stats.cpu * 10**6,
            "usageCoreNanoSeconds": int(stats.cpu_seconds * 10**9),
        }
        memory = {"time": now} | dict.fromkeys(
            ("usageBytes", "workingSetBytes", "rssBytes"), stats.memory
        )
        if memory_limit:
            memory["availableBytes"] = max(0, memory_limit - stats.memory)
        used = {disk_key: disk | {"usedBytes": stats.disk}} if with_disk else {}
        return {"cpu": cpu, "memory": memory} | used

    pods = []
    for each in usage.pods:
        pod, meta = each.pod, each.pod.metadata
        limits = {c.name: amounts(c.resources.limits) for _, c in pod.spec.all_containers()}
        containers = [
            {"name": c.name, "startTime": timestamp(c.record.started_at)}
            | figures(c.stats, limits.get(c.name, {}).get(MEMORY), "rootfs")
            for c in each.containers
        ]
        # One container without a limit leaves the pod without one.
        bounded = MEMORY in pod.spec.resources.limits or all(
            MEMORY in c.resources.limits for c in pod.spec.containers + pod.spec.init_containers
        )
        limit = pod_total(pod.spec, "limits").get(MEMORY) if bounded else None
        about: Json = {
            "podRef": {"name": meta.name, "namespace": meta.namespace, "uid": meta.uid},
            "startTime": node.inspection.status(pod).start_time or pod.status.start_time,
            "containers": containers,
        }
        if with_disk and (mounted := list(claims.usage_of(pod, node))):
            about["volume"] = [
                {"time": now, "name": name, "pvcRef": {"name": claim, "namespace": meta.namespace}}
                | msgspec.to_builtins(filled)
                for name, claim, filled in mounted
            ]
        pods.append(about | figures(each.stats, limit, "ephemeral-storage"))
    whole = {"nodeName": node.name, "startTime": timestamp(usage.since)}
    return json_response(
        {"node": whole | figures(usage.stats, allocatable.get(MEMORY), "fs"), "pods": pods}
    )
