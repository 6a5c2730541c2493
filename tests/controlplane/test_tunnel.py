"""Where the tunnel leads, against objects that are given as data."""

import asyncio
from urllib.parse import parse_qs, urlsplit

import msgspec
import pytest

from minikubelet.controlplane.tunnel import server
from minikubelet.controlplane.tunnel.directory import Directory, HostPort
from minikubelet.controlplane.tunnel.ends import Refused
from minikubelet.model import routes

NODE = {
    "metadata": {"name": "real"},
    "status": {
        "addresses": [{"type": "InternalIP", "address": "192.0.2.7"}],
        "daemonEndpoints": {"kubeletEndpoint": {"Port": 10250}},
    },
}
SERVICE = {
    "metadata": {"name": "out", "namespace": "a"},
    "spec": {"clusterIP": "10.96.0.9", "ports": [{"port": 80}]},
}
SLICE = {"metadata": {}, "endpoints": [{"addresses": ["192.0.2.1"]}], "ports": [{"port": 80}]}


class Objects:
    async def get(self, path, kind):
        url = urlsplit(path)
        [fields] = parse_qs(url.query).get("fieldSelector", [""])
        items = {
            "nodes": [NODE],
            "services": [SERVICE] if fields == "spec.clusterIP=10.96.0.9" else [],
            "endpointslices": [SLICE],
            "pods": [],
        }[url.path.rpartition("/")[2]]
        return msgspec.json.decode(msgspec.json.encode({"metadata": {}, "items": items}), type=kind)


async def test_of_a_nodes_ports_only_the_kubelets_is_reached():
    directory = Directory(Objects(), {})
    assert await directory.find("192.0.2.7", 10250) == HostPort("192.0.2.7", 10250)
    with pytest.raises(Refused, match="no pod, Service or kubelet"):
        await directory.find("192.0.2.7", 22)


@pytest.mark.parametrize(
    ("address", "port", "why"),
    [
        ("10.96.0.9", 80, "outside the cluster: use --route"),
        ("10.96.0.9", 81, "has no port 81"),
        ("example.com", 443, "no pod, Service or kubelet"),
    ],
)
async def test_all_else_is_refused(address, port, why):
    with pytest.raises(Refused, match=why):
        await Directory(Objects(), {}).find(address, port)


async def test_a_ports_own_route_wins():
    routed = dict(map(routes.parse, ["a/out=1000", "a/out:80=2000"]))
    assert await Directory(Objects(), routed).find("10.96.0.9", 80) == ("127.0.0.1", 2000)


@pytest.mark.parametrize("text", ["web=80", "a/web", "a/web=0", "a/web:70000=80", "../x/y=80"])
def test_a_bad_route_is_refused(text):
    with pytest.raises(ValueError, match=r"form|65535"):
        routes.parse(text)


async def test_loopback_is_joined_both_ways_to_the_end(tmp_path, monkeypatch):
    async def count(reader, writer):
        writer.write(b"%d" % len(await reader.read()))
        writer.close()

    monkeypatch.chdir(tmp_path)  # a socket's path is short
    async with await asyncio.start_server(count, "127.0.0.1") as far:
        tunnel = asyncio.create_task(server.serve("tunnel.sock", tmp_path))
        while not (tmp_path / "tunnel.sock").exists():  # noqa: ASYNC110
            await asyncio.sleep(0)
        reader, writer = await asyncio.open_unix_connection("tunnel.sock")
        writer.write(b"CONNECT 127.0.0.1:%d HTTP/1.1\r\n\r\n" % far.sockets[0].getsockname()[1])
        writer.write(bytes(1_000_000))
        writer.write_eof()
        assert await reader.read() == b"HTTP/1.1 200 OK\r\n\r\n1000000"
        writer.close()
        tunnel.cancel()
