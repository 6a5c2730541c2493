"""Where a connection ends, and why it fails."""

import pytest

from minikubelet.model.connections import Errno
from minikubelet.model.http import Reply, Served
from minikubelet.model.network import ForeignPod
from minikubelet.runtime.fake.behaviour import Behaviours
from tests.network.lab import AGNHOST, SITE, Lab
from tests.support.runtime import Host

REFUSED = "Connection refused\n"
HOSTNAME = {"image": AGNHOST, "args": ["serve-hostname", "--port", "8080"]}


@pytest.mark.parametrize(
    ("service", "url", "why"),
    [
        ({"pods": 0}, "site", "selects app=site, and no running pod matches"),
        ({"target": 80}, "site", "listens on 10.1.0.2:80, only on 8080"),
        ({"ready": False}, "site", "has no pod that is ready"),
        ({}, "site:8080", "has no port 8080"),
        ({}, "stie", "there is no Service ns/stie"),
        ({}, "10.1.0.99", "no pod has the address"),
    ],
)
def test_a_failure_is_explained_once(lab, service, url, why):
    web, client = lab.pod("web", SITE), lab.pod("client")
    conditions = {web: {"ready": service.get("ready", True)}}
    pods = [web] * service.get("pods", 1)
    lab.service("site", *pods, target=service.get("target", 8080), conditions=conditions)
    assert [lab.run(client, f"wget -T 2 -qO- {url}").code for _ in range(2)] == [1, 1]
    lab.run(client, "wget localhost:1")
    first, second = lab.cluster.notes
    assert why in first
    assert ("minikubelet/network: assume" in first, "assume" in second) == (True, False)


@pytest.mark.parametrize(("allowed", "code"), [(" 10.1.0.0/16", 0), ("192.0.2.0/24", 1)])
def test_source_ranges_guard_only_the_load_balancers_address(lab, allowed, code):
    web, client = lab.pod("web", SITE), lab.pod("client")
    status = {"loadBalancer": {"ingress": [{"ip": "198.18.0.1"}]}}
    lab.service("site", web, loadBalancerSourceRanges=["2001:db8::/32", allowed], status=status)
    codes = [lab.run(client, f"wget -T 2 -qO- {at}").code for at in ("198.18.0.1", "site")]
    assert codes == [code, 0]
    assert any("loadBalancerSourceRanges" in each for each in lab.cluster.notes) == bool(code)


def test_endpoints_take_turns_and_stopping_ones_come_last(lab):
    a, b, client = lab.pod("a", HOSTNAME), lab.pod("b", HOSTNAME), lab.pod("client")
    lab.service("both", a, b)
    ask = "for i in 1 2 3 4; do wget -qO- both; done"
    assert sorted(lab.run(client, ask).out) == list("aabb")
    stopping = {"ready": False, "serving": True, "terminating": True}
    lab.endpoints("both", a, b, conditions={a: stopping})
    assert lab.run(client, ask).out == "bbbb"
    lab.endpoints("both", a, b, conditions={a: stopping, b: stopping | {"serving": False}})
    assert lab.run(client, ask).out == "aaaa"
    lab.service("both", a, b, sessionAffinity="ClientIP")
    assert lab.run(client, ask).out in ("aaaa", "bbbb")


def test_node_ports_host_ports_and_outer_addresses_lead_in(lab):
    web = lab.pod("web", HOSTNAME | {"ports": [{"containerPort": 8080, "hostPort": 81}]})
    ports = [{"name": "http", "port": 80, "nodePort": 30080}]
    lab.service("web", web, ports=ports, externalIPs=["198.51.100.7"])
    script = "wget -qO- 192.0.2.1:30080 192.0.2.1:81 198.51.100.7"
    assert lab.run(lab.pod("client"), script).out == "webwebweb"


def test_a_server_on_loopback_is_for_its_own_pod(lab):
    web = lab.pod("web", SITE.replace("8080", "127.0.0.1:8080"))
    assert lab.run(web, "wget -qO- localhost:8080").out == "hello\n"
    assert lab.run(lab.pod("client"), f"wget {web.ip}:8080").err.endswith(REFUSED)


def test_a_pod_on_an_unreachable_node_times_out_until_it_is_back(lab):
    other = Host(cluster=lab.cluster, pod_range="10.1.1.0/24")
    lab.web(host=other, nodeName="other")
    other.runtime.set_reachable(False)
    assert lab.run(lab.pod("a"), "nc -w 3 web 80")[2:] == ("nc: timed out\n", 3)
    patient = lab.pod("b", "wget -qO- web").after(20)
    other.runtime.set_reachable(True)
    assert patient.after(1).log() == "hello\n"


def test_a_node_that_leaves_takes_its_pods_along(lab):
    other = Host(cluster=lab.cluster, pod_range="10.1.1.0/24")
    web = lab.web(host=other)
    other.runtime.unplug()
    assert lab.dial(web.ip, 8080).errno is Errno.REFUSED


@pytest.mark.parametrize(("port", "guesses"), [(80, []), (81, ["connection"])])
def test_a_stand_in_is_a_guess_except_on_a_well_known_port(lab, port, guesses):
    site, client = lab.pod("site", {"image": "nginx"}), lab.tools()
    ran = lab.run(client, f"curl -s -o /dev/null -w '%{{http_code}}' {site.ip}:{port}")
    assert (ran.out, lab.guesses(client)) == ("200", guesses)
    assert (lab.dial(site.ip, port).stand_in, lab.guesses(site)) == (True, guesses)


def test_what_a_stand_in_says_is_not_taken_for_the_truth(lab):
    site = lab.pod("site", {"image": "nginx"})
    assert "script" in lab.guesses(lab.pod("a", f"wget -qO- {site.ip} | grep Welcome").after(5))


def test_a_refused_guess_fails_the_client_and_the_outsider():
    lab = Lab(Behaviours(guesses="fail"))
    assert lab.pod("a", "wget example.com").after(1).end()[0] == 127
    assert lab.dial(lab.pod("site", {"image": "nginx"}).ip, 81).errno is Errno.REFUSED


@pytest.mark.parametrize(("phase", "code"), [("Running", 0), ("Pending", 1)])
def test_a_pod_of_another_kubelet_is_guessed_to_accept_while_it_runs(lab, phase, code):
    status = {"phase": phase, "podIPs": [{"ip": "10.7.0.2"}]}
    lab.put("pods", ForeignPod, metadata={"name": "real", "uid": "r"}, status=status)
    client = lab.pod("client")
    assert lab.run(client, "nc -z 10.7.0.2 80").code == code
    assert lab.guesses(client) == ["connection"] * (not code)


def test_with_assume_everything_succeeds_and_nothing_is_a_guess():
    lab = Lab(Behaviours(guesses="fail"))
    lab.service("empty")
    script = "nslookup db && nc -z db 5432 && wget empty && ping -c1 db && wget -O- localhost:1"
    pod = lab.pod("a", script, annotations={"network": "assume"}).after(5)
    assert (pod.end()[0], lab.guesses(pod), pod.problems) == (0, [], [])
    assert lab.pod("b", annotations={"network": "yes"}).problems


def test_a_route_takes_a_services_traffic_until_it_is_cancelled(lab):
    web, client = lab.web(), lab.pod("client")

    def accept(call):
        Served(call.accept(), lambda request, respond: respond(Reply("routed")))

    route = lab.cluster.network.open().route("ns", "web", 80, accept)
    assert lab.run(client, "wget -qO- web").out == "routed"
    assert lab.run(client, f"wget -qO- {web.ip}:8080").out == "hello\n"
    route.cancel()
    assert lab.run(client, "wget -qO- web").out == "hello\n"


def test_without_the_right_to_see_endpoints_a_connection_is_a_guess(lab):
    lab.cluster.forbidden |= {"endpointslices", "networkpolicies", "namespaces"}
    lab.service("empty")
    client = lab.pod("client")
    assert (lab.run(client, "nc -z empty 80").code, lab.guesses(client)) == (0, ["connection"])
    assert lab.run(client, "nc -z nosuch 80").code == 1
