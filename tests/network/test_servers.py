"""agnhost and http-echo."""

import pytest

from tests.network.lab import AGNHOST


def agnhost(*args):
    return {"image": AGNHOST, "args": list(args)}


ECHO = {"image": "hashicorp/http-echo:1.0", "args": ["-text", "hi", "-listen=:81"]}


@pytest.mark.parametrize(
    ("container", "place", "answer"),
    [
        (agnhost("netexec"), "8080/hostname", "server 200"),
        (agnhost("netexec", "--http-port", "80"), "80/echo?msg=a+b&code=418", "a b 418"),
        (agnhost("netexec"), "8080/readyz", "ok 200"),
        (agnhost("netexec", "--udp-port=-1"), "8080/healthz", " 412"),
        (agnhost("netexec", "--http-override=/echo?msg=x"), "8080/exit", "x 200"),
        (agnhost("netexec"), "80/", " 000"),
        (agnhost("serve-hostname"), "9376/any", "server 200"),
        (agnhost("test-webserver"), "80/etc/hostname", "server\n 200"),
        (agnhost("test-webserver"), "80/no", "404 page not found\n 404"),
        (agnhost("pause"), "80/", " 000"),
        (ECHO, "81/any", "hi\n 200"),
        (ECHO, "81/health", '{"status":"ok"}\n 200'),
        (ECHO, "5678/", " 000"),
    ],
)
def test_what_each_answers(lab, container, place, answer):
    server, tools = lab.pod("server", container), lab.tools()
    assert lab.run(tools, f"curl -s -w ' %{{http_code}}' '{server.ip}:{place}'").out == answer
    assert lab.guesses(server) == lab.guesses(tools) == []


@pytest.mark.parametrize(
    ("query", "curl", "end"),
    [("code=3&timeout=2s&wait=2s", 0, (3, 2)), ("code=1", 52, (1, 0)), ("code=x", 0, None)],
)
def test_netexec_exits_when_it_is_told_to(lab, query, curl, end):
    server = lab.pod("server", agnhost("netexec"))
    assert lab.run(lab.tools(), f"curl '{server.ip}:8080/exit?{query}'").code == curl
    ended = server.after(10).end()
    assert (ended and (ended[0], int(ended[1]))) == end


def test_netexec_can_be_ended_from_its_own_container(lab):
    server = lab.pod("server", agnhost("netexec"))
    assert lab.run(server, f"curl '{server.ip}:8080/exit?code=0&timeout=2s&wait=2s'").code == 0
    assert server.after(1).end()[0] == 0


@pytest.mark.parametrize(
    ("container", "end"),
    [
        (agnhost("netexec"), (0, 0)),
        (agnhost("netexec", "--delay-shutdown=7"), (0, 7)),
        (agnhost("serve-hostname"), (0, 60)),
        (agnhost("test-webserver"), (2, 0)),
        (agnhost(), (2, 0)),
        (ECHO, (2, 0)),
    ],
)
def test_how_each_stops(lab, container, end):
    assert lab.pod("server", container).terminate().after(99).end() == end


def test_netexec_is_not_ready_while_it_stops(lab):
    server = lab.pod("server", agnhost("netexec", "--delay-shutdown=60")).terminate()
    assert "503" in lab.probe(server, httpGet={"port": 8080, "path": "/readyz"}).output


def test_netexec_answers_datagrams(lab):
    server = lab.pod("server", agnhost("netexec"))
    assert lab.run(lab.tools(), f"echo hostname | nc -u -w 1 {server.ip} 8081").out == "server"


def test_two_containers_cannot_have_one_port(lab):
    pod = lab.host.pod(agnhost("netexec"), {"name": "b", **agnhost("liveness")}).start().start("b")
    assert (pod.end(), pod.end("b")) == (None, (1, 0))
    assert "listen tcp :8080: bind: address already in use" in pod.log("b")


def test_the_entrypoint_tester_prints_its_arguments(lab):
    pod = lab.pod("a", agnhost("entrypoint-tester", "x")).after(2)
    assert (pod.log(), pod.end()[0]) == ("[/agnhost entrypoint-tester x]\n", 0)


def test_a_flag_that_is_not_modelled_leaves_a_stand_in(lab):
    server = lab.pod("server", agnhost("netexec", "--tls-cert-file=/localhost.crt"))
    assert lab.probe(server, httpGet={"port": 8080, "scheme": "HTTPS"}).ok
    assert (server.after(60).end(), lab.guesses(server)) == (None, ["probe"])
