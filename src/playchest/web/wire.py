"""JSON on the wire."""

import json
from http import HTTPStatus
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse

from playchest.core.errors import quote
from playchest.core.record import MAX_RECORD_BYTES
from playchest.tables.refusal import Refusal, malformed

MAX_BODY_BYTES = 128 * 1024


class JsonAnswer(JSONResponse):
    def render(self, content: Any) -> bytes:
        # Escaped to ASCII, so that no text a client sent can fail to encode.
        return json.dumps(content, separators=(",", ":")).encode()


def refuse(refusal: Refusal) -> JsonAnswer:
    challenge = refusal.status == HTTPStatus.UNAUTHORIZED
    headers = {"WWW-Authenticate": "Bearer"} if challenge else None
    return JsonAnswer(refusal.body(), refusal.status, headers)


async def read_json(request: Request) -> object:
    try:
        return json.loads(await _read_body(request, MAX_BODY_BYTES))
    except (ValueError, RecursionError) as error:
        raise malformed("the request's body is not valid JSON") from error


async def read_record_file(request: Request) -> bytes:
    return await _read_body(request, MAX_RECORD_BYTES)


async def _read_body(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                detail = f"the request is larger than {limit:,} bytes"
                raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", detail)
    except ClientDisconnect as error:
        raise malformed("the request broke off") from error
    return bytes(body)


def query_number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise malformed(f"{name} must be a whole number from 0 up, not {quote(text)}")
    return int(text)


def bearer_token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
