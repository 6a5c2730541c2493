"""Reads a route of a node's kubelet API, as the user."""

import ipaddress
import ssl
from http import HTTPStatus

import aiohttp
from yarl import URL

from minikubelet.kube.auth import tls
from minikubelet.kube.auth.credentials import Credentials
from minikubelet.kube.client import Cluster
from minikubelet.kube.connections import own_errors
from minikubelet.kube.errors import ApiError, from_reply
from minikubelet.model.node import CERTIFICATE_ANNOTATION, Node

AT_ONCE = 16
_TIMEOUT = 15.0


class Kubelets:
    """Goes through the API server's proxy, except to loopback, where that refuses to go."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._proxy = cluster.client(AT_ONCE, _TIMEOUT)

    async def get(self, node: Node, route: str) -> bytes:
        if not (host := _loopback_address(node)):
            path = f"/api/v1/nodes/{node.metadata.name}/proxy{route}"
            return await self._proxy.request("GET", path)
        trust, headers = _introduction(self._cluster.credentials, node)
        port = node.status.daemon_endpoints.kubelet_endpoint.port
        with own_errors():
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_TIMEOUT)) as session,
                session.get(
                    URL.build(scheme="https", host=host, port=port, path=route),
                    headers=headers,
                    ssl=trust,
                    allow_redirects=False,
                ) as reply,
            ):
                body = await reply.read()
        if reply.status != HTTPStatus.OK:
            raise from_reply(body, reply.status)
        return body


def _introduction(
    credentials: Credentials, node: Node
) -> tuple[ssl.SSLContext | aiohttp.Fingerprint, dict[str, str]]:
    """Any program may hold a port. It gains nothing from seeing a certificate, but it could use a
    token, so that goes only to the holder of the key that the Node names."""
    if credentials.key_pair or not credentials.authorization:
        return tls.context(credentials.authority, credentials.key_pair, verify=False), {}
    try:
        digest = bytes.fromhex(node.metadata.annotations[CERTIFICATE_ANNOTATION])
        return aiohttp.Fingerprint(digest), {"Authorization": credentials.authorization}
    except (KeyError, ValueError) as error:
        raise ApiError("its Node names no certificate: restart its agent") from error


def _loopback_address(node: Node) -> str:
    for each in node.status.addresses:
        try:
            if ipaddress.ip_address(each.address).is_loopback:
                return each.address
        except ValueError:  # a host name
            continue
    return ""
