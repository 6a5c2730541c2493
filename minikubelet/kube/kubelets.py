"""Reads a route of a node's kubelet API, as the user."""

import ipaddress
from http import HTTPStatus

import aiohttp
from yarl import URL

from minikubelet.kube.client import Cluster, own_errors
from minikubelet.kube.errors import from_reply
from minikubelet.model.node import Node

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
        credentials = self._cluster.credentials
        port = node.status.daemon_endpoints.kubelet_endpoint.port
        headers = {"Authorization": credentials.authorization} if credentials.authorization else {}
        with own_errors():
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_TIMEOUT)) as session,
                session.get(
                    URL.build(scheme="https", host=host, port=port, path=route),
                    headers=headers,
                    ssl=credentials.unverified_tls(),
                    allow_redirects=False,
                ) as reply,
            ):
                body = await reply.read()
        if reply.status != HTTPStatus.OK:
            raise from_reply(body, reply.status)
        return body


def _loopback_address(node: Node) -> str:
    for each in node.status.addresses:
        try:
            if ipaddress.ip_address(each.address).is_loopback:
                return each.address
        except ValueError:  # a host name
            continue
    return ""
