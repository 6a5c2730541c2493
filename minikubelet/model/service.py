"""A Service, as far as it shows in a container's environment."""

from msgspec import field

from minikubelet.model.meta import ApiStruct, ObjectMeta


class ServicePort(ApiStruct):
    port: int
    name: str = ""
    protocol: str = "TCP"


class ServiceSpec(ApiStruct):
    cluster_ip: str = field(default="", name="clusterIP")
    ports: tuple[ServicePort, ...] = ()


class Service(ApiStruct):
    metadata: ObjectMeta
    spec: ServiceSpec = ServiceSpec()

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
