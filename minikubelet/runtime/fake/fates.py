"""How a container ends when there is no script to say so."""

import json
import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from minikubelet.model.image import full_name
from minikubelet.model.pod import Kind, Pod
from minikubelet.runtime.fake import catalogue
from minikubelet.runtime.fake.annotations import duration
from minikubelet.runtime.fake.profiles import repository
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.shell.commands import PROGRAM_FOLDERS

MOMENT = 1.0  # how long something of unknown length takes
TERMINATED = 143

_START_FAILED = (
    "failed to create containerd task: failed to create shim task: OCI runtime create failed: "
    "runc create failed: unable to start container process"
)
# Shell builtins that no image has as a file. Some have `cd`, `read` and `wait`.
_ONLY_BUILTIN = frozenset((":", ".", "eval", "exec", "exit", "export", "set", "source", "trap"))
_SLEEP = re.compile(
    r"(?:(?:/usr)?/bin/)?(?:(?:ba|a)?sh\0-c\0\s*(?:exec )?sleep |sleep\0)"
    r"(\d{1,12}|infinity|inf)\s*",
    re.ASCII,
)


class Fate(Struct, frozen=True, gc=False):
    run_for: float = math.inf
    exit_code: int = 0
    stop_time: float = 0.0  # from SIGTERM to the exit
    stop_code: int | None = None  # None for the container's usual one
    memory: int | None = None  # bytes that it fills
    healthy_for: float = math.inf  # then HTTP probes of /healthz fail


SERVES = Fate(stop_code=0)
RUNS = Fate()
ENDS = Fate(MOMENT)


@lru_cache(maxsize=1024)
def _names(image: str) -> frozenset[str]:
    """The last part of an image's repository, and the last two."""
    parts = repository(full_name(image) or image).split("/")
    return frozenset((parts[-1], "/".join(parts[-2:])))


def is_base_image(image: str) -> bool:
    return bool(_names(image) & catalogue.BASE_IMAGES)


def is_busybox(image: str) -> bool:
    return "busybox" in _names(image)


def is_server(argv: Sequence[str]) -> bool:
    server = catalogue.SERVERS.get(argv[0].rpartition("/")[2])
    if not server or not catalogue.ONE_SHOT_ARGUMENTS.isdisjoint(argv):
        return False
    return not server.needs or not server.needs.isdisjoint(argv)


def is_work(pod: Pod, kind: Kind) -> bool:
    """Whether somebody waits for the container to finish."""
    owners = pod.metadata.owner_references
    return kind is Kind.INIT or (kind is Kind.APP and any(each.kind == "Job" for each in owners))


def default_fate(pod: Pod, config: ContainerConfig) -> Fate:
    if config.kind is Kind.SIDECAR:
        return RUNS
    policy = config.spec.restart_policy or pod.spec.restart_policy
    once = policy != "Always" or config.kind is Kind.EPHEMERAL
    has_command = bool(config.command or config.args)
    return ENDS if is_work(pod, config.kind) or (once and has_command) else RUNS


def command_line(config: ContainerConfig) -> tuple[str, ...]:
    """Empty when the image's own program runs, of which nothing is known."""
    if config.command:
        return config.command + config.args
    names = _names(config.spec.image)
    if not config.args:
        is_terminal = config.spec.stdin and not names & catalogue.SERVER_IMAGES
        return ("sh",) if is_terminal else ()
    is_option = config.args[0].startswith("-")
    for name in names & catalogue.ENTRYPOINTS.keys():
        if is_option or name != "bash":
            return (catalogue.ENTRYPOINTS[name], *config.args)
    return () if is_option else config.args


def known_fate(pod: Pod, config: ContainerConfig, argv: Sequence[str]) -> Fate | None:
    """None if the command line has to be interpreted."""
    names = _names(config.spec.image)
    if not config.command and names & catalogue.SLEEP_IMAGES:
        return _sleep_image(config.args) or default_fate(pod, config)
    if argv:
        return _program_fate(argv)
    if names & catalogue.SERVER_IMAGES and catalogue.ONE_SHOT_ARGUMENTS.isdisjoint(config.args):
        return SERVES
    return ENDS if names & catalogue.ONE_SHOT_IMAGES else default_fate(pod, config)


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


def plain_sleep(argv: Sequence[str], *, pid_one: bool) -> Fate | None:
    """The commonest script needs no interpreter. As PID 1, it ignores SIGTERM."""
    match = _SLEEP.fullmatch("\0".join(argv))
    if not match:
        return None
    run_for = float(match[1])
    return Fate(run_for, stop_time=math.inf) if pid_one else Fate(run_for, stop_code=TERMINATED)


def _program_fate(argv: Sequence[str]) -> Fate | None:
    program = argv[0].rpartition("/")[2]
    if healthy_for := catalogue.FALLS_ILL.get((program, *argv[1:2])):
        return Fate(stop_code=0, healthy_for=healthy_for)
    if program == "stress":
        return _stress(argv[1:])
    return SERVES if is_server(argv) else None


def _stress(args: Sequence[str]) -> Fate | None:
    """Only its memory and its timeout are modelled."""
    words = [word for argument in args for word in argument.split("=")]
    options = dict(pairwise(words))
    size = re.fullmatch(r"([0-9]{1,12})([bkmg]?)", options.get("--vm-bytes", "256m").lower())
    try:
        workers = int(options.get("--vm") or options.get("-m") or 0)
        timeout = options.get("--timeout") or options.get("-t")
        run_for = duration(timeout) if timeout else math.inf
    except (ValueError, OverflowError):
        return None
    if not size or not 0 <= workers < 2**16:
        return None
    memory = workers * int(size[1]) << 10 * "bkmg".index(size[2] or "b")
    return Fate(run_for, memory=memory or None)


def _sleep_image(args: Sequence[str]) -> Fate | None:
    words = [word for argument in args for word in argument.lstrip("-").split("=")]
    options = dict(zip(words[::2], words[1::2], strict=False))
    try:
        return Fate(
            run_for=duration(words[-1]) if len(words) % 2 else 0.0,
            stop_code=int(options.get("termination-code", 0)) % 256,
            stop_time=duration(options.get("termination-grace-period", "0")),
        )
    except (ValueError, OverflowError):
        return None
