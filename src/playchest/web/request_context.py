"""One request to the API, as a route sees it."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeAlias, TypeVar

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from playchest.core.json_type import Json
from playchest.tables.storage import Ticket
from playchest.web.app_state import app_state_of
from playchest.web.json_io import JsonAnswer, bearer_token, decode, query_number, read_body

T = TypeVar("T")


class RequestContext:
    def __init__(self, request: Request, content: bytes) -> None:
        self.request = request
        self.content = content
        self.app_state = app_state_of(request)
        self.tables = self.app_state.tables
        self.token = bearer_token(request)
        self.table_id: str = request.path_params.get("table_id", "")

    @property
    def body(self) -> object:
        """Read after the token is checked, since 401 and 404 come before 422."""
        return decode(self.content)

    @property
    def is_owner(self) -> bool:
        return self.tables.auth.is_owner(self.token)

    def number(self, name: str) -> int | None:
        return query_number(self.request, name)

    def do(self, job: Callable[[], T]) -> Awaitable[T]:
        return self.app_state.jobs.do(job, self.table_id)

    def at_table(self, job: Callable[[Ticket], T]) -> Awaitable[T]:
        """One job checks the token and acts, so that no revocation comes between the two."""
        return self.do(lambda: job(self.tables.auth.admit(self.token, self.table_id)))


Handler: TypeAlias = Callable[[RequestContext], Awaitable[Json | str | None]]


def api(
    method: str, path: str, handler: Handler, status: int = HTTPStatus.OK, max_bytes: int = 0
) -> Route:
    """A route whose handler gives JSON, plain text, or nothing."""

    async def endpoint(request: Request) -> Response:
        app_state = app_state_of(request)
        app_state.rate_limits.count_request(request)
        content = await read_body(request, max_bytes or app_state.settings.limits.body_bytes)
        answer = await handler(RequestContext(request, content))
        if answer is None:
            return Response(status_code=HTTPStatus.NO_CONTENT)
        return PlainTextResponse(answer) if isinstance(answer, str) else JsonAnswer(answer, status)

    return Route(path, endpoint, methods=[method])
