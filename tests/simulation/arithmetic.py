"""The oracle's own sums. They know only the quantities that the simulation writes."""

from operator import le

from tests.simulation.actions import ALLOCATABLE, CRITICAL, Room

NOTHING = Room()


def asked(resources):
    """Millicores and Mi."""
    requests = resources.requests
    return int(requests.get("cpu", "0m")[:-1]), int(requests.get("memory", "0Mi")[:-2])


def need(pod):
    """Only the main container asks for memory or a port, and a sidecar starts before the init."""
    main = pod.spec.containers[0]
    cpu, memory = asked(main.resources)
    others = {each.name: asked(each.resources)[0] for each in pod.spec.init_containers}
    cpu = others.get("sidecar", 0) + max(cpu, others.get("init", 0))
    return Room(1, cpu, memory, len(main.ports))


def total(rooms):
    return Room(*map(sum, zip(*rooms, strict=True)))


def larger(one, other):
    return Room(*map(max, one, other))


def beyond(one, other):
    return Room(*(max(0, a - b) for a, b in zip(one, other, strict=True)))


def within_node(room):
    return all(map(le, room, ALLOCATABLE))


def fits(wanted, used):
    """What a pod does not ask for cannot be short."""
    return all(not n or n + u <= most for n, u, most in zip(wanted, used, ALLOCATABLE, strict=True))


def is_critical(pod):
    return pod.static or pod.spec.priority >= CRITICAL
