"""The routes that say what a node holds, and how it is set up."""

import msgspec
from aiohttp import web

from minikubelet.kube.auth import reviews
from minikubelet.kube.client import Client
from minikubelet.kube.errors import ApiError
from minikubelet.kube.reflector import Collection
from minikubelet.model.meta import Json
from minikubelet.model.quantity import PODS
from minikubelet.server.api.served import API_SERVER, SETTINGS, ServedNode


def json_response(document: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(document), content_type="application/json")


async def healthz(_: web.Request, __: ServedNode) -> web.Response:
    return web.Response(text="ok")


async def accounts(_: web.Request, node: ServedNode) -> web.Response:
    return json_response(node.inspection.account())


async def pods(request: web.Request, node: ServedNode) -> web.Response:
    whole = await _whole_pods(request.app[API_SERVER], node.name)
    inspection, items = node.inspection, []
    for pod in inspection.pods():
        source = inspection.manifest(pod) or whole.get(pod.uid) or msgspec.to_builtins(pod)
        status = inspection.status(pod)
        items.append({"metadata": source["metadata"], "spec": source["spec"], "status": status})
    return _pod_list(items)


async def running_pods(_: web.Request, node: ServedNode) -> web.Response:
    items = []
    for pod, record in node.inspection.running():
        containers = [
            {"name": name, "image": attempt.image_id, "resources": {}}
            for name, attempt in record.containers.items()
            if attempt.running
        ]
        metadata = {"name": pod.metadata.name, "namespace": pod.metadata.namespace, "uid": pod.uid}
        items.append({"metadata": metadata, "spec": {"containers": containers}, "status": {}})
    return _pod_list(items)


async def configz(request: web.Request, node: ServedNode) -> web.Response:
    settings = request.app[SETTINGS]
    server, eviction = settings.server, settings.kubelet.eviction
    soft = [each for each in eviction.thresholds if each.grace is not None]
    config = {
        "address": server.address or "0.0.0.0",
        "port": node.desired.port,
        "tlsCertFile": str(server.tls_cert_file or ""),
        "tlsPrivateKeyFile": str(server.tls_private_key_file or ""),
        "authentication": {
            "x509": {"clientCAFile": str(server.client_ca_file or "")},
            "webhook": {"enabled": True, "cacheTTL": _duration(reviews.IDENTITY_LASTS)},
            "anonymous": {"enabled": False},
        },
        "authorization": {
            "mode": "Webhook",
            "webhook": {
                "cacheAuthorizedTTL": _duration(reviews.ALLOW_LASTS),
                "cacheUnauthorizedTTL": _duration(reviews.DENY_LASTS),
            },
        },
        "staticPodPath": str(settings.pod_manifest_path or ""),
        "maxPods": node.inspection.allocatable.get(PODS, 0),
        "registerWithTaints": node.desired.settings.taints,
        "evictionHard": {t.signal: t.quantity for t in eviction.thresholds if t not in soft},
        "evictionSoft": {t.signal: t.quantity for t in soft},
        "evictionSoftGracePeriod": {t.signal: _duration(t.grace or 0) for t in soft},
        "evictionMaxPodGracePeriod": eviction.max_pod_grace_period,
        "evictionPressureTransitionPeriod": _duration(eviction.pressure_transition_period),
    }
    ours = {
        "admissionFilter": settings.kubelet.admission_filter,
        "workloadPartitioning": settings.kubelet.workload_partitioning,
        "timeScale": settings.time_scale,
        "seed": settings.seed,
    }
    return json_response({"kubeletconfig": config, "minikubelet": ours})


async def _whole_pods(client: Client, node: str) -> dict[str, Json]:
    """The agent keeps only the fields that it acts on, so the rest are fetched when asked for."""
    bound = Collection(client, "pods", Json, fieldSelector=f"spec.nodeName={node}")
    try:
        return {pod["metadata"]["uid"]: pod for pod in await bound.all()}
    except ApiError:
        return {}


def _pod_list(items: list[Json]) -> web.Response:
    return json_response({"kind": "PodList", "apiVersion": "v1", "metadata": {}, "items": items})


def _duration(seconds: float) -> str:
    minutes, rest = divmod(seconds, 60)
    return f"{minutes:.0f}m{rest:g}s" if minutes else f"{rest:g}s"
