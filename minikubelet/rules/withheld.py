"""Which of a container's variables come from objects whose content the agent does not have."""

from minikubelet.model.container import Container, EnvSource
from minikubelet.model.objects import Withheld
from minikubelet.model.pod import Pod
from minikubelet.rules.environment import Objects, mentions, named_object


def withheld_variables(pod: Pod, container: Container, objects: Objects) -> Withheld | None:
    if not any(each.withheld for each in objects.values()):
        return None
    prefixes = tuple(
        each.prefix
        for each in container.env_from
        if (named := named_object(pod, each.config_map_ref, each.secret_ref))
        if objects[named[0]].withheld
    )
    unknown: dict[str, bool] = {}

    def needs_one(text: str) -> bool:
        return any(unknown.get(name, name.startswith(prefixes)) for name in mentions(text))

    for variable in container.env:
        source = variable.value_from or EnvSource()
        named = named_object(pod, source.config_map_key_ref, source.secret_key_ref)
        unknown[variable.name] = objects[named[0]].withheld if named else needs_one(variable.value)
    names = frozenset(name for name, is_unknown in unknown.items() if is_unknown)
    in_command = any(map(needs_one, container.command + container.args))
    return Withheld(names, prefixes, in_command) if names or prefixes else None
