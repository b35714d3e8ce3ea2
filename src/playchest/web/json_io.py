"""Reading requests, and writing answers as JSON."""

import asyncio
import json
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import Receive

from playchest.tables.errors import Refusal, malformed

try:
    import orjson
except ImportError:  # it has no wheel for the newest Python at first
    orjson = None  # type: ignore[assignment]

_BODY_SECONDS = 30
_HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "1"},
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: {"Connection": "close"},
}


def encode_json(content: object) -> bytes:
    return orjson.dumps(content) if orjson else json.dumps(content).encode()


class JsonAnswer(JSONResponse):
    def render(self, content: Any) -> bytes:
        return encode_json(content)


def refuse(refusal: Refusal) -> JsonAnswer:
    return JsonAnswer(refusal.body(), refusal.status, _HEADERS.get(refusal.status))


async def read_body(receive: Receive, limit: int) -> bytes:
    body = bytearray()
    with suppress(TimeoutError):
        async with asyncio.timeout(_BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > limit:
                    detail = f"the request is larger than {limit:,} bytes"
                    raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", detail)
                if not message.get("more_body"):
                    return bytes(body)
    raise malformed("the request broke off")


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
