"""Whether a pod may be on a node, by the node's labels and taints."""

import operator
import re
from collections.abc import Iterable, Mapping

from minikubelet.model.node import Taint
from minikubelet.model.pod import NodeSelector, PodSpec, Requirement, SelectorTerm, Toleration

_INTEGER = re.compile(r"[+-]?[0-9]{1,19}")
_ORDERINGS = {"Gt": operator.gt, "Lt": operator.lt}


def selects(spec: PodSpec, node_name: str, labels: Mapping[str, str]) -> bool:
    if any(labels.get(key) != value for key, value in spec.node_selector.items()):
        return False
    required = spec.affinity.node_affinity.required
    return required is None or holds(required, node_name, labels)


def holds(selector: NodeSelector, node_name: str, labels: Mapping[str, str]) -> bool:
    return any(_term_holds(term, node_name, labels) for term in selector.node_selector_terms)


def _term_holds(term: SelectorTerm, node_name: str, labels: Mapping[str, str]) -> bool:
    return (
        bool(term.match_expressions or term.match_fields)
        and all(_holds(each, labels) for each in term.match_expressions)
        and all(_holds(each, {"metadata.name": node_name}) for each in term.match_fields)
    )


def _holds(requirement: Requirement, facts: Mapping[str, str]) -> bool:
    value = facts.get(requirement.key)
    match requirement.operator, requirement.values:
        case "In", values:
            return value in values
        case "NotIn", values:
            return value not in values
        case "Exists", _:
            return value is not None
        case "DoesNotExist", _:
            return value is None
        case ordering, (bound,):
            return _ordered(ordering, value or "", bound)
    return False


def _ordered(ordering: str, value: str, bound: str) -> bool:
    if ordering in _ORDERINGS and _INTEGER.fullmatch(value) and _INTEGER.fullmatch(bound):
        return bool(_ORDERINGS[ordering](int(value), int(bound)))
    return False


def tolerates(tolerations: Iterable[Toleration], taint: Taint) -> bool:
    return any(
        each.effect in ("", taint.effect)
        and each.key in ("", taint.key)
        and (
            each.operator == "Exists"
            or (each.operator in ("", "Equal") and each.value == taint.value)
            or _ordered(each.operator, taint.value, each.value)
        )
        for each in tolerations
    )
