"""NetworkPolicy, from the API's documentation: the recorded node has no plugin to enforce it."""

import pytest

from minikubelet.model.connections import Errno
from tests.network.lab import SITE
from tests.support.runtime import sh

WEB = {"matchLabels": {"app": "web"}}
FRIEND = {"matchLabels": {"role": "friend"}}
TEAM = {"matchLabels": {"team": "a"}}
EVERYONE = ["friend", "stranger", "far-friend", "far-stranger"]


@pytest.fixture
def web(lab):
    ports = [{"name": "site", "containerPort": 8080}]
    return lab.pod("web", sh(SITE) | {"ports": ports}, labels={"app": "web"})


@pytest.mark.parametrize(
    ("rules", "admitted"),
    [
        ([], []),
        ([{}], EVERYONE),
        ([{"from": [{"podSelector": FRIEND}]}], ["friend"]),
        ([{"from": [{"podSelector": {}}]}], ["friend", "stranger"]),
        ([{"from": [{"namespaceSelector": TEAM}]}], ["far-friend", "far-stranger"]),
        ([{"from": [{"namespaceSelector": TEAM, "podSelector": FRIEND}]}], ["far-friend"]),
        (
            [{"from": [{"namespaceSelector": TEAM}, {"podSelector": FRIEND}]}],
            ["friend", "far-friend", "far-stranger"],
        ),
        (
            [
                {
                    "from": [
                        {
                            "podSelector": {
                                "matchExpressions": [
                                    {"key": "role", "operator": "NotIn", "values": ["friend"]}
                                ]
                            }
                        }
                    ]
                }
            ],
            ["stranger"],
        ),
        ([{"from": [{"ipBlock": {"cidr": "10.1.0.0/24", "except": ["10.1.0.4/30"]}}]}], ["friend"]),
        ([{"ports": [{"port": 80}]}], []),
        ([{"ports": [{"port": 8080, "protocol": "UDP"}]}], []),
        ([{"ports": [{"port": "site"}]}], EVERYONE),
        ([{"ports": [{"port": 8000, "endPort": 9000}]}], EVERYONE),
    ],
)
def test_ingress(lab, web, rules, admitted):
    lab.namespace("far", team="a")
    address = lab.service("web", web)
    lab.policy(podSelector=WEB, ingress=rules)
    ran = {}
    for name in EVERYONE:
        namespace, _, role = name.rpartition("-")
        pod = lab.pod(name, labels={"role": role}, namespace=namespace or "ns")
        ran[name] = lab.run(pod, f"nc -w 2 {address} 80")
    assert [name for name in ran if not ran[name].code] == admitted
    assert {each[2:] for each in ran.values() if each.code} <= {("nc: timed out\n", 2)}


def test_denying_egress_denies_lookups_too(lab, web):
    lab.service("web", web)
    client, to_web = lab.pod("client"), {"to": [{"podSelector": WEB}]}
    lab.policy(policyTypes=["Egress"], egress=[to_web])
    assert lab.run(client, f"wget -qO- {web.ip}:8080").out == "hello\n"
    assert lab.run(client, "wget -qO- web")[2:] == ("wget: bad address 'web'\n", 10)
    assert "the DNS server cannot be reached" in lab.cluster.notes[0]
    dns = {"ports": [{"port": 53, "protocol": "UDP"}]}
    lab.policy(policyTypes=["Egress"], egress=[to_web, dns])
    assert lab.run(client, "wget -qO- web").out == "hello\n"
    assert lab.run(client, "nc -z -w 1 example.com 443").code == 1


def test_a_policy_stops_the_api_server_but_not_the_kubelet_or_the_pod_itself(lab, web):
    lab.policy()
    assert lab.dial(web.ip, 8080).errno is Errno.TIMED_OUT
    assert lab.probe(web, httpGet={"port": 8080}).ok
    assert lab.run(web, f"wget -qO- {web.ip}:8080").out == "hello\n"
