import msgspec

from minikubelet.kube.services import Services
from minikubelet.model.service import Service


def service(namespace, name, address="10.0.0.1"):
    spec = {"clusterIP": address, "ports": [{"name": "sql-1", "port": 5}]}
    return msgspec.convert(
        {"metadata": {"namespace": namespace, "name": name}, "spec": spec}, Service
    )


def hosts(services, namespace):
    return {key for key in services.variables(namespace) if key.endswith("_HOST")}


async def test_a_pod_sees_its_own_namespace_and_the_api():
    services = Services()
    await services.listed([service("a", "my-db"), service("a", "headless", "None")])
    assert (hosts(services, "a"), hosts(services, "b")) == ({"MY_DB_SERVICE_HOST"}, set())
    assert services.variables("a")["MY_DB_SERVICE_PORT_SQL_1"] == "5"
    services.changed(service("default", "kubernetes"))
    services.deleted(service("a", "my-db"))
    assert hosts(services, "a") == hosts(services, None) == {"KUBERNETES_SERVICE_HOST"}
