"""How long an adopted Node's machine takes to boot: by its annotation, or else by a profile."""

import random
from collections.abc import Sequence

from minikubelet.model.node import BOOT_ANNOTATION, Node
from minikubelet.runtime.fake.annotations import read_span
from minikubelet.runtime.fake.profiles import NodeProfile


def boot_delay(node: Node, profiles: Sequence[NodeProfile], seed: int) -> float:
    """Unscaled seconds from the Node's creation; the same whenever it is asked.

    Raises ValueError for an annotation that cannot be read.
    """
    meta = node.metadata
    chance = random.Random(f"{seed}/{meta.name}")
    if text := meta.annotations.get(BOOT_ANNOTATION):
        span = read_span(text)
    else:
        chosen = (p for p in profiles if p.selects(meta) and chance.random() < p.probability)
        if not (profile := next(chosen, None)):
            return 0.0
        span = profile.boot_delay
    return span.low if span.low == span.high else chance.uniform(span.low, span.high)
