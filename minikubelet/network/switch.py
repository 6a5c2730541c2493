"""Puts a call through: finds its way, and offers it to whoever listens at the end."""

import itertools
from collections import Counter
from collections.abc import Callable
from functools import partial

from minikubelet.model.clock import Callback
from minikubelet.model.connections import Acceptor, Call, Errno, Failure, Stream
from minikubelet.model.http import Reply, Served
from minikubelet.network.cluster import Cluster, NotYet, Reading
from minikubelet.network.members import Member
from minikubelet.network.ports import CONNECTIONS, Ports, Ringing
from minikubelet.network.routing import Dial, Target
from minikubelet.network.streams import End

_EPHEMERAL_PORTS = range(32768, 61000)
_COUNTED = 4096  # addresses whose turn among their endpoints is remembered

Deliver = Callable[[Stream | Failure], None]


class Switch:
    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self.routes: dict[tuple[str, str, int | None], Acceptor] = {}
        self._ports: dict[Member, Ports] = {}
        self._turns: Counter[tuple[str, int]] = Counter()
        self._numbers = itertools.count()

    def ports(self, member: Member) -> Ports:
        ports = self._ports.get(member) or Ports(partial(self._changed, member))
        if self.cluster.has(member):
            self._ports[member] = ports
        return ports

    def listens(self, member: Member) -> bool:
        ports = self._ports.get(member)
        return bool(ports and (ports.listeners or ports.open))

    def unplug(self, member: Member) -> None:
        if ports := self._ports.pop(member, None):
            ports.close()

    def find(
        self,
        client: Member | None,
        protocol: str,
        address: str,
        port: int,
        reading: Reading,
        api: Acceptor | None = None,
    ) -> Target | Failure:
        turn = self._turns[address, port]
        dial = Dial(
            reading, client, protocol, self.routes, turn, partial(self._hears, protocol), api
        )
        found = dial.find(address, port)
        if not reading.settled:
            if len(self._turns) >= _COUNTED:
                self._turns.clear()
            self._turns[address, port] = turn + 1
        return found

    def dial(
        self,
        client: Member | None,
        protocol: str,
        address: str,
        port: int,
        reading: Reading,
        deliver: Deliver,
        api: Acceptor | None = None,
    ) -> Callback | None:
        target = self.find(client, protocol, address, port, reading, api)
        if isinstance(target, Failure):
            deliver(target)
            return None
        own = (client.ips if client else ()) or self.cluster.surroundings.node_ips
        source = next((each for each in own if (":" in each) == (":" in address)), own[0])
        source = address if target.member is client and target.address == address else source
        if not client and target.member:
            deliver = partial(admitted, target.member, deliver)
        return self.ring(client, source, protocol, target, reading, deliver)

    def ring(
        self,
        client: Member | None,
        source: str,
        protocol: str,
        target: Target,
        reading: Reading,
        deliver: Deliver,
    ) -> Callback | None:
        """Offer the call to those who listen at `target`, and last to a stand-in, if any."""
        member, guess, text = target.member, target.guess, ""
        ours, theirs = (self.ports(e) if e else Ports(lambda: None) for e in (client, member))
        if max(len(ours.open), len(theirs.open)) >= CONNECTIONS:
            reading.settled = False
            deliver(Failure(Errno.TOO_MANY, f"a pod may have {CONNECTIONS:,} open connections"))
            return None
        listeners = theirs.hearing(protocol, target.address, target.port)
        acceptors = [target.route] if target.route else [each.acceptor for each in listeners]
        if target.route or any(each.port is None for each in listeners):
            reading.settled = False
        if member:
            pod = member.pod
            reading.topics.add(("pod", pod.uid))
            if member.rebuilding and not (client and client.rebuilding):
                raise NotYet
            if name := member.uninterpreted():
                guess = f"the container {name} of the pod {pod.full_name} is not interpreted"
            text = f"This is port {target.port} of pod {pod.full_name}"
            text += f", on virtual node {pod.spec.node_name}.\n"
        remote = source, _EPHEMERAL_PORTS[next(self._numbers) % len(_EPHEMERAL_PORTS)]
        ring = partial(Ringing, (target.address, target.port), remote, (ours, theirs))

        def guessed(stream: End | None) -> None:
            assert stream
            stream.stand_in, stream.outside = True, target.outside
            stream.guess = "" if member and member.is_known_to_serve(target.port) else guess
            deliver(stream)

        def rung(stream: End | None) -> None:
            if stream:
                deliver(stream)
            elif guess:
                ring([partial(_stand_in, text)], guessed)
            else:
                reading.between_calls = theirs.is_busy(target.port)
                deliver(Failure(Errno.REFUSED, _refusal(target, theirs, protocol)))

        return ring(acceptors, rung).abandon

    def _hears(self, protocol: str, member: Member, address: str, port: int) -> bool:
        return member in self._ports and bool(self._ports[member].hearing(protocol, address, port))

    def _changed(self, member: Member) -> None:
        member.unsettle()
        self.cluster.topics.stir(("pod", member.pod.uid))
        if member.pod.spec.host_network:
            self.cluster.topics.stir(("host network",))


def admitted(member: Member, deliver: Deliver, result: Stream | Failure) -> None:
    """An outsider has nowhere to report a guess, so the pod that it dialled does."""
    if (
        isinstance(result, Failure)
        or not result.guess
        or member.assumes
        or member.admit(result.guess)
    ):
        deliver(result)
    else:
        result.close()
        deliver(Failure(Errno.REFUSED, f"{result.guess}, and --guesses is set to fail"))


def _stand_in(text: str, call: Call) -> None:
    """Answers anything with 200."""
    reply = Reply(text)
    Served(call.accept(settled=True), lambda request, respond: respond(reply), reply)


def _refusal(target: Target, ports: Ports, protocol: str) -> str:
    if not target.member:
        return "nothing listens at the other end of its route"
    others = ports.describe(protocol)
    where = f"{target.address}:{target.port}{f', only on {others}' if others else ''}"
    return f"nothing in the pod {target.member.pod.full_name} listens on {where}"
