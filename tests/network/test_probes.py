"""HTTP, TCP and gRPC probes and HTTP hooks."""

import pytest

from tests.network.lab import SITE
from tests.support.runtime import sh

REFUSED = "dial tcp 10.1.0.2:80: connect: connection refused"
ONE_AT_A_TIME = r"while true; do printf 'HTTP/1.1 200 OK\n\n' | nc -l -p 80 >/dev/null; done"


@pytest.mark.parametrize(
    ("probe", "failure"),
    [
        ({"httpGet": {"port": 8080}}, ""),
        ({"httpGet": {"port": "web", "path": "sub"}}, ""),
        ({"tcpSocket": {"port": "8080"}}, ""),
        ({"httpGet": {"port": 8080, "path": "/no"}}, "HTTP probe failed with statuscode: 404"),
        ({"httpGet": {"port": 8080, "path": "/empty"}}, "statuscode: 404"),  # after a redirect
        ({"httpGet": {"port": 80}}, f'Get "http://10.1.0.2:80/": {REFUSED}'),
        ({"httpGet": {"port": 8080, "scheme": "HTTPS"}}, "gave HTTP response to HTTPS client"),
        ({"httpGet": {"port": 8080, "host": "127.0.0.1"}}, "connection refused"),
        ({"httpGet": {"port": 8080, "host": "web"}}, "no such host"),
        ({"tcpSocket": {"port": 80}}, REFUSED),
        ({"grpc": {"port": 8080}}, 'failed to connect service "10.1.0.2:8080" within 1s'),
    ],
)
def test_a_scripts_server_decides(lab, probe, failure):
    ports = [{"name": "web", "containerPort": 8080}]
    pod = lab.pod("web", sh("mkdir -p /www/empty; " + SITE) | {"ports": ports})
    outcome = lab.probe(pod, **probe)
    assert (outcome.ok, outcome.settled, lab.guesses(pod)) == (not failure, True, [])
    assert failure in outcome.output


def test_a_port_that_is_not_declared_is_an_error_whatever_the_image(lab):
    assert lab.probe(lab.pod("a", {"image": "nginx"}), httpGet={"port": "http"}).errored


def test_a_hook_minds_only_the_connection(lab):
    pod = lab.pod("web", SITE)
    assert lab.probe(pod, "preStop", httpGet={"port": 8080, "path": "/no"}).ok
    assert not lab.probe(pod, "preStop", httpGet={"port": 80}).ok


@pytest.mark.parametrize("annotations", [{"readiness": "pass"}, {"network": "assume"}])
def test_annotations_win(lab, annotations):
    assert lab.probe(lab.pod("a", annotations=annotations), tcpSocket={"port": 80}).ok


@pytest.mark.parametrize(
    ("script", "change"),
    [
        (SITE, "rm /www/index.html"),
        ("sleep inf", "touch /index.html; httpd -p 8080"),
        (SITE + " & sleep inf", "killall httpd"),
    ],
)
def test_a_settled_probe_is_disturbed_by_what_changes_it(lab, script, change):
    pod = lab.pod("web", script)
    before, disturbances = lab.probe(pod, httpGet={"port": 8080}), lab.host.disturbances
    lab.run(pod, "touch /tmp/other")
    assert (before.settled, lab.host.disturbances) == (True, disturbances)
    lab.run(pod, change + "; sleep 1")
    assert lab.host.disturbances > disturbances
    assert lab.probe(pod, httpGet={"port": 8080}).ok != before.ok


def test_an_exec_probe_is_disturbed_by_another_pods_files(lab):
    web, client = lab.web(), lab.pod("client")
    disturbed = []
    lab.host.disturbed = disturbed.append
    outcomes = client.handle("wget", "-qO-", "web")
    lab.clock.advance(1)
    assert [(each.ok, each.settled) for each in outcomes] == [(True, True)]
    lab.run(web, "rm /www/index.html")
    assert client.uid in disturbed


def test_a_slow_server_times_out(lab):
    script = r"mkdir cgi-bin; printf '#!/bin/sh\nsleep 3; echo\n' >cgi-bin/x; chmod +x cgi-bin/x"
    pod, action = lab.pod("web", f"{script}; httpd -f"), {"port": 80, "path": "/cgi-bin/x"}
    assert "Client.Timeout exceeded" in lab.probe(pod, httpGet=action).output
    assert lab.probe(pod, httpGet=action, timeoutSeconds=4).ok


def test_a_server_that_takes_one_call_at_a_time_passes_probes_that_come_together(lab):
    pod, outcomes = lab.pod("web", ONE_AT_A_TIME), []
    handler = lab.handler(httpGet={"port": 80})
    for purpose in ("readiness", "liveness"):
        pod.runtime.run_handler(pod.uid, "main", purpose, handler, outcomes.append)
    lab.clock.advance(0.1)
    assert [(each.ok, each.settled) for each in outcomes] == [(True, False)] * 2


def test_a_server_is_back_after_the_agent_restarts(lab):
    pod = lab.pod("web", "sleep 5; " + SITE).after(60).restarted()
    lab.clock = pod.clock
    assert lab.probe(pod, httpGet={"port": 8080}).ok
    assert not lab.probe(pod, httpGet={"port": 80}).ok


def test_a_client_that_once_got_through_is_not_ended_by_a_restart(lab):
    web = lab.web()
    pod = lab.pod("a", f"wget {web.ip}:8080 || exit 1; sleep inf").after(60).restarted().after(60)
    assert (pod.end(), lab.guesses(pod)) == (None, ["connection"])


@pytest.mark.parametrize(
    "container",
    [
        {"image": "registry.k8s.io/pause:3.10"},
        {"image": "public.ecr.aws/eks-distro/kubernetes/pause:3.2"},
        {"image": "registry.k8s.io/pause:3.10", "command": ["/pause"]},
    ],
)
def test_pause_listens_nowhere(lab, container):
    pod = lab.pod("idle", container)
    outcome = lab.probe(pod, httpGet={"port": 80})
    assert (outcome.ok, outcome.settled, lab.guesses(pod)) == (False, True, [])
    assert REFUSED in outcome.output
