"""A `minikubelet run` process that a test can watch, kill and start again."""

import contextlib
import json
import os
import signal
import sys
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from prometheus_client.parser import text_string_to_metric_families

from minikubelet.controlplane.process import Child, free_ports
from minikubelet.model.errors import UserError
from minikubelet.model.node import FAULT_ANNOTATION, Fault
from minikubelet.testing.api import Json, unless_gone
from minikubelet.testing.client import Client
from minikubelet.testing.waiting import PATIENCE, eventually

NOT_READY = "node.kubernetes.io/not-ready"
VIOLATIONS = "minikubelet_invariant_violations_total"
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Node:
    """A context manager: an agent and its node (with `nodes=N`, its nodes), removed at the end."""

    def __init__(
        self, client: Client, folder: Path, options: Mapping[str, Any], steering: Mapping[str, str]
    ) -> None:
        """`steering` adds to the options of the same name, however those change."""
        self._client, self._options, self._steering = client, dict(options), steering
        self._instance = options["node_name"]
        self._log = folder / f"{self._instance}.log"
        self._metrics_port = 0
        self._child: Child
        self.names: list[str] = []

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as undo:
            undo.callback(self.__exit__)
            self.start()
            for name in self.names:
                self._client.wait(f"node/{name}", _schedulable)
            undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        for node in self._objects():
            with unless_gone():
                self._client.delete(node)  # its Lease follows, through its owner reference

    @property
    def name(self) -> str:
        """The node's name; of several, the first."""
        return self.names[0]

    @property
    def instance(self) -> str:
        """Its --node-name."""
        return str(self._instance)

    @property
    def pid(self) -> int:
        return self._child.pid

    @property
    def exit_code(self) -> int | None:
        """None while the agent runs."""
        return self._child.exit_code

    @property
    def metrics_url(self) -> str:
        return self._url("metrics")

    def start(self, **options: Any) -> None:
        """Start the agent, with any changed options, and wait until it serves."""
        self._options |= options
        self._spawn()
        while not self._becomes_ready():
            port = self._metrics_port
            if "metrics_port" in self._options or free_ports(port) == [port]:
                raise AssertionError(self._child.describe())
            self._spawn()  # another process took the port before the agent could
        names = (node["metadata"]["name"] for node in self._objects())
        self.names = sorted(names, key=lambda name: (len(name), name))

    def stop(self, timeout: float = PATIENCE) -> int:
        """Send SIGTERM and return the exit code. Past `timeout`, kill the agent."""
        return self._child.stop(signal.SIGTERM, timeout)

    def kill(self) -> None:
        """End the agent as `kill -9` does."""
        self._child.stop()

    def restart(self, **options: Any) -> None:
        self.kill()
        self.start(**options)

    def fault(self, fault: str | None, name: str = "") -> None:
        """Give the node a fault, such as "unreachable", or heal it with None."""
        if fault is not None and fault not in tuple(Fault):
            raise ValueError(f"{fault!r} is not one of {', '.join(Fault)}")
        patch = {"metadata": {"annotations": {FAULT_ANNOTATION: fault}}}
        self._client.patch(f"node/{name or self.name}", patch)

    def metrics(self) -> str:
        """Return the text of /metrics."""
        return self._fetch("metrics")

    def metric(self, name: str, /, **labels: str) -> float:
        """Return the sum of the series that have this name and these labels, or 0 for none."""
        return sum(
            sample.value
            for family in text_string_to_metric_families(self.metrics())
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        )

    def log(self) -> str:
        """Return all that the agent has written, over every start: a JSON object to a line."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def check(self) -> None:
        """Fail the test if the agent has met a bug of its own."""
        __tracebackhide__ = True
        bugs = [line for line in self.log().splitlines() if _reports_bug(line)]
        with contextlib.suppress(OSError):  # the test may have ended or frozen it
            if self.exit_code is None and (count := self.metric(VIOLATIONS)):
                bugs.append(f"{VIOLATIONS} is {count:g}")
        if bugs:
            raise AssertionError("\n".join([f"minikubelet met a bug; see {self._log}", *bugs[:5]]))

    def _arguments(self, options: Mapping[str, Any]) -> list[str]:
        return ["run", *_flags(self._steering), *_flags(self._outranked()), *_flags(options)]

    def _outranked(self) -> dict[str, list[str]]:
        """The config file's entries that would lose to a steering flag, and to that alone."""
        if not (config := self._options.get("config")):
            return {}
        from minikubelet.cli.sources import from_file

        with contextlib.suppress(UserError):  # the agent says what is wrong with the file
            values = from_file(Path(config).expanduser())
            return {
                key: value.parse_all(str)
                for key in self._steering
                if not _values(self._options.get(key))
                and (value := values.get(key.replace("_", "-")))
            }
        return {}

    def _spawn(self) -> None:
        self._metrics_port = self._options.get("metrics_port") or free_ports(self._metrics_port)[0]
        options: dict[str, Any] = self._options | {"metrics_port": self._metrics_port}
        if flagless := {
            k: options.pop(k) for k in ("node_groups", "devices") if _is_nested(options.get(k))
        }:
            options["config"] = self._config_with(flagless)
        options.pop("node_groups", None)  # an empty list
        command = [sys.executable, "-P", "-m", "minikubelet", *self._arguments(options)]
        # The developer's own settings must not change what a test sees.
        env = {
            key: value for key, value in os.environ.items() if not key.startswith("MINIKUBELET_")
        }
        self._child = Child(f"minikubelet run ({self._instance})", command, self._log, env)

    def _config_with(self, flagless: Mapping[str, Sequence[Any]]) -> Path:
        """Node groups and described devices have no flag."""
        if self._options.get("config"):
            raise ValueError(
                f"{max(flagless)} cannot be combined with config: put them in that file"
            )
        document = {key.replace("_", "-"): its for key, its in flagless.items()}
        if groups := document.get("node-groups"):
            document["node-groups"] = [
                {k.replace("_", "-"): v for k, v in each.items()} for each in groups
            ]
        path = self._log.with_suffix(".json")
        path.write_text(json.dumps(document))
        return path

    def _becomes_ready(self) -> bool:
        def settled() -> bool:
            with contextlib.suppress(OSError):
                self._fetch("readyz")
                return True
            return self.exit_code is not None

        registered = 0
        while True:  # a large fleet on a busy machine is waited for, as long as it grows
            with contextlib.suppress(AssertionError):
                return eventually(settled) and self.exit_code is None
            before, registered = registered, len(self._objects())
            if registered <= before:
                raise AssertionError(self._child.describe())

    def _objects(self) -> list[Json]:
        return self._client.get_all("nodes", f"minikubelet/instance={self._instance}")

    def _url(self, route: str) -> str:
        return f"http://127.0.0.1:{self._metrics_port}/{route}"

    def _fetch(self, route: str) -> str:
        with _direct.open(self._url(route), timeout=10) as response:
            return str(response.read(), "utf-8")


def reread_routes(node: Node) -> None:
    """Returns once its pods follow them. An agent that does not run reads them when it starts."""
    with contextlib.suppress(OSError):
        _direct.open(node.metrics_url.replace("/metrics", "/routes"), b"", timeout=10).close()


def _is_nested(given: object) -> bool:
    return isinstance(given, list | tuple) and any(isinstance(each, Mapping) for each in given)


def _values(given: object) -> list[object]:
    """One value for each use of a flag. A mapping gives KEY=VALUE pairs."""
    if isinstance(given, Mapping):
        return [f"{key}={value}" for key, value in given.items()]
    if isinstance(given, list | tuple):
        return list(given) or [""]  # no flag at all would mean the default
    return [] if given is None or given is False else [given]


def _flags(options: Mapping[str, Any]) -> Iterator[str]:
    for key, given in options.items():
        flag = f"--{key.replace('_', '-')}"
        for value in _values(given):
            yield from (flag,) if value is True else (flag, str(value))


def _schedulable(node: Json) -> bool:
    return all(taint["key"] != NOT_READY for taint in node["spec"].get("taints", []))


def _reports_bug(line: str) -> bool:
    with contextlib.suppress(ValueError):
        if isinstance(record := json.loads(line), dict):
            return record.get("event") == "invariant broken" or "exception" in record
    return "Traceback (most recent call last)" in line or "invariant broken" in line
