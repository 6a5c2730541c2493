"""Why a sandbox or a command cannot be started, in the words of containerd and runc."""

import json
from collections.abc import Sequence

from minikubelet.model.container import Resources
from minikubelet.model.pod import PodSpec
from minikubelet.model.quantity import MEMORY, amount
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.shell.files import DENIED, IS_FOLDER
from minikubelet.shell.search import PROGRAM_FOLDERS

NOT_STARTED = 128
_START_FAILED = (
    "failed to create containerd task: failed to create shim task: OCI runtime create failed: "
    "runc create failed: unable to start container process"
)
_LEAST_MEMORY = 3 * 2**20  # that runc needs, to set a container up
# Shell builtins that no image has as a file. Some have `cd`, `read` and `wait`.
_ONLY_BUILTIN = frozenset((":", ".", "eval", "exec", "exit", "export", "set", "source", "trap"))


def sandbox_error(spec: PodSpec) -> str | None:
    """The pod's cgroup has a limit of its own, or else their sum if every container has one."""
    limit = _memory_limit(spec.resources)
    if not limit and all(MEMORY in each.resources.limits for _, each in spec.all_containers()):
        limit = sum(_memory_limit(each.resources) for _, each in spec.all_containers())
    if not 0 < limit < _LEAST_MEMORY:
        return None
    cause = "container init was OOM-killed (memory limit too low?)"
    return f"rpc error: code = Unknown desc = {start_failed(cause)}"


def start_error(config: ContainerConfig) -> str | None:
    cause = exec_error(config.command)
    if 0 < (limit := _memory_limit(config.spec.resources)) < _LEAST_MEMORY:
        cause = (
            "error during container init: error setting cgroup config for procHooks process: "
            f"unable to set memory limit to {limit} "
            f"(current usage: {_LEAST_MEMORY}, peak usage: {_LEAST_MEMORY})"
        )
    return cause and start_failed(cause)


def start_failed(cause: str) -> str:
    return f"{_START_FAILED}: {cause}: unknown"


def _memory_limit(resources: Resources) -> int:
    return amount(MEMORY, resources.limits.get(MEMORY, "0"))


def exec_error(command: Sequence[str]) -> str | None:
    """Why no image could run this: it is a shell's builtin, or a command line in one word."""
    words = command[0].split() if command else []
    is_line = len(words) > 1 and words[0].rpartition("/")[0] in PROGRAM_FOLDERS
    if not is_line and not (words and command[0] in _ONLY_BUILTIN):
        return None
    return refusal(command[0])


def refusal(program: str, error: str = "") -> str:
    name = program[:1024]
    cause = "executable file not found in $PATH"
    if "/" in name:
        causes = {DENIED: "permission denied", IS_FOLDER: "is a directory"}
        cause = causes.get(error, f"stat {name}: no such file or directory")
    return f"exec: {json.dumps(name, ensure_ascii=False)}: {cause}"
