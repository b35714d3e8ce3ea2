"""Keeping other web sites out of the family's server."""

from functools import lru_cache
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from playchest.core.errors import quote
from playchest.tables.errors import Refusal
from playchest.web.content_policy import policy_header
from playchest.web.json_io import refuse

_HEADERS = {
    b"x-content-type-options": b"nosniff",
    b"cache-control": b"no-store",
}


class SecurityMiddleware:
    """Checks Host and Origin, and adds the security headers to every answer."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        public = urlsplit(public_url or "")
        self._public_name = public.hostname
        self._public_host = public.netloc
        self._public_origin = public_url and f"{public.scheme}://{public.netloc}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        host = headers.get("Host", "")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = dict(_HEADERS)
                # They have no effect on these, and would be a tenth of the first load.
                if not scope["path"].endswith((".js", ".css", ".json")):
                    policy = policy_header(host, self._public_host)
                    added[b"content-security-policy"] = policy
                    added[b"referrer-policy"] = b"same-origin"
                message["headers"] = list((added | dict(message["headers"])).items())
            await send(message)

        refusal = self._refusal_for(host, headers.get("Origin"))
        if scope["type"] == "http":
            await (refuse(refusal) if refusal else self._app)(scope, receive, send_with_headers)
        elif refusal:
            await send({"type": "websocket.close"})  # before it is accepted, this answers 403
        else:
            await self._app(scope, receive, send)

    def _refusal_for(self, host: str, origin: str | None) -> Refusal | None:
        if not _is_ours(host, self._public_name):
            detail = f"this server does not answer to the name {quote(host)}; see --public-url"
            return Refusal(HTTPStatus.BAD_REQUEST, "wrong_host", detail)
        if origin not in (None, self._public_origin, f"http://{host}", f"https://{host}"):
            detail = f"pages from {quote(origin)} may not use this server"
            return Refusal(HTTPStatus.FORBIDDEN, "wrong_origin", detail)
        return None


@lru_cache(maxsize=64)
def _is_ours(host: str, public_name: str | None) -> bool:
    """Another site can point its own name at this machine, but not `localhost` or an address."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name in ("localhost", public_name) or ip_address(name) is not None
    except ValueError:
        return False
