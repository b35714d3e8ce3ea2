"""Why a request was not carried out."""

from enum import StrEnum
from http import HTTPStatus

from playchest.core.json_type import Json


class Cause(StrEnum):
    """Why a token or an invitation no longer works. The values are stored."""

    REPLACED = "replaced"
    """The host made a new link in its place."""
    ROBOT = "robot"
    HOST = "host"
    """The seat is now played at the host's device."""
    DELETED = "deleted"
    REMOVED = "removed"
    """The host took this device out of the party."""
    NOT_SEATED = "not_seated"
    """The party is at a table at which this member does not play."""
    USED = "used"
    """Another device has joined with this code."""


class Refusal(Exception):
    """A refused request: its HTTP status, a stable code, and a readable detail."""

    def __init__(
        self,
        status: HTTPStatus,
        code: str,
        detail: str,
        cause: str | None = None,
        fault: Json | None = None,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.cause = cause
        self.fault = fault
        """What is wrong with a record or a position, for saying it in another language."""

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process may refuse too."""
        return Refusal, (self.status, self.code, str(self), self.cause, self.fault)

    def body(self) -> Json:
        more = {"cause": self.cause, "fault": self.fault}
        return {"detail": str(self), "code": self.code} | {
            name: each for name, each in more.items() if each
        }


def no_table() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, "no_table", "this token has no such table")


def needs_server() -> Refusal:
    detail = "playing across devices needs playchest installed on a computer"
    return Refusal(HTTPStatus.NOT_IMPLEMENTED, "needs_server", detail)


def malformed(detail: str) -> Refusal:
    return Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "malformed", detail)
