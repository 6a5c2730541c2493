"""Clients of the kubelet API that stall, vanish or talk nonsense cost the agent nothing lasting."""

import contextlib
import json
import socket
import struct
from urllib.parse import urlencode

import psutil
import pytest

from minikubelet.server.api.forwarding import MAX_CONNECTIONS
from minikubelet.server.streaming import spdy as framing
from minikubelet.server.streaming.websocket import MAX_MESSAGE
from minikubelet.testing import eventually
from minikubelet.testing.waiting import PATIENCE
from tests.e2e.kubelet_api import WEBSOCKET, Direct, administrator, spdy, staged
from tests.e2e.manifests import pod
from tests.server import frames

pytestmark = [pytest.mark.local, pytest.mark.xdist_group("kubelet-clients")]

PIECE = 60_000
MOST_BUFFERED = 16 << 20  # nearly all of it in the system's socket buffers
both_transports = pytest.mark.parametrize("headers", [spdy(), WEBSOCKET], ids=["spdy", "websocket"])


class Box:
    """One running pod, and its agent."""

    def __init__(self, namespace, node, direct):
        self.namespace, self.node, self.direct = namespace, node, direct
        self.process = psutil.Process(node.pid)

    def path(self, route, query=""):
        container = "" if route == "portForward" else "/main"
        return f"/{route}/{self.namespace.name}/box{container}?{query}"

    def execute(self, script, headers):
        query = urlencode({"command": ["sh", "-c", script], "input": 1, "output": 1}, doseq=True)
        connection = self.direct.begin(self.path("exec", query), headers)
        if headers is not WEBSOCKET:
            connection.sendall(frames.opening("error", "stdin", "stdout"))
        return connection

    def connections(self):
        """The agent's sockets on the kubelet API's port, the listener among them."""
        return sum(c.laddr.port == self.direct.address[1] for c in self.process.net_connections())

    def tasks(self):
        return self.node.metric("minikubelet_tasks")


@pytest.fixture(scope="module")
def _box(cluster, tmp_path_factory):
    with staged(cluster) as (namespace, node):
        namespace.apply(
            pod("box", sh="echo hello; sleep 9999", annotations={"minikubelet/network": "assume"})
        )
        namespace.wait("box", "Ready")
        context = administrator(cluster, tmp_path_factory.mktemp("client"))
        yield Box(namespace, node, Direct(cluster, node.name, context))


@pytest.fixture
def box(_box):
    """After each test, the agent holds no more than before, and still answers."""
    before = _box.tasks()
    yield _box
    eventually(lambda: _box.connections() == 1)
    eventually(lambda: _box.tasks() <= before)
    assert _box.direct.ask("/healthz") == (200, "ok")
    _box.node.check()


def message(channel, data):
    """A client's WebSocket message, under a mask of zeros."""
    size = 1 + len(data)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return b"\x82" + length + bytes(4) + bytes([channel]) + data


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def rest(connection):
    """All that comes until the agent hangs up."""
    data = b""
    with connection, contextlib.suppress(ConnectionError):
        while piece := connection.recv(1 << 16):
            data += piece
    return data


@pytest.mark.parametrize("leave", [reset, lambda connection: connection.close()])
def test_clients_that_leave_at_any_stage(box, leave):
    direct, before = box.direct, box.tasks()
    clients = [
        socket.create_connection(direct.address),
        direct.connect(),
        half_a_request := direct.connect(),
        direct.begin(box.path("containerLogs", "follow=true")),
        direct.begin(box.path("exec", "command=cat&output=1"), spdy()),  # opens no stream
        box.execute("sleep 9999", spdy()),
        box.execute("sleep 9999", WEBSOCKET),
        box.execute("true", spdy()),
        direct.begin(box.path("attach", "output=1"), WEBSOCKET),
        direct.begin(box.path("portForward", "port=80"), WEBSOCKET),
        direct.begin(box.path("portForward"), spdy("portforward.k8s.io")),
    ]
    half_a_request.sendall(b"GET /pods HT")
    assert box.connections() == 1 + len(clients)
    assert box.tasks() > before
    for client in clients:
        leave(client)


def test_a_command_ends_with_its_client(box):
    def shell(script):
        with box.execute(f'echo "<$({script})>"', WEBSOCKET) as connection:
            data = b""
            while b">" not in data:
                data += (piece := connection.recv(4096))
                assert piece, data
        return data.partition(b"<")[2].partition(b">")[0]

    client = box.execute("while true; do touch /tmp/alive; sleep 0.05; done", spdy())
    revived = "rm -f /tmp/alive; sleep 0.3; [ -f /tmp/alive ] && echo yes || echo no"
    eventually(lambda: shell(revived) == b"yes")
    reset(client)
    eventually(lambda: shell(revived) == b"no")


def fill(client, headers):
    """Send input until the agent takes no more, and return how much it took."""
    piece, sent = b"x" * PIECE, 0
    frame = message(0, piece) if headers is WEBSOCKET else frames.data(3, piece)
    client.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 16)
    client.settimeout(1)
    with contextlib.suppress(TimeoutError):
        while True:
            client.sendall(frame)
            sent += PIECE
            assert sent < MOST_BUFFERED
    client.settimeout(PATIENCE)
    return sent


@both_transports
def test_a_client_that_does_not_read_is_held_up_and_loses_nothing(box, headers):
    with box.execute("cat", headers) as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
        owed = fill(client, headers)
        while owed > 0:
            data = client.recv(1 << 16)
            assert data
            owed -= data.count(b"x")


@both_transports
@pytest.mark.parametrize("script", ["cat", "sleep 9999"])
def test_a_client_that_vanishes_while_held_up_is_noticed(box, headers, script):
    client = box.execute(script, headers)
    fill(client, headers)
    assert box.connections() == 2
    reset(client)


@pytest.mark.parametrize(
    "nonsense",
    [b"\xff" * 64, frames.data(3, bytes(framing.MAX_FRAME + 1))[:8], frames.control(1, bytes(20))],
    ids=["garbage", "oversize", "headers"],
)
def test_broken_spdy_ends_the_connection(box, nonsense):
    client = box.execute("sleep 9999", spdy())
    client.sendall(nonsense)
    assert b"Success" not in rest(client)


def test_an_oversize_websocket_message_ends_the_connection(box):
    client = box.execute("sleep 9999", WEBSOCKET)
    client.sendall(b"\x82\xff" + (MAX_MESSAGE + 1).to_bytes(8) + bytes(5))
    assert b"Success" not in rest(client)


def test_what_is_not_http_is_refused(box):
    client = box.direct.connect()
    client.sendall(b"\x00\x01 nonsense\r\n\r\n")
    assert b" 400 " in rest(client)


def test_a_bad_request_names_its_fault(box):
    ask, unknown = box.direct.ask, spdy("v1.channel.k8s.io")
    assert ask(box.path("exec", "output=1")) == (400, "you must specify a command")
    assert ask(box.path("exec", "command=ls&output=1")) == (400, "Upgrade request required")
    assert "at least 1 of stdin" in ask(box.path("attach"))[1]
    assert "unable to negotiate" in ask(box.path("attach", "output=1"), headers=unknown)[1]
    assert "1 to 65535" in ask(box.path("portForward", "port=65536"), headers=WEBSOCKET)[1]
    assert ask("/containerLogs/a/b/c") == (404, 'pod "b" does not exist')
    assert ask(f"/portForward/{box.namespace.name}/box/other-uid") == (404, "pod does not exist")


def test_the_summary_can_leave_out_disks(box):
    (found,) = json.loads(box.direct.ask("/stats/summary?only_cpu_and_memory=true")[1])["pods"]
    assert ("memory" in found, "ephemeral-storage" in found) == (True, False)


def test_port_forward_over_websocket_answers_on_the_ports_channel(box):
    client = box.direct.begin(box.path("portForward", "port=258"), WEBSOCKET)
    goodbye = b"\x88\x80" + bytes(4)
    client.sendall(message(0, b"GET / HTTP/1.1\r\n\r\n") + goodbye)
    reply = rest(client)
    assert reply.startswith(b"\x82\x03\x00\x02\x01\x82\x03\x01\x02\x01")
    assert b"This is port 258 of pod " in reply


def test_one_client_may_forward_only_so_many_connections(box):
    with box.direct.begin(box.path("portForward"), spdy("portforward.k8s.io")) as client:
        client.sendall(frames.opening(*["error", "data"] * MAX_CONNECTIONS, "error", port="80"))
        decoder, refused = framing.Decoder(), []
        while not refused:
            data = client.recv(1 << 16)
            assert data
            refused = decoder.feed(data)
    assert refused == [framing.Reset(4 * MAX_CONNECTIONS + 1)]
