"""What users can depend on, read from the code as it stands, in the form of `released.yaml`."""

import inspect
import os
import re
import tempfile
import typing
from pathlib import Path
from unittest import mock

import msgspec
import pytest
import yaml
from cyclopts import App

import minikubelet
from minikubelet import testing
from minikubelet.cli import main, sources
from minikubelet.cli.options import NO_RUN_OPTIONS
from minikubelet.cli.shapes import _GROUP_KEYS
from minikubelet.model.accounts import NodeAccount
from minikubelet.model.errors import UserError
from minikubelet.model.node import Fault
from minikubelet.node.observe.metrics import DEFINITIONS
from minikubelet.rules.active import FILTERS
from minikubelet.runtime.fake.annotations import KEYS
from minikubelet.runtime.fake.profiles import parse_profiles
from minikubelet.server.api.routes import ROUTES
from minikubelet.testing import plugin
from tests.e2e.kubelet_api import read, samples
from tests.e2e.manifests import container, pod

PACKAGE = Path(minikubelet.__file__).parent
METRICS_ROUTES = ("/metrics", "/metrics/resource", "/metrics/cadvisor", "/metrics/probes")


def commands():
    app = main.application([])
    return {name: _flags(app[name]) for name in main.SUMMARIES if app[name].default_command}


def _flags(command: App):
    arguments = [each for each in command.assemble_argument_collection() if not each.children]
    flags = {"requires": [each.name for each in arguments if each.required]}
    for each in arguments:
        flag = {"names": list(each.names), "takes": _takes(each)}
        if each.parameter.env_var:
            flag["variables"] = list(each.parameter.env_var)
        if choices := each.get_choices():
            flag["choices"] = list(choices)
        default = each.field_info.default
        if default and default is not inspect.Parameter.empty:
            flag["default"] = ",".join(default) if isinstance(default, tuple) else str(default)
        else:
            flag["default"] = None
        flags[each.name] = flag
    return flags


def _takes(argument):
    if argument.is_flag():
        return "nothing"
    return "values" if typing.get_origin(argument.hint) is tuple else "a value"


def settings():
    """Each variable and config key that reaches the setting of a flag of `run`."""
    names = [flag[2:] for flag in commands()["run"] if flag.startswith("--")]
    return {
        "variables": [_variable(name) for name in names if _is_set_by_variable(name)],
        "config keys": [name for name in (*names, "node-groups") if _is_config_key(name)],
        "node group keys": list(_GROUP_KEYS),
        "admission filters": list(FILTERS),
    }


def _variable(name):
    return f"MINIKUBELET_{name.upper().replace('-', '_')}"


def _is_set_by_variable(name):
    with (
        tempfile.NamedTemporaryFile() as empty,
        mock.patch.dict(os.environ, {_variable(name): empty.name}, clear=True),
    ):
        return sources.gather(NO_RUN_OPTIONS, {})[name].raw == empty.name


def _is_config_key(name):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "config.yaml")).write_text(f"{name}: any")
        try:
            return name in sources.from_file(path)
        except UserError:
            return False


def profiles():
    def keys(document):
        with pytest.raises(UserError) as refusal:
            parse_profiles(document)
        return str(refusal.value).partition("with the keys ")[2].split(", ")

    return {
        "file": keys({"?": ""}),
        "profile": keys({"profiles": [{"?": ""}]}),
        "match": keys({"profiles": [{"match": {"?": ""}, "set": {}}]}),
        "set": list(KEYS),
    }


def annotations_and_labels():
    source = "".join(path.read_text() for path in PACKAGE.rglob("*.py"))
    return {
        "pod annotations": [f"minikubelet/{key}" for key in KEYS],
        "faults": [str(fault) for fault in Fault],
        "other names": sorted({*re.findall(r'"((?:\w+\.)?minikubelet/[a-z-]+)"', source)}),
    }


def routes():
    return sorted(f"{method} {re.sub(r'{[a-z]+}', '*', path)}" for method, path in ROUTES)


def metrics():
    """Those that a node defines. Most appear in a scrape only once they have counted something."""
    return {
        each.name: {"type": each.kind, "labels": list(each.labels)} for each in DEFINITIONS.values()
    }


def accounts():
    """The fields of `minikubelet pods -o json`."""
    definitions = msgspec.json.schema(NodeAccount)["$defs"]
    return {name: list(schema["properties"]) for name, schema in definitions.items()}


def chart():
    return yaml.safe_load((PACKAGE.parent / "deploy/chart/values.yaml").read_bytes())


def python():
    return {name: _described(getattr(testing, name)) for name in testing.__all__}


def _described(thing):
    if inspect.isfunction(thing):
        return signature(thing)
    members = {"attributes": _attributes(thing), "is an exception": issubclass(thing, Exception)}
    for name, member in inspect.getmembers(thing, inspect.isfunction):
        if name in ("__enter__", "__exit__") or not name.startswith("_"):
            members[name] = signature(member)
    return members


def _attributes(kind):
    ours = [each for each in kind.__mro__ if each.__module__.startswith("minikubelet")]
    stored = re.findall(r"self\.([a-z]\w*)(?::[^=\n]+)? = ", "".join(map(inspect.getsource, ours)))
    computed = [name for name, _ in inspect.getmembers(kind, lambda m: isinstance(m, property))]
    return sorted(name for name in {*stored, *computed} if not name.startswith("_"))


def signature(function):
    described = {"async": inspect.iscoroutinefunction(function), "requires": [], "takes": []}
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, each in enumerate(parameters):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            described["takes"].append("*" if each.kind is each.VAR_POSITIONAL else "**")
            continue
        if each.kind is not each.KEYWORD_ONLY:
            described["takes"].append(f"{each.name} at {place}")
        if each.kind is not each.POSITIONAL_ONLY:
            described["takes"].append(f"{each.name} by name")
        if each.default is each.empty:
            described["requires"].append(each.name)
        else:
            described.setdefault("defaults", {})[each.name] = each.default
    return described


def pytest_plugin():
    parser, config = mock.Mock(), mock.Mock()
    plugin.pytest_addoption(parser)
    getattr(plugin, "pytest_configure", lambda _: None)(config)
    return {
        "fixtures": {
            name: member._fixture_function_marker.scope  # noqa: SLF001 - pytest has no other way
            for name, member in vars(plugin).items()
            if not name.startswith("_") and hasattr(member, "_fixture_function_marker")
        },
        "options": [call.args[0] for call in parser.getgroup().addoption.call_args_list],
        "markers": [
            re.split("[(:]", call.args[1])[0] for call in config.addinivalue_line.mock_calls
        ],
    }


def served(cluster, namespace, node):
    """What a running agent shows: the marks on its Node, and each metric's labels by route."""
    probe = {"exec": {"command": ["true"]}, "periodSeconds": 1}
    main = container(resources={"limits": {"cpu": "1", "memory": "1Gi"}}, readinessProbe=probe)
    namespace.apply(pod("web", node=node.name, containers=[main]))
    namespace.wait("web", "Ready")
    metadata = cluster.get(f"node/{node.name}")["metadata"]
    pages = {"the metrics port": testing.eventually(lambda: _metrics_once_counted(node))}
    pages |= {route: read(cluster, node.name, route) for route in METRICS_ROUTES}
    return {
        "node labels": sorted(metadata["labels"]),
        "node annotations": sorted(key for key in metadata["annotations"] if "minikubelet" in key),
        "types": dict(re.findall(r"# TYPE (minikubelet_\w+) (\w+)", pages["the metrics port"])),
    } | {
        where: {each.name: sorted(each.labels) for each in samples(text)}
        for where, text in pages.items()
    }


def _metrics_once_counted(node):
    counters = ("minikubelet_lease_renewals_total", "minikubelet_status_writes_total")
    return all(map(node.metric, counters)) and node.metrics()


# Those that need no cluster, by their heading in `released.yaml`.
SECTIONS = {
    "commands": commands,
    "settings": settings,
    "profiles": profiles,
    "annotations and labels": annotations_and_labels,
    "routes": routes,
    "metrics": metrics,
    "accounts": accounts,
    "chart values": chart,
    "minikubelet.testing": python,
    "pytest": pytest_plugin,
}
