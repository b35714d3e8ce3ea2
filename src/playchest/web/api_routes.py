"""A route for each operation of the API. They only carry requests to `tables`, and answers back."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any

from starlette.requests import Request as HttpRequest
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from playchest.core.json_type import Json
from playchest.core.record_lines import MAX_RECORD_BYTES
from playchest.tables.errors import Refusal
from playchest.tables.operation import Operation, Request
from playchest.tables.thinking import Thinking
from playchest.web.app_state import AppState
from playchest.web.host_handlers import HOST_HANDLERS
from playchest.web.json_io import JsonAnswer, bearer_token, read_body
from playchest.web.rate_limits import address_of

_WAIT_FOR_BOTS_SECONDS = 2


def api_routes(app: AppState) -> Iterator[Route]:
    for name, operation in app.operations.items():
        yield Route(operation.path, _Endpoint(app, name), methods=[operation.method])


class _Endpoint:
    """Starlette calls an object as it is, and would wrap a function in two more layers."""

    def __init__(self, app: AppState, name: str) -> None:
        self._serve = partial(_serve, app, name)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._serve(HttpRequest(scope, receive))
        await response(scope, receive, send)


async def _serve(app: AppState, name: str, http: HttpRequest) -> Response:
    operation = app.operations[name]
    if name != "health":  # a load balancer may ask as often as it likes
        app.rate_limits.count_request(http)
    max_bytes = MAX_RECORD_BYTES if operation.read_text else app.settings.limits.body_bytes
    content = await read_body(http.receive, max_bytes)
    if operation.opens_table:
        app.rate_limits.count_table(http)
    in_path = dict(http.path_params)
    table_id = in_path.pop("table_id", "")
    parameters = {**http.query_params, **in_path} if http.scope["query_string"] else in_path
    request = Request(bearer_token(http), table_id, parameters, content)

    handler = _run if operation.handler else HOST_HANDLERS[name]
    answer = await handler(app, operation, request)
    if isinstance(answer, Thinking):
        with app.rate_limits.advice(http):
            answer = await app.advice.answer(answer, address_of(http), http.is_disconnected)
    if answer is None:
        return Response(status_code=HTTPStatus.NO_CONTENT)
    if isinstance(answer, str):
        return PlainTextResponse(answer)
    return JsonAnswer(answer, operation.status)


async def _run(app: AppState, operation: Operation, request: Request) -> Any:
    read = operation.read_text
    text = await asyncio.to_thread(read, request.content) if read else None
    answer = await app.jobs.do(partial(operation.run, app.tables, request, text), request.table_id)
    if isinstance(answer, dict) and answer.get("bot_due_in") == 0:
        return await _after_due_bots(app, request, answer)
    return answer


async def _after_due_bots(app: AppState, request: Request, snapshot: Json) -> object:
    """Waits a little for a bot that is due, which spares a program from asking again."""
    await asyncio.wait([app.bots.schedule(request.table_id)], timeout=_WAIT_FOR_BOTS_SECONDS)
    query = {key: value for key, value in request.parameters.items() if key == "seat"}
    if "steps" in snapshot:
        query["since"] = str(snapshot["version"] - len(snapshot["steps"]))
    look = partial(app.operations["look"].run, app.tables, request._replace(parameters=query))
    with suppress(Refusal):  # the snapshot is stored, so it must be answered whatever came after
        return await app.jobs.do(look, request.table_id)
    return snapshot
