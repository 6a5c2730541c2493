"""Requests to the process of `up`: one line of JSON each way, on a socket in its folder."""

import contextlib
import shlex
import socket
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from minikubelet.controlplane import holder
from minikubelet.controlplane.folder import KUBECONFIG, LOGS, read_state
from minikubelet.model.errors import UserError

PATIENCE = 20.0
SCALE_FAILED = "the last `scale` failed: "


class Look(Struct, tag=True):
    pass


class Scale(Struct, tag=True):
    count: int
    group: str


class Hold(Struct, tag=True):
    """The controllers stay stopped for as long as this request's connection is open."""


Request = Look | Scale | Hold


class Component(Struct):
    name: str
    pid: int
    running: bool
    log: str
    port: int | None


class Nodes(Struct):
    total: int = 0
    ready: int = 0
    served: int = 0  # by the agent of `up`
    awaited: int = 0  # of those: not yet fit for pods, and with no fault to explain it


class Status(Struct, kw_only=True):
    """What `status -o json` prints."""

    state: Literal["absent", "stopped", "starting", "scaling", "running"]
    problems: list[str] = []
    folder: str
    kubeconfig: str
    logs: str
    pid: int | None = None
    server: str = ""
    metrics: str = ""
    instance: str = ""
    nodes: Nodes = msgspec.field(default_factory=Nodes)
    components: list[Component] = []

    @property
    def settled(self) -> bool:
        return self.state == "running" and not self.nodes.awaited


class Reply(Struct):
    status: Status | None = None
    refusal: str = ""


def bare_status(folder: Path) -> Status:
    return Status(
        state="stopped",
        folder=str(folder),
        kubeconfig=str(folder / KUBECONFIG),
        logs=str(folder / LOGS),
    )


def ask(folder: Path, request: Request) -> Status:
    """A cluster that cannot take the request has a status too, which says why."""
    status = bare_status(folder)
    if not (running := holder.find(folder)):
        if read_state(folder):
            status.problems = [f"the cluster in {folder} is stopped: `minikubelet up` resumes it"]
        else:
            status.state = "absent"
            status.problems = [f"there is no cluster in {folder}: `minikubelet up` starts one"]
        return status
    status.state, status.pid = "starting", running.pid
    try:
        with socket.socket(socket.AF_UNIX) as link:
            return _exchange(link, running, request)
    except TimeoutError:
        raise UserError(f"process {running.pid}, which runs {folder}, does not answer") from None
    except (OSError, msgspec.DecodeError):
        status.problems = ["the control plane is starting or stopping"]
        return status


@contextlib.contextmanager
def controllers_held(folder: Path) -> Iterator[None]:
    with socket.socket(socket.AF_UNIX) as link:
        try:
            if not (running := holder.find(folder)):
                raise ConnectionRefusedError
            _exchange(link, running, Hold())
        except (OSError, msgspec.DecodeError) as error:
            raise UserError(f"the cluster in {folder} has stopped") from error
        yield
        with contextlib.suppress(OSError):
            link.shutdown(socket.SHUT_WR)
            link.recv(1)  # it hangs up once they run again


def _exchange(link: socket.socket, running: holder.Holder, request: Request) -> Status:
    link.settimeout(PATIENCE)
    link.connect(running.control)
    link.sendall(msgspec.json.encode(request) + b"\n")
    with link.makefile("rb") as lines:
        reply = msgspec.json.decode(lines.readline(), type=Reply)
    if not reply.status:
        raise UserError(reply.refusal)
    return reply.status


def welcome(status: Status, how_to_stop: str) -> str:
    return (
        f"The cluster is up at {status.server}, with metrics at {status.metrics}\n"
        f"{how_to_stop}. For kubectl, paste this into another terminal:\n\n"
        f"export KUBECONFIG={shlex.quote(status.kubeconfig)}\n"
    )
