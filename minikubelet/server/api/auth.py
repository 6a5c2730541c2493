"""Who is calling, and whether they may."""

from aiohttp import web

from minikubelet.kube.auth.reviews import Reviews, User
from minikubelet.kube.errors import ApiError
from minikubelet.kube.stats import FailureLog

_VERBS = {"GET": "get", "HEAD": "get", "POST": "create", "PUT": "update"}
# By the first segment of a path. They are tried in order, and one that is allowed is enough.
_SUBRESOURCES = {
    "healthz": ("healthz", "proxy"),
    "pods": ("pods", "proxy"),
    "runningpods": ("pods", "proxy"),
    "minikubelet": ("pods", "proxy"),
    "configz": ("configz", "proxy"),
    "metrics": ("metrics",),
    "stats": ("stats",),
    "logs": ("log",),
    "checkpoint": ("checkpoint",),
}


def subresources(path: str) -> tuple[str, ...]:
    return _SUBRESOURCES.get(path.removeprefix("/").partition("/")[0], ("proxy",))


class Guard:
    def __init__(self, reviews: Reviews) -> None:
        self._reviews = reviews
        self._failures = FailureLog("Cannot review a caller of the kubelet API; refusing")

    async def check(self, request: web.Request, node: str) -> None:
        """Returns only if the request may go ahead."""
        user = _by_certificate(request) or await self._by_token(request)
        if user is None:
            raise web.HTTPUnauthorized(text="Unauthorized")
        verb = _VERBS.get(request.method, request.method.lower())
        # By the route that will answer, so that no spelling of a path borrows another's right.
        resource = request.match_info.route.resource
        wanted = subresources(resource.canonical if resource else request.path)
        asked = f"user={user.username}, verb={verb}, resource=nodes"
        for subresource in wanted:
            try:
                if await self._reviews.allows(user, verb, node, subresource):
                    return
            except ApiError as error:
                self._failures.note(error, node=node)
                text = f"Authorization error ({asked}, subresource={subresource})"
                raise web.HTTPInternalServerError(text=text) from error
        raise web.HTTPForbidden(text=f"Forbidden ({asked}, subresource(s)=[{' '.join(wanted)}])")

    async def _by_token(self, request: web.Request) -> User | None:
        match request.headers.get("Authorization", "").split():
            case [scheme, token] if scheme.lower() == "bearer" and token.isascii():
                try:
                    return await self._reviews.user_of(token)
                except ApiError as error:
                    self._failures.note(error)
        return None


def _by_certificate(request: web.Request) -> User | None:
    """The handshake has verified it."""
    certificate = request.get_extra_info("peercert") or {}
    subject = [pair for part in certificate.get("subject", ()) for pair in part]
    name = dict(subject).get("commonName")
    groups = [value for key, value in subject if key == "organizationName"]
    return User(name, groups=(*groups, "system:authenticated")) if name else None
