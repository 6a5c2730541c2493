"""What reaches a server, and by which way."""

import asyncio
import hashlib
import json
import os
import ssl
import time
from dataclasses import replace

import msgspec
import pytest
from aiohttp import web
from yarl import URL

from minikubelet.kube import client
from minikubelet.kube.auth.proxies import proxy_for
from minikubelet.kube.client import connect
from minikubelet.kube.errors import ApiError
from minikubelet.kube.kubelets import Kubelets
from minikubelet.kube.reflector import Collection
from minikubelet.model.errors import UserError
from minikubelet.model.node import CERTIFICATE_ANNOTATION, Node
from tests.kube import loopback
from tests.kube.kubeconfigs import answering, kubeconfig
from tests.support.tools import tool

MINTING = answering("dict(token='minted')")


async def echo(request):
    return web.json_response(request.headers.get("Authorization", ""))


async def shown(choice):
    async with connect(choice) as cluster:
        return await cluster.client().get("/", str)


@pytest.fixture(autouse=True)
def _no_ambient_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def port(tmp_path):
    async with loopback.server(echo, tmp_path / "pki") as port:
        yield port


@pytest.mark.parametrize(
    ("scheme", "user", "expected"),
    [
        ("https://", {"token": "typed"} | MINTING, "Bearer typed"),
        ("https://", {"token": "typed", "tokenFile": "token"}, "Bearer filed"),
        ("https://", {"token": "typed", "tokenFile": "absent"}, "Bearer typed"),
        ("https://", {"username": "a", "password": "b"} | MINTING, "Basic YTpi"),
        (
            "https://",
            {"client-certificate": "pki/admin.crt", "client-key": "pki/admin.key"} | MINTING,
            "",
        ),
        ("https://", {"token": None, "tokenFile": ""} | MINTING, "Bearer minted"),
        ("http://", {"token": "typed"}, ""),
        ("", MINTING, ""),
    ],
)
async def test_we_show_what_kubectl_shows(tmp_path, scheme, user, expected):
    (tmp_path / "token").write_text("filed\n")
    keys = tmp_path / "pki" if scheme == "https://" else None
    async with loopback.server(echo, keys) as port:
        trust = {"certificate-authority": "pki/ca.crt"} if keys else {}
        choice = kubeconfig(tmp_path / "c", user=user, server=f"{scheme}127.0.0.1:{port}", **trust)
        command = [tool("kubectl"), f"--kubeconfig={choice.kubeconfig}", "get", "--raw=/"]
        kubectl = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        theirs = json.loads((await kubectl.communicate())[0])
        assert await shown(choice) == theirs == expected


@pytest.mark.parametrize(
    ("server", "no_proxy", "direct"),
    [
        ("10.1.2.3:6443", "a.test, 10.0.0.0/8", True),
        ("11.1.2.3:6443", "10.0.0.0/8", False),
        ("[fd00::5]", "fd00::/64", True),
        ("[fd00::5]", "fd00:0::5", True),
        ("[fd00::5]:6443", "[fd00::5]:6443", True),
        ("10.1.2.3:6443", "10.1.2.3:443", False),
        ("10.1.2.3", "2.3", False),
        ("api.corp.test", "api.corp.test:443", True),
        ("api.corp.test:6443", "api.corp.test:443", False),
        ("API.corp.test", "*.Corp.test", True),
        ("api.corp.test", "corp.test", True),
        ("corp.test", ".corp.test", False),
        ("notcorp.test", "corp.test,,:443", False),
        ("any.test", "a.test,*", True),
        ("localhost", "", True),
        ("127.0.0.2", "", True),
        ("127.test", "", False),
    ],
)
def test_no_proxy(server, no_proxy, direct):
    environment = {"HTTPS_PROXY": "upper.test:3128", "https_proxy": "x", "no_proxy": no_proxy}
    chosen = proxy_for(URL(f"https://{server}"), "", environment)
    assert chosen == (None if direct else URL("http://upper.test:3128"))


def test_a_clusters_own_proxy_has_no_exceptions_and_a_bad_one_keeps_its_password():
    near = URL("https://localhost")
    assert proxy_for(near, "socks5://own.test", {"NO_PROXY": "*"}) == URL("socks5://own.test:1080")
    with pytest.raises(ValueError, match=r"^proxy-url is not an http://, [^@]*$"):
        proxy_for(near, "ftp://me:secret@own.test", {})


def behind(tmp_path, monkeypatch, proxy):
    monkeypatch.setenv("HTTPS_PROXY", proxy)
    trust = {"certificate-authority": "pki/ca.crt", "tls-server-name": "kubernetes.default.svc"}
    return kubeconfig(tmp_path / "config", user={"token": "typed"}, **trust)


@pytest.mark.parametrize(
    ("scheme", "handshake"),
    [("", loopback.http_handshake), ("socks5://", loopback.socks_handshake)],
)
async def test_a_request_goes_through_the_proxy(tmp_path, monkeypatch, port, scheme, handshake):
    async with loopback.proxy(handshake, port) as (way, asked):
        choice = behind(tmp_path, monkeypatch, f"{scheme}127.0.0.1:{way}")
        assert (await shown(choice), asked) == ("Bearer typed", ["one.invalid"])
    with pytest.raises(UserError, match=rf"through the proxy \w+://127.0.0.1:{way}: .*connect"):
        await shown(choice)


async def test_a_proxys_refusal_is_named_without_its_password(tmp_path, monkeypatch, port):
    async def refuse(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 407 Log In\r\nContent-Length: 0\r\n\r\n")

    async with loopback.proxy(refuse, port) as (way, _):
        with pytest.raises(UserError, match=rf"http://127.0.0.1:{way}: the proxy answered 407"):
            await shown(behind(tmp_path, monkeypatch, f"me:secret@127.0.0.1:{way}"))


async def test_a_slow_login_holds_up_no_request(tmp_path, monkeypatch, port):
    monkeypatch.setattr(client, "_RENEWAL_WAIT", 0.01)
    cluster = {"server": f"https://127.0.0.1:{port}", "certificate-authority": "pki/ca.crt"}
    async with connect(kubeconfig(tmp_path / "c", user={"token": "old"}, **cluster)) as joined:
        os.mkfifo(tmp_path / "typed")
        typed = answering(f"dict(token=open({str(tmp_path / 'typed')!r}).read())")
        kubeconfig(tmp_path / "c", user=typed, **cluster)
        stale = joined.credentials = replace(joined.credentials, fresh_until=time.time() - 1)
        assert [await joined.client().get("/", str) for _ in "12"] == ["Bearer old"] * 2
        await asyncio.to_thread((tmp_path / "typed").write_text, "new")
        await joined.reload(stale)
        assert await joined.client().get("/", str) == "Bearer new"


async def test_a_token_goes_only_to_the_kubelet_that_the_node_names(tmp_path, port):
    def node(annotations):
        status = {
            "addresses": [{"type": "ExternalIP", "address": "127.0.0.1"}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": port}},
        }
        return msgspec.convert({"metadata": {"annotations": annotations}, "status": status}, Node)

    def named(name):
        der = ssl.PEM_cert_to_DER_cert((tmp_path / "pki" / name).read_text())
        return node({CERTIFICATE_ANNOTATION: hashlib.sha256(der).hexdigest()})

    async with connect(kubeconfig(tmp_path / "config", user={"token": "typed"})) as cluster:
        kubelets = Kubelets(cluster)
        assert await kubelets.get(named("apiserver.crt"), "/") == b'"Bearer typed"'
        with pytest.raises(ApiError, match="another program has its port"):
            await kubelets.get(named("etcd.crt"), "/")
        with pytest.raises(ApiError, match="names no certificate"):
            await kubelets.get(node({}), "/")


async def test_a_list_whose_pages_expire_is_read_again_whole(tmp_path):
    async def pages(request):
        if "continue" in request.query:
            return web.json_response({"reason": "Expired", "code": 410}, status=410)
        if "limit" in request.query:
            return web.json_response({"metadata": {"continue": "x"}, "items": ["a", "gone"]})
        return web.json_response({"metadata": {"resourceVersion": "9"}, "items": ["a", "b"]})

    async with (
        loopback.server(pages) as port,
        connect(kubeconfig(tmp_path / "config", server=f"127.0.0.1:{port}")) as cluster,
    ):
        source = Collection(cluster.client(), "nodes", str)
        assert (await source.all(), source.version) == (["a", "b"], "9")
