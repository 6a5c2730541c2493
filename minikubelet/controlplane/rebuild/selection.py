"""What is left out of a dump, and why."""

from collections.abc import Container

from minikubelet.controlplane.rebuild.dump import Thing

_WEBHOOK = "a webhook or aggregated API has no server here"
_HISTORY = "it tells of the old cluster's past"
_REMADE = "this cluster makes its own"
_BY_KIND = {
    "MutatingWebhookConfiguration.admissionregistration.k8s.io": _WEBHOOK,
    "ValidatingWebhookConfiguration.admissionregistration.k8s.io": _WEBHOOK,
    "APIService.apiregistration.k8s.io": _WEBHOOK,
    "Event": _HISTORY,
    "Event.events.k8s.io": _HISTORY,
    "Lease.coordination.k8s.io": _HISTORY,
    "CertificateSigningRequest.certificates.k8s.io": _HISTORY,
    "ComponentStatus": _REMADE,
    "CSINode.storage.k8s.io": _REMADE,
    "VolumeAttachment.storage.k8s.io": _REMADE,
    "IPAddress.networking.k8s.io": _REMADE,
    "ServiceCIDR.networking.k8s.io": _REMADE,
    "Endpoints": _REMADE,
}


def reason_to_skip(thing: Thing, nodes: Container[str]) -> str:
    """`nodes` are those of the dump and of the cluster."""
    if reason := _BY_KIND.get(thing.kind):
        return reason
    if thing.meta.get("deletionTimestamp") and thing.kind not in ("Namespace", "Node"):
        return "it was being deleted"
    if _is_remade(thing):
        return _REMADE
    node = thing.spec.get("nodeName") if thing.kind == "Pod" else None
    if node and str(node) not in nodes:
        return "its Node is not in the dump"
    return ""


def _is_remade(thing: Thing) -> bool:
    match thing.kind:
        case "ConfigMap":
            return thing.key.name == "kube-root-ca.crt"
        case "EndpointSlice.discovery.k8s.io":
            manager = thing.labels.get("endpointslice.kubernetes.io/managed-by")
            return str(manager).endswith("-controller.k8s.io")
    return False
