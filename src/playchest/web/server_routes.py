"""The routes about the server itself."""

from functools import partial
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playchest.core.json_type import Json
from playchest.tables.catalogue import catalogue
from playchest.tables.fields import Fields
from playchest.tables.refusal import Refusal, malformed
from playchest.tables.tokens import derive
from playchest.web.call import Call, api
from playchest.web.house import house_of
from playchest.web.openapi import describe_api
from playchest.web.qr import LONGEST_QR_TEXT, qr_rows
from playchest.web.wire import JsonAnswer


async def health(request: Request) -> Response:
    challenge = request.query_params.get("challenge")
    identity = house_of(request).settings.identity
    proof = {} if challenge is None else {"proof": derive(identity, challenge)}
    return JsonAnswer({"app": "playchest", **proof})


async def openapi(call: Call) -> Json:
    return describe_api(call.house.settings.limits)


async def games(call: Call) -> Json:
    return catalogue(call.house.settings.limits.name_length)


async def network(call: Call) -> Json:
    lan, public_url = call.house.lan, call.house.settings.public_url
    urls = [public_url] if public_url else lan.urls
    return {"urls": urls, "public": bool(public_url), "open": lan.is_open, "owner": call.is_owner}


async def change_network(call: Call) -> Json:
    if not call.is_owner:
        raise Refusal(HTTPStatus.UNAUTHORIZED, "not_owner", "this needs the owner key as the token")
    if Fields(call.body, "the request", ("open",)).switch("open"):
        await call.house.lan.open(remember=True)
    else:
        await call.house.lan.close()
    return await network(call)


async def qr_code(call: Call) -> Json:
    text = Fields(call.body, "the request", ("text",)).text("text", LONGEST_QR_TEXT)
    if not text.isascii():
        raise malformed("text must be ASCII, as a link is")
    return {"rows": await call.house.thinker.think(partial(qr_rows, text))}


ROUTES = [
    Route("/healthz", health),
    api("GET", "/openapi.json", openapi),
    api("GET", "/api/games", games),
    api("GET", "/api/network", network),
    api("PUT", "/api/network", change_network),
    api("POST", "/api/qr", qr_code),
]
