"""The cluster's Services, from one watch, for containers' variables and for the network."""

from collections.abc import Mapping

from minikubelet.model.network import Feed
from minikubelet.model.service import Service

_API_NAMESPACE, _API_NAME = "default", "kubernetes"


class Services:
    def __init__(self) -> None:
        self._services: dict[str, dict[str, Service]] = {}  # by namespace and name
        self._variables: dict[str | None, Mapping[str, str]] = {}  # shared by a namespace's pods
        self._listed = False
        self._feed: Feed[Service] | None = None

    def share(self, feed: Feed[Service]) -> None:
        self._feed = feed
        if self._listed:
            feed.listed(each for named in self._services.values() for each in named.values())

    def variables(self, namespace: str | None) -> Mapping[str, str]:
        if namespace not in self._services:
            namespace = None
        if namespace not in self._variables:
            api = self._services.get(_API_NAMESPACE, {}).get(_API_NAME)
            own = self._services[namespace].values() if namespace else ()
            self._variables[namespace] = {
                key: value
                for service in filter(None, (api, *own))
                for key, value in service.variables().items()
            }
        return self._variables[namespace]

    def wants(self, service: Service) -> bool:
        return True

    async def listed(self, services: list[Service]) -> None:
        self._services, self._variables = {}, {}
        for service in services:
            self._keep(service)
        self._listed = True
        if self._feed:
            self._feed.listed(services)

    def changed(self, service: Service) -> None:
        self._keep(service)
        if self._feed:
            self._feed.changed(service)

    def deleted(self, service: Service) -> None:
        namespace = service.metadata.namespace
        self._services.get(namespace, {}).pop(service.metadata.name, None)
        if not self._services.get(namespace):
            self._services.pop(namespace, None)
        self._outdate(service)
        if self._feed:
            self._feed.deleted(service)

    def _keep(self, service: Service) -> None:
        self._services.setdefault(service.metadata.namespace, {})[service.metadata.name] = service
        self._outdate(service)

    def _outdate(self, service: Service) -> None:
        self._variables.pop(service.metadata.namespace, None)
        if (service.metadata.namespace, service.metadata.name) == (_API_NAMESPACE, _API_NAME):
            self._variables.clear()
