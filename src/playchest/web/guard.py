"""Keeping other web sites out of the family's server."""

from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from playchest.core.errors import quote
from playchest.tables.refusal import Refusal
from playchest.web.wire import refuse

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """Checks Host and Origin, and adds the security headers to every answer."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = _objection(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refuse(refusal) if refusal else self._app)(scope, receive, send_with_headers)


def _objection(headers: Headers) -> Refusal | None:
    host = headers.get("Host", "")
    if not _is_ours(host):
        detail = f"this server does not answer to the name {quote(host)}"
        return Refusal(HTTPStatus.BAD_REQUEST, "wrong_host", detail)
    origin = headers.get("Origin")
    if origin is not None and origin.partition("://")[2] != host:
        detail = f"pages from {quote(origin)} may not use this server"
        return Refusal(HTTPStatus.FORBIDDEN, "wrong_origin", detail)
    return None


def _is_ours(host: str) -> bool:
    """Another site can point its own name at this machine, but not `localhost` or an address."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ip_address(name) is not None
    except ValueError:
        return False
