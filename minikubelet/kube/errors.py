"""How a request to the API server fails."""

from http import HTTPStatus

import msgspec

from minikubelet.model.meta import ApiStruct

_LONGEST_WAIT = 60.0


class _Cause(ApiStruct):
    reason: str = ""
    field: str = ""


class _Details(ApiStruct):
    causes: tuple[_Cause, ...] = ()
    retry_after_seconds: int = 0


class _Status(ApiStruct):
    code: int = 0
    reason: str = ""
    message: str = ""
    details: _Details = _Details()


class ApiError(Exception):
    """`status` is the HTTP status, or 0 if no answer came: the request may still have landed."""

    def __init__(
        self,
        message: str,
        status: int = 0,
        reason: str = "",
        causes: tuple[_Cause, ...] = (),
        retry_after: float = 0.0,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.status = status
        self.reason = reason
        self.causes = causes
        self.retry_after = min(retry_after, _LONGEST_WAIT)

    @property
    def not_found(self) -> bool:
        """Said by the API server itself: a proxy's 404 proves nothing about an object."""
        return self.reason == "NotFound"

    @property
    def conflict(self) -> bool:
        return self.status == HTTPStatus.CONFLICT

    @property
    def other_uid(self) -> bool:
        """The name belongs to another object now: a delete gets a 409, and a patch a 422."""
        if self.conflict:
            return "UID in " in self.message
        return any(cause.field == "metadata.uid" for cause in self.causes)

    @property
    def outage(self) -> bool:
        """Any other request would fail in the same way just now."""
        return self.status in (0, 401, 429, 502, 503)

    @property
    def refused(self) -> bool:
        """The same request would fail again."""
        return 400 <= self.status < 500 and not (self.outage or self.conflict)

    @property
    def invalid(self) -> bool:
        """Refused for what it says. An API server that is still loading its roles gives 403."""
        return self.refused and self.status != HTTPStatus.FORBIDDEN

    @property
    def expired(self) -> bool:
        """The resourceVersion is of no more use, and only a new list helps."""
        too_new = any(cause.reason == "ResourceVersionTooLarge" for cause in self.causes)
        return self.status == HTTPStatus.GONE or too_new


def from_reply(body: bytes, status: int = 0, retry_after: str = "") -> ApiError:
    """`body` is a Status, or whatever else a proxy or an overloaded server sent."""
    try:
        reply = msgspec.json.decode(body, type=_Status)
    except ValueError:
        reply = _Status(message=f"HTTP {status}: {body[:200].decode(errors='replace')}")
    return ApiError(
        " ".join(reply.message.split()) or f"HTTP {status}",
        status or reply.code,
        reply.reason,
        reply.details.causes,
        int(retry_after) if retry_after.isdecimal() else reply.details.retry_after_seconds,
    )
