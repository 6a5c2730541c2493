"""What is not used, and what only waits, costs nothing."""

import subprocess
import sys

import pytest

from tests.network.lab import SITE


def test_pods_that_neither_listen_nor_dial_leave_the_network_unbuilt(lab):
    for pod in (lab.pod("a", {"image": "nginx"}), lab.pod("b", "echo hi; sleep 99")):
        lab.probe(pod, httpGet={"port": 80})
    assert lab.cluster.network.opened is None


def test_nor_is_it_imported(pytestconfig):
    code = (
        "import sys; from tests.support.runtime import Host, sh; Host().run(sh('echo; sleep 5'));"
        "sys.exit(bool({'h11', 'minikubelet.network.network'} & sys.modules.keys()))"
    )
    subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath, check=True)


def test_a_server_and_its_probes_need_no_watch(lab):
    assert lab.probe(lab.pod("web", SITE), httpGet={"port": 8080}).ok
    assert lab.cluster.feeds == {}


@pytest.mark.parametrize(
    "question",
    [
        "nslookup db.ns.svc.cluster.local",
        "nc -z db 80",
        "nc -z -w 1 web 81",
        "wget -qO- db",
        "wget -qO- web/late",
        "ping -c 1 -W 1 web.peers >/dev/null 2>&1",
    ],
)
def test_a_waiting_loop_has_no_timer_until_the_answer_can_change(lab, question):
    web = lab.web(hostname="web", subdomain="peers")
    pod = lab.pod("a", f"until {question}; do sleep 1; done", subdomain="peers").after(30)
    lab.service("unrelated", web)
    assert (pod.end(), lab.clock.armed) == (None, 0)
    lab.service("db", web)
    lab.service(
        "web", web, clusterIP=web.service_ip, ports=[{"name": "http", "port": n} for n in (80, 81)]
    )
    lab.service("peers", web, clusterIP="None")
    lab.run(web, "touch /www/late")
    assert pod.after(3).end()[0] == 0
