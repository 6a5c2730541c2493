"""What can be said of a handler without dialling, which is all that most pods need."""

from ipaddress import ip_address

from minikubelet.model.clock import Cancellable
from minikubelet.model.connections import LOOPBACK, is_address
from minikubelet.model.container import Container, Handler
from minikubelet.model.guess import Guess
from minikubelet.runtime.fake.dialling.errand import Errand
from minikubelet.runtime.fake.inside import guessing
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.protocol import ContainerConfig, Outcome, Purpose
from minikubelet.runtime.workload import FINISHED, PASSED, Done, Housing


def run(
    container: Housing,
    sandbox: Sandbox,
    config: ContainerConfig,
    purpose: Purpose,
    handler: Handler,
    done: Done,
) -> Cancellable:
    def guessed(cause: str) -> Outcome:
        if cause and not sandbox.assumes:
            guess = Guess("probe", cause, outcome="it passes")
            container.note(guessing.of_handler(guess, config, purpose), refusable=False)
        return PASSED

    errand = errand_of(sandbox, config.spec, purpose, handler)
    network = sandbox.host.network.opened
    if isinstance(errand, Outcome):
        done(PASSED if sandbox.assumes else errand)
    elif sandbox.rebuilding:
        done(Outcome(ok=True, rebuilt_at=container.record.started_at))
    elif not errand.address:
        done(PASSED if sandbox.assumes else _elsewhere(errand) or guessed(_not_the_pod(errand)))
    elif network and network.listens(sandbox):
        from minikubelet.runtime.fake.dialling.visit import Visit

        return Visit(sandbox, errand, guessed, done)
    elif sandbox.is_known_to_serve(errand.port):
        done(PASSED)
    elif name := sandbox.uninterpreted():
        done(guessed(f"the container {name} is not interpreted"))
    else:
        done(PASSED if sandbox.assumes else errand.refused())
    return FINISHED


def errand_of(
    sandbox: Sandbox, spec: Container, purpose: Purpose, handler: Handler
) -> Errand | Outcome:
    """An outcome if there is nothing to dial."""
    action = handler.http_get or handler.tcp_socket or handler.grpc
    is_hook = purpose in ("postStart", "preStop")
    if not action:
        return PASSED
    if is_hook and not handler.http_get:
        return Outcome(ok=False, output="invalid handler")
    port = action.port
    if isinstance(port, str):
        named = [each.container_port for each in spec.ports if each.name == port]
        if not named and not port.isdecimal():
            return Outcome(False, f'strconv.Atoi: parsing "{port}": invalid syntax', errored=True)
        port = named[0] if named else int(port)
    own = sandbox.ips or sandbox.host.network.surroundings.node_ips
    host = action.host or own[0]
    address = host if host in own else ""
    if sandbox.pod.spec.host_network and _is_loopback(host):
        address = LOOPBACK
    return Errand(handler, action, host, address, port, is_hook)


def _elsewhere(errand: Errand) -> Outcome | None:
    """The kubelet's loopback is its node's, and its resolver knows no name in the cluster."""
    if _is_loopback(errand.host):
        return errand.refused()
    is_inside = "." not in errand.host or ".svc." in errand.host + "."
    if is_inside and not is_address(errand.host):
        return errand.failed(f"dial tcp: lookup {errand.host}: no such host")
    return None


def _not_the_pod(errand: Errand) -> str:
    return f"{errand.host[:60]} is not the pod's own address"


def _is_loopback(host: str) -> bool:
    return host == "localhost" or (is_address(host) and ip_address(host).is_loopback)
