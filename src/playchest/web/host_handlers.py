"""The operations that are about the server itself, and not about its tables."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus

from playchest.ai.pure_call import PureCall
from playchest.core.json_type import Json
from playchest.tables.catalogue import catalogue
from playchest.tables.errors import Refusal, malformed
from playchest.tables.operation import Operation, Request
from playchest.tables.thinking import Priority, Thinking
from playchest.tables.tokens import derive
from playchest.web.app_state import AppState
from playchest.web.openapi import describe_api
from playchest.web.qr import qr_rows


async def _health(app: AppState, _: Operation, request: Request) -> Json:
    """A launcher's challenge asks only whose server this is, whatever its database does."""
    if (challenge := request.parameters.get("challenge")) is not None:
        return {"app": "playchest", "proof": derive(app.settings.identity, challenge)}
    await app.jobs.do(app.database.check)
    return {"app": "playchest"}


async def _openapi(app: AppState, *_: object) -> Json:
    return describe_api(app.operations)


async def _games(app: AppState, *_: object) -> Json:
    return catalogue(app.settings.limits.name_length, app.tables.hosting.own_bots)


async def _network(app: AppState, _: Operation, request: Request) -> Json:
    public_url, is_owner = app.settings.public_url, app.tables.auth.is_owner(request.token)
    urls = [public_url] if public_url else app.lan.urls
    return {"urls": urls, "public": bool(public_url), "open": app.lan.is_open, "owner": is_owner}


async def _change_network(app: AppState, operation: Operation, request: Request) -> Json:
    if not app.tables.auth.is_owner(request.token):
        raise Refusal(HTTPStatus.UNAUTHORIZED, "not_owner", "this needs the owner key as the token")
    if operation.checked_body(request.content)["open"]:
        await app.lan.open_here()
    else:
        await app.lan.close()
    return await _network(app, operation, request)


async def _qr(_app: AppState, operation: Operation, request: Request) -> Thinking:
    text = operation.checked_body(request.content)["text"]
    if not text.isascii():
        raise malformed("text must be ASCII, as a link is")
    return Thinking(
        [PureCall(qr_rows, text)], lambda rows: {"rows": rows[0]}, Priority.HINT, needs_expert=False
    )


HOST_HANDLERS: dict[str, Callable[[AppState, Operation, Request], Awaitable[Json | Thinking]]] = {
    "health": _health,
    "openapi": _openapi,
    "games": _games,
    "network": _network,
    "change_network": _change_network,
    "qr": _qr,
}
