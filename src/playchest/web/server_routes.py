"""The routes about the server itself."""

from functools import partial
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playchest.core.json_type import Json
from playchest.tables.catalogue import catalogue
from playchest.tables.errors import Refusal, malformed
from playchest.tables.tokens import derive
from playchest.tables.validation import Fields
from playchest.web.app_state import app_state_of
from playchest.web.json_io import JsonAnswer
from playchest.web.openapi import describe_api
from playchest.web.qr import MAX_QR_TEXT_LENGTH, qr_rows
from playchest.web.request_context import RequestContext, api


async def health(request: Request) -> Response:
    challenge = request.query_params.get("challenge")
    identity = app_state_of(request).settings.identity
    proof = {} if challenge is None else {"proof": derive(identity, challenge)}
    return JsonAnswer({"app": "playchest", **proof})


async def openapi(context: RequestContext) -> Json:
    return describe_api(context.app_state.settings.limits)


async def games(context: RequestContext) -> Json:
    return catalogue(context.app_state.settings.limits.name_length)


async def network(context: RequestContext) -> Json:
    lan, public_url = context.app_state.lan, context.app_state.settings.public_url
    urls = [public_url] if public_url else lan.urls
    return {
        "urls": urls,
        "public": bool(public_url),
        "open": lan.is_open,
        "owner": context.is_owner,
    }


async def change_network(context: RequestContext) -> Json:
    if not context.is_owner:
        raise Refusal(HTTPStatus.UNAUTHORIZED, "not_owner", "this needs the owner key as the token")
    if Fields(context.body, "the request", ("open",)).switch("open"):
        await context.app_state.lan.open(remember=True)
    else:
        await context.app_state.lan.close()
    return await network(context)


async def qr_code(context: RequestContext) -> Json:
    text = Fields(context.body, "the request", ("text",)).text("text", MAX_QR_TEXT_LENGTH)
    if not text.isascii():
        raise malformed("text must be ASCII, as a link is")
    return {"rows": await context.app_state.bot_workers.run(partial(qr_rows, text))}


ROUTES = [
    Route("/healthz", health),
    api("GET", "/openapi.json", openapi),
    api("GET", "/api/games", games),
    api("GET", "/api/network", network),
    api("PUT", "/api/network", change_network),
    api("POST", "/api/qr", qr_code),
]
