"""A program's place in the cluster's network."""

import contextlib
import re
import subprocess
from http.client import HTTPConnection

import psutil
import pytest
import trustme

from minikubelet.testing import eventually
from tests.e2e.manifests import container, deployment, pod
from tests.programs.stage import SERVER, job, output, program, said, thing

pytestmark = pytest.mark.xdist_group("programs")
AGNHOST = "registry.k8s.io/e2e-test-images/agnhost:2.52"
REVIEWS = "/apis/authentication.k8s.io/v1/tokenreviews"
DIAL = """
import errno, socket, time, urllib.request
def get(url):
    for _ in range(200):
        try:
            return urllib.request.urlopen(url).read().decode().strip()
        except OSError:
            time.sleep(0.1)
def dial(*address):
    try:
        socket.create_connection(address, timeout=2).close()
    except OSError as error:
        return type(error).__name__
"""
SECURE_SERVER = """
import http.server, ssl
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.headers.get("Authorization", "").encode())
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain("/tls/pem")
server = http.server.HTTPServer(("", 443), Handler)
server.socket = context.wrap_socket(server.socket, server_side=True)
server.serve_forever()
"""
GRPC_SERVER = """
import socket, h2.config, h2.connection, h2.events
listener = socket.create_server(("", 443))
while True:
    client, _ = listener.accept()
    http2 = h2.connection.H2Connection(h2.config.H2Configuration(client_side=False))
    http2.initiate_connection()
    while data := client.recv(4096):
        for event in http2.receive_data(data):
            if isinstance(event, h2.events.DataReceived):
                status = 1 if event.data.endswith(b"shop") else 2
                http2.send_headers(1, [(":status", "200")])
                http2.send_data(1, bytes((0, 0, 0, 0, 2, 8, status)))
                http2.send_headers(1, [("grpc-status", "0")], end_stream=True)
        client.sendall(http2.data_to_send())
"""


def service(name, port):
    spec = {"selector": {"app": name}, "ports": [{"port": 80, "targetPort": port}]}
    return thing("Service", name, spec=spec)


def probed(name, code, probe, fields=None, **spec):
    timing = {"periodSeconds": 1, "timeoutSeconds": 20}
    return job(name, program(code, readinessProbe=timing | probe, **fields or {}), **spec)


def complains(here, name, text):
    eventually(lambda: any(text in each["message"] for each in here.events(name)))


@pytest.fixture(scope="module")
def replicas(stage):
    """Two of them listen on one port, which only root could have outside."""
    here = stage[0]
    probe = {"httpGet": {"port": 443}, "periodSeconds": 1, "timeoutSeconds": 20}
    server = program(SERVER, readinessProbe=probe, securityContext={"runAsUser": 1000})
    here.apply([deployment("web", 2, containers=[server]), service("web", 443)])
    yield {
        each["metadata"]["name"]
        for each in here.wait_all("pods", "Ready", count=2, selector="app=web")
    }
    here.delete("deployment/web")


def test_it_reaches_other_programs_and_simulated_pods_by_name(here, replicas):
    echo = container(image=AGNHOST, args=["netexec", "--http-port=8080"])
    here.apply([pod("echo", labels={"app": "echo"}, containers=[echo]), service("echo", 8080)])
    code = """
seen = set()
while len(seen) < 2:
    seen.add(get("http://web"))
print(*sorted(seen), get("http://echo/hostname"))
"""
    assert output(here, job("caller", program(DIAL + code))) == [
        " ".join([*sorted(replicas), "echo"])
    ]


def test_the_api_server_and_port_forward_reach_it(here, replicas):
    assert here.request("GET", f"/api/v1/namespaces/{here.name}/services/web:80/proxy/") in replicas
    name = min(replicas)
    command = [*here.kubectl_command, "port-forward", "--address=127.0.0.1", name, ":443"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as forward:
        try:
            port = re.search(r":(\d+) ->", forward.stdout.readline())[1]
            with contextlib.closing(HTTPConnection("127.0.0.1", port)) as client:
                client.request("GET", "/")
                assert client.getresponse().read().decode() == name
        finally:
            forward.kill()


def test_an_unreachable_node_cuts_it_off(namespace, own_node):
    """What it saw meanwhile shows in its log, once that can be read again."""
    code = """
import os
while dial(os.environ["KUBERNETES_SERVICE_HOST"], 443) is None:
    print("up", time.sleep(0.1))
print(dial(os.environ["KUBERNETES_SERVICE_HOST"], 443))
"""
    node = own_node()
    namespace.apply(job("leader", program(DIAL + code)))
    said(namespace, "leader", "up")
    [running] = (e for e in psutil.Process(node.pid).children(True) if e.name() == "bwrap")
    namespace.kubectl("annotate", "node", node.name, "minikubelet/fault=unreachable")
    eventually(lambda: not running.is_running())
    namespace.kubectl("annotate", "node", node.name, "minikubelet/fault-")
    said(namespace, "leader", "TimeoutError")


def test_its_connections_fail_as_real_ones_do(here):
    here.apply(service("empty", 80))
    code = "print(dial('empty', 80), dial('empty', 81), dial('absent', 80))"
    lines = output(here, job("unlucky", program(DIAL + code)))
    assert lines == ["ConnectionRefusedError TimeoutError gaierror"]


def test_a_large_body_arrives_whole(here):
    server = """
        import socket
        client, _ = socket.create_server(("", 9000)).accept()
        while data := client.recv(1 << 16):
            client.sendall(data)
    """
    here.apply([job("mirror", program(server), labels={"app": "mirror"}), service("mirror", 9000)])
    code = """
import os, threading
while not (client := socket.socket()) or client.connect_ex(("mirror", 80)):
    time.sleep(0.1)
sent = os.urandom(4 << 20)
threading.Thread(target=lambda: client.sendall(sent) or client.shutdown(socket.SHUT_WR)).start()
print(client.makefile("rb").read() == sent)
"""
    assert output(here, job("sender", program(DIAL + code))) == ["True"]


def test_it_shares_localhost_with_a_simulated_container(here):
    side = container("side", image=AGNHOST, args=["netexec"], restartPolicy="Always")
    main = program(DIAL + "print(get('http://localhost:8080/echo?msg=near'))")
    assert output(here, job("pair", main, initContainers=[side])) == ["near"]


def test_a_connection_to_a_stand_in_is_a_guess(here):
    here.apply(pod("opaque"))
    address = here.wait("opaque", "Ready")["status"]["podIP"]
    lines = output(here, job("trusting", program(DIAL + f"print(dial({address!r}, 81))")))
    assert "is not interpreted, and --guesses is set to fail" in lines[0]
    assert lines[1] == "ConnectionRefusedError"


def test_a_network_policy_can_keep_it_from_the_api_server(here):
    spec = {"podSelector": {"matchLabels": {"walled": "in"}}, "policyTypes": ["Egress"]}
    here.apply(thing("NetworkPolicy", "wall", "networking.k8s.io/v1", spec=spec))
    main = program(DIAL + "import os; print(dial(os.environ['KUBERNETES_SERVICE_HOST'], 443))")
    assert output(here, job("free", main)) == ["None"]
    assert output(here, job("walled", main, labels={"walled": "in"})) == ["TimeoutError"]


@pytest.mark.parametrize(
    ("name", "code", "probe", "complaint"),
    [
        ("ill", SERVER, {"httpGet": {"port": 443, "path": "/ill"}}, "statuscode: 500"),
        ("port", SERVER, {"tcpSocket": {"port": 444}}, ":444: connect: connection refused"),
        ("plain", SERVER, {"httpGet": {"port": 443, "scheme": "HTTPS"}}, "gave HTTP response"),
        ("not-serving", GRPC_SERVER, {"grpc": {"port": 443}}, 'responded with "NOT_SERVING"'),
    ],
    ids=["status", "port", "scheme", "grpc"],
)
def test_a_probe_fails_when_it_should(here, name, code, probe, complaint):
    here.apply(probed(name, code, probe))
    complains(here, name, complaint)
    here.wait(name, "Ready=False")
    here.delete(name, grace=0)


def test_a_time_scale_does_not_shorten_a_probes_timeout(here):
    probe = {"httpGet": {"port": 443, "path": "/slow"}, "timeoutSeconds": 5}
    here.apply(probed("slow", SERVER, probe))
    here.wait("slow", "Ready")
    here.delete("slow", grace=0)


def test_a_grpc_probe_passes(here):
    here.apply(probed("serving", GRPC_SERVER, {"grpc": {"port": 443, "service": "shop"}}))
    here.wait("serving", "Ready")
    here.delete("serving", grace=0)


def test_probes_and_scripts_speak_tls_to_it(here):
    issuer = trustme.CA()
    pem = issuer.issue_cert("secure").private_key_and_cert_chain_pem.bytes().decode()
    files = {"pem": pem, "ca.crt": issuer.cert_pem.bytes().decode()}
    mounts = {"volumeMounts": [{"name": "tls", "mountPath": "/tls"}]}
    volumes = [{"name": "tls", "secret": {"secretName": "tls"}}]
    probe = {"httpGet": {"port": 443, "scheme": "HTTPS"}}
    server = probed(
        "secure", SECURE_SERVER, probe, mounts, volumes=volumes, labels={"app": "secure"}
    )
    here.apply([thing("Secret", "tls", stringData=files), service("secure", 443), server])
    here.wait("secure", "Ready")

    script = """
        token=$(cat /var/run/secrets/kubernetes.io/serviceaccount/token)
        until curl -sk -H "Authorization: $token" https://secure:80; do sleep 1; done; echo
        curl -s --cacert /tls/ca.crt https://secure:80; echo $?
        curl -s --cacert /tls/ca.crt https://secure.$SPACE:80; echo $?
        curl -s https://secure:80; echo $?
        curl -s --cacert /tls/absent https://secure:80; echo $?
    """
    env = [{"name": "SPACE", "value": here.name}]
    client = container(image=AGNHOST, command=["sh", "-c", script], env=env, **mounts)
    token, *statuses = output(here, job("curl", client, volumes=volumes))
    assert statuses == ["0", "60", "60", "77"]
    review = here.request("POST", REVIEWS, {"spec": {"token": token}})
    assert f"system:serviceaccount:{here.name}:default" in review
    here.delete("secure", grace=0)
