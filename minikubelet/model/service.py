"""A Service, as far as it shows in the network and in a container's environment."""

from msgspec import field

from minikubelet.model.meta import EMPTY, ApiStruct, ObjectMeta


class ServicePort(ApiStruct):
    port: int
    name: str = ""
    protocol: str = "TCP"
    target_port: int | str = 0
    node_port: int = 0


class ServiceSpec(ApiStruct):
    cluster_ip: str = field(default="", name="clusterIP")
    cluster_ips: tuple[str, ...] = field(default=(), name="clusterIPs")
    ports: tuple[ServicePort, ...] = ()
    selector: dict[str, str] = EMPTY
    external_name: str = ""
    external_ips: tuple[str, ...] = field(default=(), name="externalIPs")
    session_affinity: str = "None"
    internal_traffic_policy: str = "Cluster"
    load_balancer_source_ranges: tuple[str, ...] = ()


class Ingress(ApiStruct):
    ip: str = ""


class LoadBalancer(ApiStruct):
    ingress: tuple[Ingress, ...] = ()


class ServiceStatus(ApiStruct):
    load_balancer: LoadBalancer = LoadBalancer()


class Service(ApiStruct):
    metadata: ObjectMeta
    spec: ServiceSpec = ServiceSpec()
    status: ServiceStatus = ServiceStatus()

    def variables(self) -> dict[str, str]:
        address, ports = self.spec.cluster_ip, self.spec.ports
        if address in ("", "None") or not ports:
            return {}
        host = f"[{address}]" if ":" in address else address
        found = {"SERVICE_HOST": address, "SERVICE_PORT": str(ports[0].port)}
        for each in ports:
            protocol = each.protocol.lower()
            url, link = f"{protocol}://{host}:{each.port}", f"PORT_{each.port}_{each.protocol}"
            found.setdefault("PORT", url)
            found |= {link: url, f"{link}_PROTO": protocol, f"{link}_ADDR": address}
            found[f"{link}_PORT"] = str(each.port)
            if each.name:
                found[f"SERVICE_PORT_{each.name}"] = str(each.port)
        name = self.metadata.name
        return {f"{name}_{key}".upper().replace("-", "_"): value for key, value in found.items()}
