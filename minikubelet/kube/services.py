"""The cluster's Services, from one watch, as the variables that they give containers."""

from collections.abc import Mapping

from minikubelet.model.service import Service

_API_NAMESPACE, _API_NAME = "default", "kubernetes"


class Services:
    def __init__(self) -> None:
        self._services: dict[str, dict[str, Service]] = {}  # by namespace and name
        self._variables: dict[str | None, Mapping[str, str]] = {}  # shared by a namespace's pods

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
            self.changed(service)

    def changed(self, service: Service) -> None:
        self._services.setdefault(service.metadata.namespace, {})[service.metadata.name] = service
        self._outdate(service)

    def deleted(self, service: Service) -> None:
        namespace = service.metadata.namespace
        self._services.get(namespace, {}).pop(service.metadata.name, None)
        if not self._services.get(namespace):
            self._services.pop(namespace, None)
        self._outdate(service)

    def _outdate(self, service: Service) -> None:
        self._variables.pop(service.metadata.namespace, None)
        if (service.metadata.namespace, service.metadata.name) == (_API_NAMESPACE, _API_NAME):
            self._variables.clear()
