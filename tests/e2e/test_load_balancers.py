"""Services of type LoadBalancer, in the local cluster."""

import pytest

from tests.e2e.manifests import pod

pytestmark = pytest.mark.local


def service(name, **spec):
    spec |= {"type": "LoadBalancer", "selector": {"app": "web"}, "ports": [{"port": 80}]}
    return {"apiVersion": "v1", "kind": "Service", "metadata": {"name": name}, "spec": spec}


def ingress(found):
    return [each["ip"] for each in found["status"]["loadBalancer"].get("ingress", ())]


def test_pods_reach_its_address_and_its_node_port(namespace, node):
    script = "echo hello > /tmp/index.html; httpd -f -h /tmp"
    web = pod("web", sh=script, labels={"app": "web"})
    theirs = service("theirs", loadBalancerClass="example.com/lb")
    namespace.apply([theirs, service("one"), service("two"), web])
    one, two = (namespace.wait(f"service/{name}", ingress) for name in ("one", "two"))
    assert ingress(one) != ingress(two)
    host = namespace.wait("web", "Ready")["status"]["hostIP"]
    places = f"{ingress(one)[0]} {host}:{one['spec']['ports'][0]['nodePort']}"
    script = f"for at in {places}; do until wget -qO- $at 2>/dev/null; do sleep 0.2; done; done"
    namespace.apply(pod("visitor", sh=script, restartPolicy="Never"))
    namespace.wait("visitor", "Succeeded")
    assert namespace.logs("visitor") == "hello\nhello\n"
    assert not ingress(namespace.get("service/theirs"))


def test_the_address_follows_an_edit_of_the_one_that_is_asked_for(namespace):
    namespace.apply(service("moved"))
    namespace.wait("service/moved", ingress)
    namespace.patch("service/moved", {"spec": {"loadBalancerIP": "203.0.113.7"}})
    namespace.wait("service/moved", lambda found: ingress(found) == ["203.0.113.7"])
