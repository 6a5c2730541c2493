"""Pods, Services and policies in virtual time. The test plays the EndpointSlice controller."""

import itertools
from typing import NamedTuple

import msgspec

from minikubelet.model.container import Probe
from minikubelet.model.network import EndpointSlice, Namespace, NetworkPolicy
from minikubelet.model.service import Service
from tests.support.runtime import Host, sh

AGNHOST = "registry.k8s.io/e2e-test-images/agnhost:2.53"
SITE = (
    "mkdir -p /www/sub; cd /www; echo hello >index.html; echo s >sub/index.html; httpd -f -p 8080"
)


class Ran(NamedTuple):
    code: int
    out: str
    err: str
    seconds: int


class Lab:
    def __init__(self, behaviours=None):
        self.host = Host(behaviours)
        self.cluster, self.clock = self.host.cluster, self.host.clock
        self._numbers = itertools.count(20)
        self.namespace("ns")
        self.namespace("default")
        self.service(
            "kubernetes", namespace="default", clusterIP="10.96.0.1", ports=[{"port": 443}]
        )

    def pod(self, name, container=None, *, labels=None, namespace="ns", host=None, **spec):
        container = sh(container) if isinstance(container, str) else container
        metadata = {"name": name, "namespace": namespace, "labels": labels or {}}
        pod = (host or self.host).run(container or sh("sleep inf"), metadata=metadata, **spec)
        pod.ip = next(iter(pod.runtime.inspect(pod.uid).ips), "")
        return pod.after(0)

    def tools(self, name="tools", **spec):
        """A pod with bash, curl, dig and the like."""
        return self.pod(name, {"image": AGNHOST}, **spec)

    def web(self, name="web", **spec):
        """A site on port 8080, behind port 80 of a Service of the same name."""
        pod = self.pod(name, SITE, labels={"app": name}, **spec)
        pod.service_ip = self.service(name, pod)
        return pod

    def service(self, name, *pods, namespace="ns", target=8080, conditions=None, **spec):
        status = spec.pop("status", {})
        spec = {"ports": [{"name": "http", "port": 80}], "selector": {"app": name}} | spec
        if "externalName" not in spec:
            spec.setdefault("clusterIP", f"10.96.0.{next(self._numbers)}")
        metadata = {"name": name, "namespace": namespace}
        self.put("services", Service, metadata=metadata, spec=spec, status=status)
        self.endpoints(name, *pods, namespace=namespace, target=target, conditions=conditions)
        return spec.get("clusterIP")

    def endpoints(self, name, *pods, namespace="ns", target=8080, conditions=None):
        endpoints = [
            {
                "addresses": [pod.ip],
                "hostname": pod.pod.spec.hostname * (pod.pod.spec.subdomain == name),
                "targetRef": {"uid": pod.uid, "name": pod.pod.metadata.name},
                "conditions": (conditions or {}).get(pod, {}),
            }
            for pod in pods
        ]
        labels = {"kubernetes.io/service-name": name}
        metadata = {"name": name, "namespace": namespace, "labels": labels}
        ports = [{"name": "http", "port": target}]
        self.put(
            "endpointslices", EndpointSlice, metadata=metadata, endpoints=endpoints, ports=ports
        )

    def namespace(self, name, **labels):
        self.put("namespaces", Namespace, metadata={"name": name, "labels": labels})

    def policy(self, name="policy", **spec):
        metadata = {"name": name, "namespace": "ns"}
        self.put("networkpolicies", NetworkPolicy, metadata=metadata, spec=spec)

    def put(self, resource, kind, **thing):
        self.cluster.put(resource, msgspec.convert(thing, kind))

    def run(self, pod, script, shell="sh"):
        channel, began = pod.exec(shell, "-c", script), self.clock.now()
        said = {"stdout": b"", "stderr": b""}
        for _ in range(4000):
            for chunk in channel.read():
                said[chunk.stream] += chunk.data
            if channel.exit_code is not None:
                seconds = int(self.clock.now() - began)
                channel.close()
                return Ran(
                    channel.exit_code, said["stdout"].decode(), said["stderr"].decode(), seconds
                )
            self.clock.advance(0.05)
        raise AssertionError(f"{script} has not ended, and has said {said}")

    def handler(self, **probe):
        return msgspec.convert(probe, Probe)

    def probe(self, pod, purpose="readiness", name="main", **probe):
        outcomes = pod.handle(handler=self.handler(**probe), purpose=purpose, name=name)
        self.clock.advance(0)
        if not outcomes:
            self.clock.advance(5)
        return outcomes[0]

    def dial(self, address, port):
        """As the API server does."""
        query = self.cluster.network.open().connect(address, port, lambda: None)
        self.clock.advance(1)
        query.cancel()
        return query.result

    def guesses(self, pod):
        return [each.kind for each in pod.runtime.inspect(pod.uid).guesses]
