"""Why a command cannot be started, in the words of containerd and runc."""

import json
from collections.abc import Sequence

from minikubelet.shell.commands import PROGRAM_FOLDERS

_START_FAILED = (
    "failed to create containerd task: failed to create shim task: OCI runtime create failed: "
    "runc create failed: unable to start container process"
)
# Shell builtins that no image has as a file. Some have `cd`, `read` and `wait`.
_ONLY_BUILTIN = frozenset((":", ".", "eval", "exec", "exit", "export", "set", "source", "trap"))


def start_error(command: Sequence[str]) -> str | None:
    cause = exec_error(command)
    return cause and f"{_START_FAILED}: {cause}: unknown"


def exec_error(command: Sequence[str]) -> str | None:
    """Why no image could run this: it is a shell's builtin, or a command line in one word."""
    words = command[0].split() if command else []
    is_line = len(words) > 1 and words[0].rpartition("/")[0] in PROGRAM_FOLDERS
    if not is_line and not (words and command[0] in _ONLY_BUILTIN):
        return None
    name = command[0][:1024]
    cause = "executable file not found in $PATH"
    if "/" in name:
        cause = f"stat {name}: no such file or directory"
    return f"exec: {json.dumps(name, ensure_ascii=False)}: {cause}"
