"""Where the API server is, and how we prove who we are. Loading again picks up rotations."""

import asyncio
import base64
import math
import os
import ssl
import tempfile
import time
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from minikubelet.kube.auth import exec_plugin
from minikubelet.kube.auth.kubeconfig import Context, files_for, find_context
from minikubelet.model.documents import read_file
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ClusterChoice

REREAD_PERIOD = 60.0
_TOKEN_SOURCES = ("token", "tokenFile", "auth-provider", "username", "password")


@dataclass(frozen=True, repr=False)
class Credentials:
    context: str  # empty inside a cluster
    server: str
    authority: bytes  # the cluster's CA, as PEM; empty for the system's own
    tls: ssl.SSLContext
    authorization: str
    fresh_until: float
    server_name: str | None = None
    proxy: str | None = None
    key_pair: tuple[bytes, bytes] = (b"", b"")  # the client certificate and its key

    def unverified_tls(self) -> ssl.SSLContext:
        """For a kubelet, whose certificate no authority has signed."""
        return _tls(self.authority, *self.key_pair, verify=False)


@dataclass(frozen=True, repr=False)
class _Identity:
    authorization: str = ""
    certificate: bytes = b""
    key: bytes = b""
    fresh_until: float = math.inf


async def load(choice: ClusterChoice) -> Credentials:
    if paths := files_for(choice):
        context = find_context(paths, choice.context)
        try:
            return await _from_context(context)
        except ValueError as error:
            raise UserError(f"kubeconfig context {context.name!r}: {error}") from error
    if os.environ.get("KUBERNETES_SERVICE_HOST"):
        return _in_cluster()
    raise UserError(
        "no cluster was named: give --kubeconfig or --context, or set KUBECONFIG "
        "(`minikubelet up` starts a local one)"
    )


def _in_cluster() -> Credentials:
    from kubernetes_asyncio.client import Configuration
    from kubernetes_asyncio.config import ConfigException, load_incluster_config

    loaded = Configuration()
    try:
        load_incluster_config(loaded, try_refresh_token=False)
        authority = read_file(Path(str(loaded.ssl_ca_cert)), "the cluster's CA")
        tls = _tls(authority, b"", b"", verify=True)
    except (ConfigException, OSError, ValueError) as error:
        raise UserError(f"cannot use this pod's service account: {error}") from error
    token = loaded.api_key["BearerToken"].strip()
    return Credentials("", str(loaded.host), authority, tls, token, time.time() + REREAD_PERIOD)


async def _from_context(context: Context) -> Credentials:
    cluster, user = context.cluster, context.user
    authority = _pem(
        "certificate-authority",
        cluster.certificate_authority_data,
        cluster.certificate_authority,
        context.cluster_folder,
    )
    certificate, key = (
        _pem(name, user.get(f"{name}-data"), user.get(name), context.user_folder)
        for name in ("client-certificate", "client-key")
    )
    identity = await _identity(context, authority)
    if not identity.certificate:
        identity = replace(identity, certificate=certificate, key=key)
    return Credentials(
        context.name,
        cluster.server.rstrip("/"),
        authority,
        _tls(
            authority,
            identity.certificate,
            identity.key,
            verify=not cluster.insecure_skip_tls_verify,
        ),
        identity.authorization,
        identity.fresh_until,
        cluster.tls_server_name or None,
        cluster.proxy_url or _proxy_for(cluster.server),
        (identity.certificate, identity.key),
    )


async def _identity(context: Context, authority: bytes) -> _Identity:
    try:
        found = await (
            _from_plugin(context, authority) if context.user.get("exec") else _from_entry(context)
        )
    except ValueError as error:
        raise ValueError(f"cannot get credentials: {' '.join(str(error).split())}") from error
    if not found.authorization.isprintable():
        raise ValueError("its token holds a line break or another invisible character")
    return found


async def _from_plugin(context: Context, authority: bytes) -> _Identity:
    answer = await exec_plugin.ask(context, authority)
    fresh_until = math.inf  # asked again only after a 401
    if expiry := answer.expiration_timestamp:
        fresh_until = max(expiry.timestamp() - REREAD_PERIOD, time.time() + REREAD_PERIOD)
    return _Identity(
        answer.token and f"Bearer {answer.token.strip()}",
        answer.client_certificate_data.encode(),
        answer.client_key_data.encode(),
        fresh_until,
    )


async def _from_entry(context: Context) -> _Identity:
    user = {key: context.user[key] for key in _TOKEN_SOURCES if context.user.get(key)}
    fresh_until = math.inf if "auth-provider" in user else time.time() + REREAD_PERIOD
    if not user:
        return _Identity(fresh_until=fresh_until)

    from kubernetes_asyncio.client import Configuration
    from kubernetes_asyncio.config.kube_config import KubeConfigLoader

    loaded = Configuration()
    document = {
        "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it"}}],
        "clusters": [{"name": "it", "cluster": {"server": context.cluster.server}}],
        "users": [{"name": "it", "user": user}],
    }
    try:
        loader = KubeConfigLoader(document, "it", config_base_path=str(context.user_folder))
        async with asyncio.timeout(exec_plugin.TIMEOUT):
            await loader.load_and_set(loaded)
    except TimeoutError as error:
        raise ValueError(f"its auth-provider took over {exec_plugin.TIMEOUT:g} s") from error
    except Exception as error:  # the loader lets through whatever a provider or a file raises
        raise ValueError(error) from error
    return _Identity(loaded.api_key.get("BearerToken", "").strip(), fresh_until=fresh_until)


def _pem(what: str, data: Any, file: Any, folder: Path) -> bytes:
    if not data:
        return read_file(folder / str(file), what) if file else b""
    try:
        return base64.b64decode(str(data))
    except ValueError as error:
        raise ValueError(f"{what}-data is not base64") from error


@lru_cache(maxsize=4)  # connections are pooled by context, so an unchanged one must be reused
def _tls(authority: bytes, certificate: bytes, key: bytes, *, verify: bool) -> ssl.SSLContext:
    try:
        tls = ssl.create_default_context(cadata=authority.decode("ascii", "ignore") or None)
    except ssl.SSLError as error:
        raise ValueError("the certificate authority is not a PEM certificate") from error
    tls.verify_flags &= ~ssl.VERIFY_X509_STRICT  # many clusters' CAs lack key identifiers
    if not verify:
        tls.check_hostname = False
        tls.verify_mode = ssl.CERT_NONE
    if certificate:
        try:
            with tempfile.NamedTemporaryFile(buffering=0) as file:  # `ssl` reads only files
                file.write(certificate + b"\n" + key)
                tls.load_cert_chain(file.name, password="")
        except ssl.SSLError as error:
            raise ValueError("the client certificate and key are not a PEM pair") from error
        except OSError as error:
            raise ValueError(f"a client certificate needs a temporary file: {error}") from error
    return tls


def _proxy_for(server: str) -> str | None:
    parts = urlsplit(server)
    host = parts.hostname or ""
    if host in ("localhost", "::1") or host.startswith("127.") or proxy_bypass(host):
        return None
    return getproxies().get(parts.scheme)
