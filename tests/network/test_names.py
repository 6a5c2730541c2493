"""Names, as the Kubernetes DNS specification has them, through each client."""

import pytest

from tests.network.lab import SITE
from tests.support.runtime import sh

DOMAIN = "ns.svc.cluster.local"


@pytest.fixture
def tools(lab):
    """Beside `web` at 10.96.0.21, and the headless `db` whose db-1 is not ready."""
    lab.web()
    first, second = (lab.pod(name, hostname=name, subdomain="db") for name in ("db-0", "db-1"))
    lab.service("db", first, second, clusterIP="None", conditions={second: {"ready": False}})
    lab.service("alias", externalName=f"web.{DOMAIN}")
    lab.service("dangling", externalName=f"gone.{DOMAIN}")
    return lab.tools()


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (f"web.{DOMAIN}", "10.96.0.21"),
        (f"WEB.{DOMAIN}.", "10.96.0.21"),
        ("+search web", "10.96.0.21"),
        ("+search web.ns", "10.96.0.21"),
        ("+search web.ns.svc", "10.96.0.21"),
        ("+search kubernetes.default", "10.96.0.1"),
        ("web", ""),
        (f"AAAA web.{DOMAIN}", ""),
        ("+search db", "10.1.0.3"),
        ("+search db-0.db", "10.1.0.3"),
        ("+search db-1.db", ""),
        ("+search alias", f"web.{DOMAIN}. 10.96.0.21"),
        ("+search SRV _http._tcp.web", f"0 100 80 web.{DOMAIN}."),
        ("+search SRV _ftp._tcp.web", ""),
        (f"SRV db.{DOMAIN}", f"0 100 8080 db-0.db.{DOMAIN}."),
        ("10-1-2-3.ns.pod.cluster.local", "10.1.2.3"),
        ("-x 10.96.0.21", f"web.{DOMAIN}."),
        ("-x 10.1.0.3", f"db-0.db.{DOMAIN}."),
    ],
)
def test_what_the_server_answers(lab, tools, question, answer):
    ran = lab.run(tools, f"dig +short {question}")
    assert (ran.code, ran.out.split(), lab.guesses(tools)) == (0, answer.split(), [])


@pytest.mark.parametrize(
    "name", ["wbe", "wbe.ns", "web.default", "web.svc", "db-1.db", "dangling", "a..b", "x.invalid"]
)
def test_a_name_of_the_cluster_is_never_guessed(lab, tools, name):
    script = f"for p in 'getent hosts' nslookup host 'ping -c1'; do $p {name} >&2; echo $?; done"
    assert (lab.run(tools, script).out.split(), lab.guesses(tools)) == (["2", "1", "1", "1"], [])


def test_a_name_outside_is_a_guess(lab, tools):
    assert (lab.run(tools, "nslookup example.com").code, lab.guesses(tools)) == (0, ["name"])


@pytest.mark.parametrize(
    ("image", "name", "code"),
    [
        ("busybox:1.36", f"web.{DOMAIN}", 0),
        ("busybox:1.36", "web", 1),  # it is missing under the other search domains
        ("busybox:1.36", "web.ns", 1),  # it gets none
        ("busybox:1.28", "web", 0),
        ("busybox:1.28", "web.ns", 0),
        ("busybox:1.28", "wbe", 1),
    ],
)
def test_each_busybox_has_its_own_nslookup(lab, tools, image, name, code):
    pod = lab.pod("a", {"image": image, **sh("sleep inf")})
    assert lab.run(pod, f"nslookup {name}").code == code
    assert bool(lab.cluster.notes) == bool(code)


@pytest.mark.parametrize(
    ("spec", "text"),
    [
        ({"dnsPolicy": "Default"}, "nameserver 203.0.113.53\n"),
        ({"hostNetwork": True}, "nameserver 203.0.113.53\n"),
        (
            {
                "dnsPolicy": "None",
                "dnsConfig": {"nameservers": ["10.96.0.10"], "options": [{"name": "edns0"}]},
            },
            "nameserver 10.96.0.10\noptions edns0\n",
        ),
    ],
)
def test_a_dns_policy_can_hide_short_names(lab, tools, spec, text):
    pod = lab.pod("a", **spec)
    assert lab.run(pod, "cat /etc/resolv.conf; wget -qO- web")[:2] == (1, text)


def test_a_pod_on_the_hosts_network_may_ask_for_the_clusters_names(lab, tools):
    pod = lab.pod("a", hostNetwork=True, dnsPolicy="ClusterFirstWithHostNet")
    assert lab.run(pod, "wget -qO- web").out == "hello\n"


def test_the_hosts_file_comes_first_and_may_be_edited(lab, tools):
    pod = lab.pod("a", SITE.replace("hello", "mine"))
    script = "echo 127.0.0.1 web >>/etc/hosts; wget -qO- web:8080; wget -qO- a:8080"
    assert lab.run(pod, script).out == "mine\nmine\n"


def test_a_service_that_comes_a_moment_late_is_found(lab):
    pod = lab.pod("a", f"nslookup db.{DOMAIN}").after(0.2)
    lab.service("db")
    assert pod.after(1).end()[0] == 0


def test_a_neighbours_subdomain_is_no_name_outside(lab, tools):
    lab.pod("kv-0", hostname="kv-0", subdomain="kv")
    lab.pod("far", namespace="default", subdomain="org")
    assert (lab.run(tools, "getent hosts kv-0.kv").code, lab.guesses(tools)) == (2, [])
    assert (lab.run(tools, "getent hosts example.org").code, lab.guesses(tools)) == (0, ["name"])
