"""Where the API server is, and how we prove who we are. Loading again picks up rotations."""

import os
import ssl
import time
from dataclasses import dataclass
from pathlib import Path

from yarl import URL

from minikubelet.kube.auth import tls
from minikubelet.kube.auth.identity import REREAD_PERIOD, Identity, identity_of
from minikubelet.kube.auth.kubeconfig import Context, embedded_or_file, files_for, find_context
from minikubelet.kube.auth.proxies import proxy_for
from minikubelet.model.documents import read_file
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ClusterChoice


@dataclass(frozen=True, repr=False)
class Credentials:
    context: str  # empty inside a cluster
    server: str
    authority: bytes  # the cluster's CA, as PEM; empty for the system's own
    tls: ssl.SSLContext
    authorization: str
    fresh_until: float
    proxy: URL | None = None
    key_pair: bytes = b""  # the client certificate and its key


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
        trust = tls.context(authority)
    except (ConfigException, OSError, ValueError) as error:
        raise UserError(f"cannot use this pod's service account: {error}") from error
    token = loaded.api_key["BearerToken"].strip()
    return Credentials("", str(loaded.host), authority, trust, token, time.time() + REREAD_PERIOD)


async def _from_context(context: Context) -> Credentials:
    cluster, server = context.cluster, URL(context.cluster.server)
    proxy = proxy_for(server, cluster.proxy_url, os.environ)
    authority = embedded_or_file(
        "certificate-authority",
        cluster.certificate_authority_data,
        cluster.certificate_authority,
        context.cluster_folder,
    )
    # Nothing secret is sent in the clear.
    identity = await identity_of(context, authority) if server.scheme == "https" else Identity()
    verify = not cluster.insecure_skip_tls_verify
    return Credentials(
        context.name,
        cluster.server,
        authority,
        tls.context(authority, identity.key_pair, cluster.tls_server_name, verify=verify),
        identity.authorization,
        identity.fresh_until,
        proxy,
        identity.key_pair,
    )
