"""Whose a Node is. Start IDs are ordered, so two agents always agree on which of them yields."""

import re
import secrets
import time
from collections.abc import Iterable

from minikubelet.model.errors import UserError
from minikubelet.model.node import INSTANCE_LABEL, START_ANNOTATION, VIRTUAL_LABEL, Node

REMOVAL = "removal"
_FORM = re.compile(r"(\d{1,18})-(\w+)", re.ASCII)


class Displaced(UserError):
    """A newer agent, or `cleanup`, has one of our nodes now."""


class Deleted(Displaced):
    """An adopted Node is gone, and is not ours to make again."""


class Superseded(Displaced):
    """That agent is a later start of our own instance, so it takes or retires all the others."""


def new_start_id(nodes: Iterable[Node], tag: str = "") -> str:
    """Later than any on `nodes`, whatever the clocks of the machines that wrote those."""
    latest = max((_rank(start_id_of(node))[0] for node in nodes), default=0)
    return f"{max(time.time_ns() // 10**6, latest + 1)}-{tag or secrets.token_hex(4)}"


def start_id_of(node: Node) -> str:
    return node.metadata.annotations.get(START_ANNOTATION, "")


def is_fenced(node: Node) -> bool:
    """A removal has begun, and has cordoned it."""
    return _rank(start_id_of(node))[1] == REMOVAL


def check_virtual(node: Node) -> None:
    if not node.virtual:
        raise UserError(
            f"node {node.metadata.name} is a real node (it has no label {VIRTUAL_LABEL}=true); "
            "choose another --node-name"
        )


def check_ours(node: Node, start_id: str, instance: str) -> None:
    check_virtual(node)
    _check_start(node, start_id, same=node.metadata.labels.get(INSTANCE_LABEL) == instance)


def check_adopted(node: Node, start_id: str, instance: str, *, served: bool) -> None:
    name = node.metadata.name
    if node.adopter != instance:
        raise Displaced(f"node {name} no longer bears our claim")
    if served and not node.status.node_info.is_ours:
        raise Displaced(f"a kubelet has begun to report for node {name}")
    _check_start(node, start_id, same=True)


def _check_start(node: Node, start_id: str, *, same: bool) -> None:
    if _rank(start_id_of(node)) > _rank(start_id):
        name = node.metadata.name
        if is_fenced(node):
            raise Displaced(f"node {name} is being removed by `cleanup` or a newer agent")
        raise (Superseded if same else Displaced)(f"a newer agent has taken over node {name}")


def _rank(start_id: str) -> tuple[int, str]:
    match = _FORM.fullmatch(start_id)
    return (int(match[1]), match[2]) if match else (0, "")
