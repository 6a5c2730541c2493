"""A container's environment and command line, from its spec and the objects that this names."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import cast

from msgspec.structs import replace

from minikubelet.model.container import (
    Container,
    EnvSource,
    EnvVar,
    ExecAction,
    ObjectSelector,
    Probe,
)
from minikubelet.model.objects import Fetched, ObjectRef
from minikubelet.model.pod import Pod
from minikubelet.rules.downward import Placed, field_value, resource_value
from minikubelet.rules.restarts import pod_label

Objects = Mapping[ObjectRef, Fetched]

# Linux allows a process about this much, and `$(VAR)` can double a value with each line.
LARGEST_ENVIRONMENT = 2 * 2**20
_REFERENCE = re.compile(r"\$(?:\$|\(([^)]{0,1024}+)\))")


class Unmet(Exception):
    """What a container or a volume needs is not there. The message is the kubelet's."""


def references(pod: Pod, container: Container) -> Iterator[ObjectRef]:
    for each in container.env_from:
        if named := named_object(pod, each.config_map_ref, each.secret_ref):
            yield named[0]
    for variable in container.env:
        source = variable.value_from
        if source and (
            named := named_object(pod, source.config_map_key_ref, source.secret_key_ref)
        ):
            yield named[0]


def content(ref: ObjectRef, objects: Objects, *, optional: bool) -> Fetched | None:
    """None for an optional object that is missing."""
    fetched = objects[ref]
    if fetched.error:
        raise Unmet(fetched.error)
    if not fetched.found and not optional:
        raise Unmet(f'{ref.resource.removesuffix("s")} "{ref.name}" not found')
    return fetched if fetched.found else None


def environment(
    placed: Placed,
    container: Container,
    objects: Objects,
    services: Mapping[str, str],
    from_files: Mapping[str, str],
    *,
    lenient: bool = False,
) -> Mapping[str, str]:
    """`lenient` passes over what is missing, for a container that has started already."""
    if not container.env and not container.env_from:
        return services
    own: dict[str, str] = {}
    # Services may be thousands, and are shared. A replay fills in `from_files` later.
    env = ChainMap(own, *cast("list[dict[str, str]]", [from_files, services]))
    for each in container.env_from:
        if named := named_object(placed.pod, each.config_map_ref, each.secret_ref):
            ref, selector = named
            if found := content(ref, objects, optional=selector.optional or lenient):
                own |= {each.prefix + key: _text(value) for key, value in found.data.items()}
    size = 0
    for variable in container.env:
        if variable.value_from and variable.value_from.file_key_ref:
            value = from_files.get(variable.name)
        else:
            value = _value(placed, container, variable, env, objects, lenient=lenient)
        if value is not None:
            env[variable.name] = value
            size = _within_limit(size + len(value))
    return env


def expand(text: str, env: Mapping[str, str]) -> str:
    """Kubernetes' own `$(VAR)`: an unknown one stays as it is, and `$$` is a dollar."""
    size = 0

    def replacement(match: re.Match[str]) -> str:
        nonlocal size
        value = "$" if match[1] is None else env.get(match[1], match[0])
        size = _within_limit(size + len(value))
        return value

    return _REFERENCE.sub(replacement, text) if "$" in text else text


def mentions(text: str) -> Iterator[str]:
    """The names that `expand` would look for."""
    return filter(None, _REFERENCE.findall(text))


def expand_all(words: tuple[str, ...], env: Mapping[str, str]) -> tuple[str, ...]:
    expanded, size = [], 0
    for word in words:
        expanded.append(expand(word, env))
        size = _within_limit(size + len(expanded[-1]))
    return tuple(expanded)


def expand_probe(probe: Probe, container: Container) -> Probe:
    """A probe's command sees only values as written in `env`; one with `valueFrom` is empty."""
    if not probe.exec or not any("$" in word for word in probe.exec.command):
        return probe
    written = {variable.name: variable.value for variable in container.env}
    try:
        return replace(probe, exec=ExecAction(expand_all(probe.exec.command, written)))
    except Unmet:
        return replace(probe, exec=None)  # it passes, like any command too large to interpret


def check_user(pod: Pod, container: Container, *, root_image: bool) -> None:
    own, shared = container.security_context, pod.spec.security_context
    if not (shared.run_as_non_root if own.run_as_non_root is None else own.run_as_non_root):
        return
    user = shared.run_as_user if own.run_as_user is None else own.run_as_user
    where = f'(pod: "{pod_label(pod)}", container: {container.name})'
    if user == 0:
        raise Unmet(f"container's runAsUser breaks non-root policy {where}")
    if user is None and root_image:
        raise Unmet(f"container has runAsNonRoot and image will run as root {where}")


def _value(
    placed: Placed,
    container: Container,
    variable: EnvVar,
    env: Mapping[str, str],
    objects: Objects,
    *,
    lenient: bool,
) -> str | None:
    source = variable.value_from or EnvSource()
    if source.field_ref:
        return field_value(placed, source.field_ref.field_path)
    if source.resource_field_ref:
        return resource_value(placed, source.resource_field_ref, container.name)
    if not (named := named_object(placed.pod, source.config_map_key_ref, source.secret_key_ref)):
        return expand(variable.value, env)
    ref, selector = named
    optional = selector.optional or lenient
    if (found := content(ref, objects, optional=optional)) is None:
        return None
    if selector.key in found.data or found.withheld:
        return _text(found.data.get(selector.key, b""))
    if optional:
        return None
    kind = "Secret" if ref.resource == "secrets" else "ConfigMap"
    raise Unmet(f"couldn't find key {selector.key} in {kind} {ref.namespace}/{ref.name}")


def named_object(
    pod: Pod, config_map: ObjectSelector | None, secret: ObjectSelector | None
) -> tuple[ObjectRef, ObjectSelector] | None:
    if config_map:
        return ObjectRef("configmaps", pod.metadata.namespace, config_map.name), config_map
    if secret:
        return ObjectRef("secrets", pod.metadata.namespace, secret.name), secret
    return None


def _text(value: bytes) -> str:
    return value.decode(errors="replace")


def _within_limit(size: int) -> int:
    if size > LARGEST_ENVIRONMENT:
        raise Unmet("environment or arguments expand to more than 2 MiB: argument list too long")
    return size
