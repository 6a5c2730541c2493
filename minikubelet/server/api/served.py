"""What a handler is given: the node that was asked, and what all nodes share."""

from aiohttp import web

from minikubelet.kube.client import Client
from minikubelet.kube.nodes.nodeobject import Desired
from minikubelet.model.pod import Pod
from minikubelet.model.settings import AgentSettings
from minikubelet.network.lazy import LazyNetwork
from minikubelet.node.kubelet import Kubelet
from minikubelet.runtime.streams import Streams
from minikubelet.server.api.usage import Meter, NodeUsage

SETTINGS = web.AppKey("settings", AgentSettings)
NETWORK = web.AppKey("network", LazyNetwork)
API_SERVER = web.AppKey("api_server", Client)


class ServedNode:
    __slots__ = ("_meter", "desired", "inspection", "kubelet", "name", "streams")

    def __init__(self, desired: Desired, kubelet: Kubelet, streams: Streams) -> None:
        self.name = kubelet.name
        self.desired, self.kubelet, self.streams = desired, kubelet, streams
        self.inspection = kubelet.inspection
        self._meter = Meter()

    def usage(self) -> NodeUsage:
        return self._meter.read(self.inspection.running(), self.streams)

    def pod_of(self, request: web.Request) -> Pod | None:
        path = request.match_info
        return self.inspection.find(path["namespace"], path["pod"], path.get("uid", ""))
