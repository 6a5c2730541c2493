"""How a container ends when there is no script to say so."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from minikubelet.model.durations import duration
from minikubelet.model.guess import Guess
from minikubelet.model.pod import Kind, Pod
from minikubelet.runtime.fake import catalogue, images
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.workload import MOMENT, NO_DEMAND, TERMINATED, Demand, Fate

_SLEEP = re.compile(
    r"(?:(?:/usr)?/bin/)?(?:(?:ba|a)?sh\0-c\0\s*(?:exec )?sleep |sleep\0)"
    r"(\d{1,12}|infinity|inf)\s*",
    re.ASCII,
)


SERVES = Fate(stop_code=0)
RUNS = Fate()
ENDS = Fate(MOMENT)


class Known(Struct, frozen=True, gc=False):
    """All that is modelled of a program that is not interpreted."""

    fate: Fate
    demand: Demand = NO_DEMAND
    guess: Guess | None = None  # if nothing is known of it
    may_listen: bool = True


_SERVER = Known(SERVES)
_PORTLESS = Known(SERVES, may_listen=False)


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
    names = images.names(config.spec.image)
    if not config.args:
        for name in names & catalogue.COMMANDS.keys():
            return catalogue.COMMANDS[name]
        is_terminal = config.spec.stdin and not names & catalogue.SERVER_IMAGES
        return ("sh",) if is_terminal else ()
    is_option = config.args[0].startswith("-")
    for name in names & catalogue.ENTRYPOINTS.keys():
        if is_option or "://" in config.args[0] or name not in catalogue.LENIENT_ENTRYPOINTS:
            return (catalogue.ENTRYPOINTS[name], *config.args)
    return () if is_option else config.args


def known(pod: Pod, config: ContainerConfig, argv: Sequence[str]) -> Known | None:
    """None if the command line has to be interpreted."""
    names = images.names(config.spec.image)
    if not config.command and names & catalogue.SLEEP_IMAGES:
        return Known(fate) if (fate := _sleep_image(config.args)) else _unknown(pod, config)
    if argv:
        is_applet = images.has_program(config.spec.image, argv[0].rpartition("/")[2])
        return None if is_applet and "httpd" in argv[0] else _program(argv)
    if names & catalogue.SERVER_IMAGES and catalogue.ONE_SHOT_ARGUMENTS.isdisjoint(config.args):
        return _PORTLESS if names & catalogue.PORTLESS else _SERVER
    return Known(ENDS) if names & catalogue.ONE_SHOT_IMAGES else _unknown(pod, config)


def describe(fate: Fate) -> str:
    """A default fate."""
    end = "runs until it is stopped" if fate.run_for == math.inf else "exits 0 in a second"
    return f"the container {end}"


def _unknown(pod: Pod, config: ContainerConfig) -> Known:
    fate = default_fate(pod, config)
    cause = f"the program of {config.spec.image} is not interpreted"
    return Known(fate, guess=Guess("program", cause, outcome=describe(fate)))


def plain_sleep(argv: Sequence[str], *, pid_one: bool) -> Fate | None:
    """The commonest script needs no interpreter. As PID 1, it ignores SIGTERM."""
    match = _SLEEP.fullmatch("\0".join(argv))
    if not match:
        return None
    run_for = float(match[1])
    return Fate(run_for, stop_time=math.inf) if pid_one else Fate(run_for, stop_code=TERMINATED)


def _program(argv: Sequence[str]) -> Known | None:
    program = argv[0].rpartition("/")[2]
    if program == "stress":
        return _stress(argv[1:])
    if not images.is_server(argv):
        return None
    return _PORTLESS if program in catalogue.PORTLESS else _SERVER


def _stress(args: Sequence[str]) -> Known | None:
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
    return Known(Fate(run_for), Demand(memory=memory or None))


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
