"""Reaches a pod through the kubelet API of its node, with the API server's own credentials."""

import ssl
from pathlib import Path

import aiohttp
from yarl import URL

from minikubelet.controlplane.folder import KUBECONFIG
from minikubelet.controlplane.tunnel.directory import Directory, HostPort, InPod
from minikubelet.controlplane.tunnel.ends import End, Refused, dial
from minikubelet.kube.auth import credentials
from minikubelet.kube.client import Client, Cluster
from minikubelet.kube.errors import ApiError
from minikubelet.model import routes
from minikubelet.model.settings import ClusterChoice


class _WebSocket:
    """Speaks what `server/api/connect.py` describes."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket

    async def read(self) -> bytes:
        message = await self._socket.receive()
        if message.type is not aiohttp.WSMsgType.BINARY:
            raise ConnectionResetError
        return bytes(message.data)

    async def write(self, data: bytes) -> None:
        await self._socket.send_bytes(data)

    async def close(self) -> None:
        await self._socket.close()


class Pods:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._client: Client | None = None
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._tls.check_hostname = False
        self._tls.verify_mode = ssl.CERT_NONE  # like the API server: kubelets sign their own
        pki = folder / "pki"
        self._tls.load_cert_chain(pki / "kubelet-client.crt", pki / "kubelet-client.key")
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def open(self, address: str, port: int) -> End:
        if not self._client:
            choice = ClusterChoice(str(self._folder / KUBECONFIG))
            self._client = Cluster(choice, await credentials.load(choice)).client()
        directory = Directory(self._client, routes.load(self._folder / routes.FOLDER))
        try:
            found = await directory.find(address, port)
        except ApiError as error:
            raise Refused(error.message) from error
        return await (dial(*found) if isinstance(found, HostPort) else self._enter(found))

    async def _enter(self, target: InPod) -> End:
        meta = target.pod.metadata
        url = URL.build(
            scheme="https",
            host=target.kubelet.host,
            port=target.kubelet.port,
            path=f"/connect/{meta.namespace}/{meta.name}/{meta.uid}",
            query={"address": target.address, "port": target.port},
        )
        try:
            socket = await self._session.ws_connect(url, ssl=self._tls)
        except aiohttp.ClientError as error:
            node = target.pod.spec.node_name
            raise Refused(f"no route to host: the node {node} does not answer for it") from error
        try:
            verdict = await socket.receive()
            if verdict.type is not aiohttp.WSMsgType.TEXT:
                raise Refused("connection reset by peer")
            if verdict.data:
                raise Refused(verdict.data)
        except BaseException:
            await socket.close()
            raise
        return _WebSocket(socket)
