import asyncio
import json
import math
import os
import pty

import psutil
import pytest
from kubernetes_asyncio.config import incluster_config

from minikubelet.controlplane import pki
from minikubelet.kube.auth import credentials, exec_plugin
from minikubelet.kube.client import connect
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ClusterChoice
from minikubelet.testing import eventually
from tests.kube.kubeconfigs import answering, kubeconfig, plugin

SLEEP = "import time; time.sleep(30)"


@pytest.fixture(autouse=True)
def _no_ambient_cluster(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("KUBECONFIG", "KUBERNETES_SERVICE_HOST"):
        monkeypatch.delenv(name, raising=False)


async def test_the_default_context_is_used_only_when_asked_for(tmp_path):
    kubeconfig(tmp_path / ".kube" / "config", "production")
    with pytest.raises(UserError, match="no cluster was named"):
        await credentials.load(ClusterChoice())
    loaded = await credentials.load(ClusterChoice(context="production"))
    assert loaded.server == "https://production.invalid"


async def test_the_first_file_of_a_list_wins_as_in_kubectl(tmp_path, monkeypatch):
    for name in ("a", "b"):
        kubeconfig(tmp_path / name, name)
    monkeypatch.setenv("KUBECONFIG", ":".join(str(tmp_path / name) for name in ("gone", "a", "b")))
    assert (await credentials.load(ClusterChoice())).server == "https://a.invalid"
    assert (await credentials.load(ClusterChoice(context="b"))).server == "https://b.invalid"


async def test_a_token_file_is_relative_to_its_kubeconfig_and_is_stripped(tmp_path):
    (tmp_path / "token").write_text("sesame\r\n")
    loaded = await credentials.load(kubeconfig(tmp_path / "config", user={"tokenFile": "token"}))
    assert loaded.authorization == "Bearer sesame"
    assert "sesame" not in repr(loaded)


@pytest.mark.parametrize(
    ("expiry", "fresh_until"),
    [({}, math.inf), ({"expirationTimestamp": "2100-01-01T00:01:00Z"}, 4102444800)],
)
async def test_a_plugins_token_lasts_until_just_before_it_expires(tmp_path, expiry, fresh_until):
    reply = {"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential"}
    code = f"print({json.dumps(reply | {'status': {'token': 'minted'} | expiry})!r})"
    loaded = await credentials.load(kubeconfig(tmp_path / "config", user=plugin(code)))
    assert (loaded.authorization, loaded.fresh_until) == ("Bearer minted", fresh_until)


async def test_a_plugins_certificate_lasts_until_just_before_it_expires(tmp_path):
    pki.issue_all(tmp_path / "pki")
    pair = tuple((tmp_path / f"pki/admin.{end}").read_text() for end in ("crt", "key"))
    status = dict(zip(("clientCertificateData", "clientKeyData"), pair, strict=True))
    user = answering(status | {"expirationTimestamp": "2100-01-01T00:01:00Z"})
    loaded = await credentials.load(kubeconfig(tmp_path / "config", user=user))
    assert loaded.key_pair.decode() == "\n".join(pair)
    assert (loaded.authorization, loaded.fresh_until) == ("", 4102444800)


async def test_a_plugin_gets_its_variables_and_the_cluster_that_it_asks_for(tmp_path):
    user = answering("dict(token=os.environ['WHO'] + os.environ['KUBERNETES_EXEC_INFO'])")
    user["exec"] |= {"provideClusterInfo": True, "env": [{"name": "WHO", "value": "me"}]}
    extensions = [{"name": "client.authentication.k8s.io/exec", "extension": {"audience": "x"}}]
    loaded = await credentials.load(kubeconfig(tmp_path / "c", user=user, extensions=extensions))
    question = json.loads(loaded.authorization.removeprefix("Bearer me"))
    cluster = {"server": "https://one.invalid", "config": {"audience": "x"}}
    assert question["spec"] == {"interactive": False, "cluster": cluster}


@pytest.fixture
def keyboard():
    """Standard input is a terminal, and this is its other end."""
    kept, (far, near) = os.dup(0), pty.openpty()
    os.dup2(near, 0)
    yield far
    os.dup2(kept, 0)
    for each in (kept, far, near):
        os.close(each)


@pytest.mark.parametrize(("mode", "token"), [("IfAvailable", "typed"), ("Never", "untyped")])
async def test_a_plugin_gets_the_terminal_if_it_wants_one(tmp_path, keyboard, mode, token):
    os.write(keyboard, b"typed\n")
    user = answering("dict(token=input() if os.isatty(0) else 'untyped')", interactiveMode=mode)
    loaded = await credentials.load(kubeconfig(tmp_path / "config", user=user))
    assert loaded.authorization == f"Bearer {token}"


async def test_a_plugin_speaks_to_the_user(tmp_path, capfd):
    user = plugin("raise SystemExit('log in first')")
    with pytest.raises(UserError, match="exited with status 1"):
        await credentials.load(kubeconfig(tmp_path / "config", user=user))
    assert capfd.readouterr().err == "log in first\n"


async def test_a_plugin_that_hangs_is_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(exec_plugin, "TIMEOUT", 0.1)
    before = set(psutil.Process().children())
    with pytest.raises(UserError, match=r"took over 0\.1 s"):
        await credentials.load(kubeconfig(tmp_path / "config", user=plugin(SLEEP)))
    await asyncio.to_thread(eventually, lambda: set(psutil.Process().children()) <= before, 20)


async def test_a_reload_keeps_to_the_context_and_server_that_were_joined(tmp_path):
    path = tmp_path / "config"
    async with connect(kubeconfig(path, user={"token": "old"})) as cluster:
        kubeconfig(path, "other", user={"token": "new"})
        await cluster.reload(cluster.credentials)
        assert cluster.credentials.server == "https://one.invalid"
        assert cluster.credentials.authorization == "Bearer old"


async def test_in_a_pod_the_service_account_is_used_and_read_again(tmp_path, monkeypatch):
    pki.issue_all(tmp_path / "pki")
    monkeypatch.setattr(incluster_config, "SERVICE_TOKEN_FILENAME", str(tmp_path / "token"))
    monkeypatch.setattr(incluster_config, "SERVICE_CERT_FILENAME", str(tmp_path / "pki/ca.crt"))
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "::1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", "443")
    with pytest.raises(UserError, match="service account: Service token file does not exist"):
        await credentials.load(ClusterChoice())
    (tmp_path / "token").write_text("old\n")
    async with connect(ClusterChoice()) as cluster:
        old = cluster.credentials
        assert (old.server, old.authorization) == ("https://[::1]:443", "Bearer old")
        (tmp_path / "token").write_text("new")
        await cluster.reload(old)
        assert cluster.credentials.authorization == "Bearer new"
        assert cluster.credentials.tls is old.tls  # so that connections are kept


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"server": "localhost:port"}, "'localhost:port' is not an https:// address"),
        ({"certificate-authority": "ca.crt"}, "cannot read certificate-authority"),
        ({"certificate-authority-data": "DATA+OMITTED"}, "not a PEM certificate"),
        ({"certificate-authority-data": "abcde"}, "certificate-authority-data is not base64"),
        ({"insecure-skip-tls-verify": "maybe"}, "is not a kubeconfig"),
        ({"user": {"client-certificate-data": "YWJj"}}, "not a PEM pair"),
        ({"user": {"token": "t", "as": "admin"}}, "impersonates"),
        ({"user": {"token": "a\nb"}}, "line break"),
        ({"user": {"tokenFile": "absent"}}, "No such file"),
        ({"user": {"exec": "aws"}}, "is not a kubeconfig"),
        ({"user": {"exec": {"apiVersion": "v1", "command": "./absent"}}}, "absent: No such file"),
        ({"user": plugin("print('hello')")}, "printed no ExecCredential"),
        ({"user": answering({})}, "neither a token nor a certificate"),
        ({"user": plugin("", command="absent-", installHint="Get\nit.")}, "directory. Get it."),
        ({"user": plugin("", interactiveMode="Always")}, "needs a terminal"),
    ],
)
async def test_a_bad_kubeconfig_is_named_in_one_line(tmp_path, entries, cause):
    with pytest.raises(UserError) as caught:
        await credentials.load(kubeconfig(tmp_path / "config", **entries))
    assert cause in str(caught.value)
    assert "\n" not in str(caught.value)


async def test_an_unknown_context_lists_the_known_ones(tmp_path):
    kubeconfig(tmp_path / "config")
    with pytest.raises(UserError, match="has no context 'two'; it has one"):
        await credentials.load(ClusterChoice(str(tmp_path / "config"), "two"))


@pytest.mark.parametrize("name", ["lab", "0123"])
async def test_blank_and_null_keys_are_left_out_and_a_name_may_lack_its_quotes(tmp_path, name):
    (path := tmp_path / "config").write_text(f"""
current-context: {name}
contexts: [{{name: {name}, context: {{cluster: c, user: u}}}}]
clusters:
- name: c
  cluster:
    server: https://one.invalid
    certificate-authority-data: null
    insecure-skip-tls-verify: {"yes" if name == "lab" else "true"}
users:
- name: u
  user:
""")
    loaded = await credentials.load(ClusterChoice(str(path)))
    assert (loaded.context, loaded.authorization, loaded.tls.check_hostname) == (name, "", False)
