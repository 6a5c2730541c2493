"""From flags, variables and the config file to the choices about a local control plane."""

from collections.abc import Mapping
from typing import Any

from minikubelet.cli import syntax
from minikubelet.cli.sources import Value
from minikubelet.controlplane.choices import COMPONENTS, OPTIONAL, SCHEDULER, Choices
from minikubelet.controlplane.programs import full_version
from minikubelet.model import csi, routes
from minikubelet.model.documents import only, read_documents, refuse

_SCHEDULER_KIND = "KubeSchedulerConfiguration"


def choices_of(values: Mapping[str, Value], nodes: int = 1) -> Choices:
    version = values["kubernetes-version"]
    choices = Choices(
        kubernetes=version.parse(full_version) if version.raw else "",
        feature_gates=dict(values["feature-gates"].parse_all(syntax.feature_gate)),
        scheduler_config=_scheduler_config(values["scheduler-config"]),
        arguments=_arguments(values["component-arg"]),
        without=frozenset(values["without"].parse_all(syntax.one_of(OPTIONAL))),
        routes=dict(values["route"].parse_all(routes.parse)),
        csi_drivers=tuple(map(str, values["provisioner"].parse_all(csi.parse))),
        time_scale=values["time-scale"].parse(syntax.factor),
        nodes=nodes,
    )
    configured = {*choices.arguments, *([SCHEDULER] if choices.scheduler_config else [])}
    if idle := choices.without & configured:
        raise values["without"].error(f"{min(idle)} is left out, and yet given settings")
    return choices


def _scheduler_config(value: Value) -> dict[str, Any] | None:
    if not (path := value.path()):
        return None
    found = read_documents(path, "scheduler config", repeated=refuse)
    document = only(found, f"scheduler config {path}")
    if not isinstance(document, dict) or document.get("kind") != _SCHEDULER_KIND:
        raise value.error(f"{path} has no line `kind: {_SCHEDULER_KIND}`")
    for key in ("clientConnection", "leaderElection"):
        if not isinstance(document.get(key) or {}, dict):
            raise value.error(f"{path}: {key} is not a mapping")
    return document


def _arguments(value: Value) -> dict[str, list[str]]:
    """Never split at commas, which a component's own values hold."""
    entries = value.raw
    if isinstance(entries, dict):
        entries = [
            f"{name}={flag}"
            for name, flags in entries.items()
            for flag in (flags if isinstance(flags, list) else [flags])
        ]
    arguments: dict[str, list[str]] = {}
    for entry in entries if isinstance(entries, list | tuple) else [entries]:
        if entry:
            name, flag = value._replace(raw=entry).parse(_argument)
            arguments.setdefault(name, []).append(flag)
    return arguments


def _argument(text: str) -> tuple[str, str]:
    name, _, flag = text.partition("=")
    if not flag.startswith("-"):
        raise ValueError(f"{text!r} is not in the form COMPONENT=--FLAG=VALUE")
    return syntax.one_of(COMPONENTS)(name.strip()), flag
