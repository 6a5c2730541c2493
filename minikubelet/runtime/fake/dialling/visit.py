"""One run of a handler against a pod in which something listens."""

from collections.abc import Callable
from functools import partial
from urllib.parse import quote, urljoin, urlsplit

from msgspec.structs import replace

from minikubelet.model import http
from minikubelet.model.clock import Cancellable
from minikubelet.model.connections import Failure, Query, Stream
from minikubelet.model.tls import Secured
from minikubelet.runtime.fake.dialling.errand import Errand
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.protocol import Outcome
from minikubelet.runtime.workload import PASSED, Done

_REDIRECTS = 10
_NOT_TLS = "http: server gave HTTP response to HTTPS client"
_TOO_LATE = "context deadline exceeded (Client.Timeout exceeded while awaiting headers)"


class Visit:
    def __init__(
        self, sandbox: Sandbox, errand: Errand, guessed: Callable[[str], Outcome], done: Done
    ) -> None:
        self._sandbox, self._errand, self._guessed = sandbox, errand, guessed
        self._done: Done | None = done
        self._target, self._redirects = errand.target, 0
        self._settled, self._secure = True, errand.action.scheme == "HTTPS"
        self._query: Query[Stream] | None = None
        self._advance_talk: Callable[[], Outcome | None] | None = None
        self._turn: Cancellable | None = None
        late = partial(self._finish, errand.failed(_TOO_LATE, settled=False))
        clock = sandbox.host.clock
        stretch = clock.scale if sandbox.has_programs else 1  # which keep wall time
        self._deadline = clock.call_later(stretch * errand.seconds, late)
        self._dial()

    def cancel(self) -> None:
        self._done = None
        self._deadline.cancel()
        self._hang_up()

    def _dial(self) -> None:
        errand = self._errand
        self._query = self._sandbox.sockets().enter(errand.address, errand.port, self._stir)
        self._advance()

    def _hang_up(self) -> None:
        query, self._query, self._advance_talk = self._query, None, None
        if query:
            query.cancel()
            self._settled &= query.settled
            if query.result and not isinstance(query.result, Failure):
                self._settled &= query.result.settled
                query.result.close()

    def _stir(self) -> None:
        self._turn = self._turn or self._sandbox.host.clock.call_soon(self._take_turn)

    def _take_turn(self) -> None:
        self._turn = None
        self._advance()

    def _advance(self) -> None:
        stream = self._query and self._query.result
        if isinstance(stream, Failure):
            self._finish(self._errand.refused())
        elif stream and (outcome := self._talk(stream)):
            self._finish(outcome)

    def _talk(self, stream: Stream) -> Outcome | None:
        errand = self._errand
        if stream.stand_in:
            return self._guessed(stream.guess)
        if errand.handler.tcp_socket:
            return PASSED
        if not self._advance_talk:
            stream.ready = self._stir
            self._advance_talk = self._begin(stream)
        outcome = self._advance_talk()
        return self._guessed(stream.guess) if stream.stand_in else outcome

    def _begin(self, stream: Stream) -> Callable[[], Outcome | None]:
        errand = self._errand
        if not (errand.handler.grpc or self._secure):
            return partial(self._get, http.Fetch(stream, self._request()))
        if not self._sandbox.has_programs:  # no simulated server speaks HTTP/2 or TLS
            return self._without_tls
        if errand.handler.grpc:
            from minikubelet.runtime.fake.dialling.grpc import HealthCheck

            return HealthCheck(stream, errand).advance
        secured = Secured(stream, errand.address)
        return partial(self._get_secured, secured, http.Fetch(secured, self._request()))

    def _get(self, fetch: http.Fetch) -> Outcome | None:
        return self._judge(fetch) if fetch.advance() else None

    def _get_secured(self, secured: Secured, fetch: http.Fetch) -> Outcome | None:
        if not fetch.advance():
            return None
        if secured.is_plain:
            return self._without_tls()
        if secured.error and not fetch.response:
            return self._errand.failed(f"tls: {secured.error.reason or 'EOF'}")
        return self._judge(fetch)

    def _without_tls(self) -> Outcome | None:
        """A hook tries again in plain HTTP."""
        if not self._errand.is_hook:
            return self._errand.failed(_NOT_TLS)
        self._secure = False
        self._hang_up()
        self._dial()
        return None

    def _request(self) -> bytes:
        errand = self._errand
        agent = "kube-lifecycle/1" if errand.is_hook else "kube-probe/1"
        usual = {"Host": errand.authority, "User-Agent": agent, "Accept": "*/*"}
        headers = usual | {each.name.title(): each.value for each in errand.action.http_headers}
        target = quote(self._target, safe="%/?&=:@!$'()*+,;")
        return http.message(f"GET {target} HTTP/1.1", [*headers.items(), ("Connection", "close")])

    def _judge(self, fetch: http.Fetch) -> Outcome | None:
        errand, response = self._errand, fetch.response
        if not response:
            broken = "net/http: HTTP/1.x transport connection broken: malformed HTTP response"
            return errand.failed(broken if fetch.received else "EOF")
        if target := _local_target(errand, self._target, response.location):
            if self._redirects == _REDIRECTS:
                return errand.failed(f"stopped after {_REDIRECTS} redirects")
            self._target, self._redirects = target, self._redirects + 1
            self._hang_up()
            self._dial()
            return None
        if errand.is_hook or response.status < 400:
            return PASSED
        return Outcome(False, f"HTTP probe failed with statuscode: {response.status}", settled=True)

    def _finish(self, outcome: Outcome) -> None:
        done = self._done
        self.cancel()
        if done:
            done(replace(outcome, settled=outcome.settled and self._settled))


def _local_target(errand: Errand, target: str, location: str) -> str:
    """Empty for a redirect to another host, which is not followed and counts as a success."""
    try:
        url = urlsplit(urljoin(f"http://{errand.authority}{target}", location))
    except ValueError:
        return ""
    is_local = location and url.netloc == errand.authority
    return url._replace(scheme="", netloc="", fragment="").geturl() or "/" if is_local else ""
