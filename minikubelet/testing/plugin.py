"""The pytest plugin. It imports nothing more of minikubelet until a test asks for a fixture."""

from __future__ import annotations

import atexit
import contextlib
import dataclasses
import itertools
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from minikubelet.cli.sources import Value
    from minikubelet.testing import Cluster, Namespace, Node

_NODES = pytest.StashKey["list[Node]"]()
_NEW_GUESSES = pytest.StashKey[Callable[[], list[str]]]()  # gives the guesses since its last call
_GUESS = "minikubelet guess"  # a property of a test's report, which xdist passes on
LOG_LINES = 30
# Those of `up` that shape the control plane.
_PLANE_FLAGS = {
    "kubernetes-version": ("VERSION", "the version to fetch, such as 1.36"),
    "feature-gates": ("GATE=BOOL", "feature gates of every component, by commas"),
    "scheduler-config": ("FILE", "a KubeSchedulerConfiguration"),
    "component-arg": ("COMPONENT=--FLAG=VALUE", "any other flag of a component"),
    "provisioner": ("DRIVER[=LIMIT]", "play this CSI driver, with so many volumes a node"),
    "without": ("COMPONENT", "kube-scheduler, kube-controller-manager or load-balancers"),
    "time-scale": ("FACTOR", "notice a dead node, and move its pods, so many times sooner"),
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("minikubelet")
    group.addoption(
        "--minikubelet-kubeconfig",
        type=_absolute,
        metavar="FILE",
        help="use this existing cluster instead of starting one",
    )
    group.addoption(
        "--minikubelet-binaries",
        type=_absolute,
        metavar="DIR",
        help="use these etcd and Kubernetes binaries instead of fetching them",
    )
    for flag, (metavar, text) in _PLANE_FLAGS.items():
        group.addoption(f"--minikubelet-{flag}", action="append", metavar=metavar, help=text)
        parser.addini(_key(flag), text, "linelist")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    """Fail a test during which an agent met a bug, and show a failed test its agents' logs."""
    __tracebackhide__ = True
    try:
        yield
        for node in item.stash.get(_NODES, []):
            node.check()
    except BaseException:
        for node in item.stash.get(_NODES, []):
            tail = "\n".join(node.log().splitlines()[-LOG_LINES:])
            item.add_report_section("call", f"log of {node.instance}", tail)
        raise


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item, call: pytest.CallInfo[None]) -> None:
    if call.when == "teardown" and (drain := item.config.stash.get(_NEW_GUESSES, None)):
        item.user_properties.extend((_GUESS, cause) for cause in drain())


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    tests: dict[str, list[str]] = {}
    for report in itertools.chain(*terminalreporter.stats.values()):
        if isinstance(report, pytest.TestReport) and report.when == "teardown":
            for name, cause in report.user_properties:
                if name == _GUESS:
                    tests.setdefault(str(cause), []).append(report.nodeid)
    if tests:
        from minikubelet.testing.guesses import summary

        terminalreporter.section("minikubelet guesses", yellow=True)
        for line in summary(tests):
            terminalreporter.line(line)


@pytest.fixture(scope="session")
def cluster(_minikubelet_cluster: Cluster) -> Cluster:
    """The one Kubernetes cluster of this test run."""
    return _minikubelet_cluster


@pytest.fixture
def namespace(_minikubelet_namespace: Namespace) -> Namespace:
    """A fresh namespace, whose pods run on this test's nodes."""
    return _minikubelet_namespace


@pytest.fixture
def make_node(_minikubelet_make_node: Callable[..., Node]) -> Callable[..., Node]:
    """Starts a node for this test. Keywords are flags: `make_node(cpu=2, memory="4Gi")`."""
    return _minikubelet_make_node


@pytest.fixture
def node(_minikubelet_make_node: Callable[..., Node]) -> Node:
    """A node of the default size for this test."""
    return _minikubelet_make_node()


# The fixtures above are aliases, so that a project with a `namespace` of its own breaks no other.


@pytest.fixture(scope="session")
def _minikubelet_cluster(
    pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Cluster]:
    from minikubelet.cli.choices import choices_of
    from minikubelet.cli.sources import DEFAULTS
    from minikubelet.controlplane import programs
    from minikubelet.model.errors import UserError
    from minikubelet.testing.api import Api
    from minikubelet.testing.cluster import Cluster, shared_control_plane
    from minikubelet.testing.guesses import GuessLog

    existing = pytestconfig.getoption("minikubelet_kubeconfig")
    binaries = pytestconfig.getoption("minikubelet_binaries")
    with contextlib.ExitStack() as session:
        base, owner = tmp_path_factory.getbasetemp(), session
        if hasattr(pytestconfig, "workerinput"):
            # An xdist worker's process lasts until every worker is done; its session does not.
            base, owner = base.parent, contextlib.ExitStack()
            atexit.register(owner.close)
        try:
            kubeconfig, given = existing, _plane_flags(pytestconfig)
            if existing and given:
                raise UserError(f"--minikubelet-kubeconfig leaves no use for {min(given)}")
            if not existing:
                choices = choices_of(DEFAULTS | given)
                binaries = programs.locate(binaries, choices.kubernetes)
                plane = shared_control_plane(
                    base / "minikubelet", binaries, dataclasses.replace(choices, kubernetes="")
                )
                kubeconfig = owner.enter_context(plane)
            api = session.enter_context(Api(programs.kubectl(binaries), kubeconfig))
        except UserError as error:
            raise pytest.fail.Exception(f"minikubelet: {error}", pytrace=False) from None
        logs = tmp_path_factory.mktemp("nodes")
        pytestconfig.stash[_NEW_GUESSES] = GuessLog(logs).drain
        yield Cluster(api, kubeconfig, logs, local=not existing)


@pytest.fixture
def _minikubelet_namespace(_minikubelet_cluster: Cluster) -> Iterator[Namespace]:
    with _minikubelet_cluster.namespace() as fresh:
        yield fresh


@pytest.fixture
def _minikubelet_make_node(
    _minikubelet_cluster: Cluster, _minikubelet_namespace: Namespace, request: pytest.FixtureRequest
) -> Iterator[Callable[..., Node]]:
    nodes: list[Node] = request.node.stash.setdefault(_NODES, [])
    with contextlib.ExitStack() as stack:

        def make(**options: Any) -> Node:
            made = _minikubelet_cluster.node(_minikubelet_namespace, **options)
            nodes.append(stack.enter_context(made))
            return made

        yield make


def _plane_flags(config: pytest.Config) -> dict[str, Value]:
    """The command line's, or else the ini file's."""
    from minikubelet.cli.sources import DEFAULTS, Value

    found = {}
    for flag in _PLANE_FLAGS:
        typed = config.getoption(_key(flag))
        if raw := typed or config.getini(_key(flag)):
            many = isinstance(DEFAULTS[flag].raw, tuple)
            origin = f"--minikubelet-{flag}" if typed else _key(flag)
            folder = config.invocation_params.dir if typed else config.rootpath
            found[flag] = Value(raw if many else raw[-1], origin, folder)
    return found


def _key(flag: str) -> str:
    return f"minikubelet_{flag.replace('-', '_')}"


def _absolute(path: str) -> Path:
    return Path(path).expanduser().absolute()
