"""How soon a dead node is noticed. The node controller and every agent must agree on it."""

from typing import NamedTuple

LEASE_PERIOD = 10.0

_GRACE = 50.0  # the node controller's own
_LEAST_GRACE = 12.0  # a busy machine stalls for seconds, and no healthy node may be marked
_RENEWALS_A_SECOND = 150  # more would crowd out the pods' writes


class Pace(NamedTuple):
    lease_period: float
    grace: float  # the silence after which a node is NotReady


def pace_for(time_scale: float, nodes: int) -> Pace:
    grace = max(_GRACE / time_scale, _LEAST_GRACE)
    period = min(max(grace / 5, nodes / _RENEWALS_A_SECOND), LEASE_PERIOD)
    return Pace(period, max(grace, 3 * period))
