"""A kubelet's own parts, which the product never reaches for."""

from types import SimpleNamespace


def parts_of(kubelet):
    """By name: workers, statuses, ledger, desired and so on."""
    parts = SimpleNamespace(**{name.lstrip("_"): part for name, part in vars(kubelet).items()})
    books = vars(parts.bookkeeper)
    parts.ledger, parts.desired = books["_ledger"], books["_desired"]
    return parts
