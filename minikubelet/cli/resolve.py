"""From flags, variables and the config file to checked settings."""

from collections.abc import Mapping
from pathlib import Path

from minikubelet.cli import syntax
from minikubelet.cli.options import Options
from minikubelet.cli.programs import programs_of
from minikubelet.cli.shapes import adoption_of, nodes_of
from minikubelet.cli.sources import Value, gather
from minikubelet.controlplane.folder import chosen_folder, kubeconfig_in
from minikubelet.model.settings import (
    AgentSettings,
    ClusterChoice,
    EvictionSettings,
    KubeletSettings,
    LogSettings,
    ServerSettings,
    Threshold,
)
from minikubelet.rules.active import FILTERS

Values = Mapping[str, Value]
_HIGHEST_PORT = 65535


def resolve(options: Options) -> AgentSettings:
    return settings_of(gather(options, {}))


def settings_of(values: Values) -> AgentSettings:
    partitioned = values["workload-partitioning"].parse(syntax.boolean)
    nodes = nodes_of(values, partitioned=partitioned)
    manifests = values["pod-manifest-path"].path()
    server = _server(values, max(len(nodes), 1))
    adoption = adoption_of(values)
    level = values["log-level"].parse(syntax.one_of(("debug", "info", "warning", "error")))
    programs = programs_of(values["program"])
    return AgentSettings(
        cluster=cluster_of(values),
        instance=values["node-name"].parse(syntax.name),
        nodes=nodes,
        kubelet=KubeletSettings(
            node_ips=values["node-ip"].parse(syntax.addresses)
            or syntax.addresses(sole_address(server)),
            admission_filter=values["admission-filter"].parse(syntax.one_of(FILTERS)),
            workload_partitioning=partitioned,
            eviction=_eviction(values),
            explains=level == "debug",
            static_pods=manifests is not None,
            real_tokens=bool(programs),
        ),
        address_type=values["address-type"].parse(syntax.one_of(("ExternalIP", "InternalIP"))),
        server=server,
        pod_manifest_path=manifests,
        profiles=values["profiles"].path(),
        programs=programs,
        guesses=values["guesses"].parse(syntax.one_of(("allow", "fail"))),
        adoption=adoption if adoption.marks else None,
        routes=values["routes-from"].path(),
        record=values["record"].path(),
        seed=values["seed"].parse(syntax.whole(-(2**63), 2**63 - 1)),
        device_classes=values["device-classes"].parse(syntax.boolean),
        time_scale=values["time-scale"].parse(syntax.factor),
        events=values["events"].parse(syntax.one_of(("all", "warnings", "none"))),
        logging=LogSettings(
            values["log-format"].parse(syntax.one_of(("console", "json", ""))),
            level,
        ),
    )


def cluster_of(values: Values) -> ClusterChoice:
    return ClusterChoice(str(values["kubeconfig"].path() or ""), values["context"].parse(str))


def local_choice(folder: Path | None) -> ClusterChoice:
    advice = "give --dir, --kubeconfig or --context"
    return ClusterChoice(str(kubeconfig_in(chosen_folder(folder), advice)))


def sole_address(server: ServerSettings) -> str:
    """The one address at which the agent answers; empty if it listens on all."""
    return "" if server.address in ("0.0.0.0", "::") else server.address


def _eviction(values: Values) -> EvictionSettings:
    hard = dict(values["eviction-hard"].parse_all(syntax.threshold, "<"))
    soft = dict(values["eviction-soft"].parse_all(syntax.threshold, "<"))
    grace = dict(values["eviction-soft-grace-period"].parse_all(syntax.grace_period))
    if lacking := soft.keys() - grace.keys():
        raise values["eviction-soft"].error(f"{min(lacking)} needs --eviction-soft-grace-period")
    thresholds = [Threshold(signal, limit) for signal, limit in hard.items()]
    thresholds += [Threshold(signal, limit, grace[signal]) for signal, limit in soft.items()]
    return EvictionSettings(
        # To the kubelet, both ends of the scale switch a threshold off.
        tuple(each for each in thresholds if each.quantity not in ("0%", "100%")),
        values["eviction-max-pod-grace-period"].parse(syntax.whole(0, 2**31 - 1)),
        values["eviction-pressure-transition-period"].parse(syntax.duration),
    )


def _server(values: Values, nodes: int) -> ServerSettings:
    certificate, key = _file(values["tls-cert-file"]), _file(values["tls-private-key-file"])
    if certificate and not key:
        raise values["tls-cert-file"].error("needs --tls-private-key-file too")
    if key and not certificate:
        raise values["tls-private-key-file"].error("needs --tls-cert-file too")
    return ServerSettings(
        address=values["address"].parse(syntax.address),
        port=_port(values["port"], _HIGHEST_PORT - nodes + 1),
        metrics_port=_port(values["metrics-port"], _HIGHEST_PORT),
        client_ca_file=_file(values["client-ca-file"]),
        tls_cert_file=certificate,
        tls_private_key_file=key,
    )


def _port(value: Value, highest: int) -> int | None:
    return value.parse(syntax.whole(0, highest)) if value.raw else None


def _file(value: Value) -> Path | None:
    path = value.path()
    if path and not path.is_file():
        raise value.error(f"{path} is not a file")
    return path
