"""Why a request was not carried out."""

from http import HTTPStatus

from playchest.core.json_type import Json


class Refusal(Exception):
    """A refused request: its HTTP status, a stable code, and a readable detail."""

    def __init__(self, status: HTTPStatus, code: str, detail: str) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code

    def body(self) -> Json:
        return {"detail": str(self), "code": self.code}


def no_table() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, "no_table", "this token has no such table")


def malformed(detail: str) -> Refusal:
    return Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "malformed", detail)
