"""One request to the API, as a route sees it."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeAlias, TypeVar

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from playchest.core.json_type import Json
from playchest.tables.stored import Ticket
from playchest.web.house import house_of
from playchest.web.wire import JsonAnswer, bearer_token, decode, query_number, read_body

T = TypeVar("T")


class Call:
    def __init__(self, request: Request, content: bytes) -> None:
        self.request = request
        self.content = content
        self.house = house_of(request)
        self.tables = self.house.tables
        self.token = bearer_token(request)
        self.table_id: str = request.path_params.get("table_id", "")

    @property
    def body(self) -> object:
        """Read after the token is checked, since 401 and 404 come before 422."""
        return decode(self.content)

    @property
    def is_owner(self) -> bool:
        return self.tables.door.is_owner(self.token)

    def number(self, name: str) -> int | None:
        return query_number(self.request, name)

    def do(self, job: Callable[[], T]) -> Awaitable[T]:
        return self.house.clerk.do(job, self.table_id)

    def at_table(self, job: Callable[[Ticket], T]) -> Awaitable[T]:
        """One job checks the token and acts, so that no revocation comes between the two."""
        return self.do(lambda: job(self.tables.door.admit(self.token, self.table_id)))


Handler: TypeAlias = Callable[[Call], Awaitable[Json | str | None]]


def api(
    method: str, path: str, handler: Handler, status: int = HTTPStatus.OK, most_bytes: int = 0
) -> Route:
    """A route whose handler gives JSON, plain text, or nothing."""

    async def endpoint(request: Request) -> Response:
        house = house_of(request)
        house.rations.count_request(request)
        content = await read_body(request, most_bytes or house.settings.limits.body_bytes)
        answer = await handler(Call(request, content))
        if answer is None:
            return Response(status_code=HTTPStatus.NO_CONTENT)
        return PlainTextResponse(answer) if isinstance(answer, str) else JsonAnswer(answer, status)

    return Route(path, endpoint, methods=[method])
