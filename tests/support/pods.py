"""Runs each test's agent as the chart would: a pod of the built image, on a real node."""

import contextlib
import copy
import re
import secrets
from pathlib import Path

from minikubelet.controlplane.process import Child
from minikubelet.testing import ApiError, Node, eventually
from minikubelet.testing.api import unless_gone
from minikubelet.testing.waiting import PATIENCE, holds
from tests.support.chart import render
from tests.support.rights import ACCOUNT

METRICS_PORT = 9255
FILES = "/etc/minikubelet/config"
# The agent notes its process ID, so that a test can kill it; as PID 1 it would be immune.
# Kubernetes reads each $$ as one $.
LAUNCHER = ["sh", "-c", 'echo $$$$ >/dev/shm/pid; exec minikubelet "$@"', "sh"]
KILL = "kill -KILL $(cat /dev/shm/pid)"


def agent_pod(image):
    """The spec of the chart's pod, to be run once for each start of an agent."""
    spec = render()["StatefulSet/minikubelet"]["spec"]["template"]["spec"]
    spec["containers"][0] |= {"image": image, "command": LAUNCHER}
    spec["containers"][0]["resources"]["requests"]["cpu"] = "10m"
    return spec | {
        "serviceAccountName": ACCOUNT,
        "restartPolicy": "Never",
        "shareProcessNamespace": True,
    }


def _ended(pod):
    return "terminated" in pod["status"]["containerStatuses"][0]["state"]


class PodNode(Node):
    """A `Node` whose agent is a pod in the namespace `home`. Its files go in a ConfigMap."""

    def __init__(self, home, spec, client, folder, options, steering):
        # It has the cluster's own credentials, and the ports of a pod of its own.
        super().__init__(client, folder, options | {"kubeconfig": None, "port": None}, steering)
        self._home, self._spec = home, spec
        self._pods = []
        self._forwards = {}
        self._last_log = None

    def __exit__(self, *_):
        if self._pods:
            super().__exit__()
        self._last_log = self.log()
        for forward in self._forwards.values():
            forward.stop()
        for name in self._pods:
            with unless_gone():
                self._home.delete(name, grace=0)

    @property
    def pid(self):
        raise NotImplementedError("this agent is a pod: mark the test `local`")

    @property
    def exit_code(self):
        pod = self._home.get(self._pods[-1])
        if not holds(_ended, pod):
            return None
        code = pod["status"]["containerStatuses"][0]["state"]["terminated"]["exitCode"]
        return 128 - code if code > 128 else code

    @property
    def metrics_url(self):
        name = self._pods[-1]
        if name not in self._forwards:
            command = [*self._home.kubectl_command, "port-forward", name, f":{METRICS_PORT}"]
            log = self._log.with_name(f"{name}.forward")
            self._forwards[name] = Child("kubectl port-forward", command, log)
        log = self._forwards[name].log
        return (
            f"http://{eventually(lambda: re.search(r'from (127.*?) ', log.read_text()))[1]}/metrics"
        )

    def start(self, **options):
        self._options |= options
        self._spawn()
        pod = self._home.wait(
            self._pods[-1], lambda pod: holds("Ready", pod) or _ended(pod), timeout=3 * PATIENCE
        )
        if _ended(pod):
            raise AssertionError(f"the agent exited with status {self.exit_code}:\n{self.log()}")
        names = (node["metadata"]["name"] for node in self._objects())
        self.names = sorted(names, key=lambda name: (len(name), name))

    def stop(self, timeout=PATIENCE):
        return self._signal(KILL.replace("KILL", "TERM"), timeout)

    def kill(self):
        self._signal(KILL, PATIENCE)

    def log(self):
        if self._last_log is not None:
            return self._last_log
        texts = []
        for name in self._pods:
            with contextlib.suppress(ApiError):  # it never started
                texts.append(self._home.request("GET", f"{self._path(name)}/log"))
        return "".join(texts)

    def _signal(self, script, timeout):
        if self.exit_code is None:
            with contextlib.suppress(AssertionError):  # the exec ends with the container
                self._home.kubectl("exec", self._pods[-1], "--", "sh", "-c", script)
            self._home.wait(self._pods[-1], _ended, timeout)
        return self.exit_code

    def _spawn(self):
        name = f"{self._instance}-{secrets.token_hex(2)}"
        options, files = self._options | {"metrics_port": METRICS_PORT}, {}
        for key in ("config", "profiles"):
            if path := options.get(key):
                files[key], options[key] = Path(path).read_text(), f"{FILES}/{key}"
        spec = copy.deepcopy(self._spec)
        spec["containers"][0]["args"] = self._arguments(options)
        spec["volumes"][0]["configMap"]["name"] = name
        named = {"apiVersion": "v1", "metadata": {"name": name}}
        self._home.apply(
            [named | {"kind": "ConfigMap", "data": files}, named | {"kind": "Pod", "spec": spec}]
        )
        self._pods.append(name)

    def _fetch(self, route):
        path = f"{self._path(self._pods[-1])}:{METRICS_PORT}/proxy/{route}"
        try:
            return self._home.request("GET", path)
        except ApiError as error:
            raise OSError(str(error)) from error

    def _path(self, name):
        return f"/api/v1/namespaces/{self._home.name}/pods/{name}"
