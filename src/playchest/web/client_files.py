"""Serving the browser client."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.staticfiles import NotModifiedResponse, StaticFiles

from playchest.web.content_policy import without_policy

CLIENT = Path(__file__).parents[1] / "client"

# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text.
# Scripts and styles take the page's encoding, and naming it would add 1% to the first load.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}

# Minifying saves a quarter of the first load, and `StaticFiles` sends files only as they are.
_PREPARATIONS: dict[str, Callable[[bytes], bytes]] = {
    ".css": cssmin,
    ".html": without_policy,
    ".js": jsmin,
}
_is_not_modified = StaticFiles().is_not_modified


@lru_cache(maxsize=512)
def for_the_browser(content: bytes, suffix: str) -> bytes:
    return _PREPARATIONS.get(suffix, bytes)(content)


def client_routes() -> Iterator[Route]:
    """One route per file, so that no request ever names a path on disk."""
    yield _route("/", CLIENT / "index.html")
    for file in sorted(CLIENT.rglob("*")):
        if file.suffix in MEDIA_TYPES:
            yield _route(f"/{file.relative_to(CLIENT).as_posix()}", file)


def _route(path: str, file: Path) -> Route:
    async def endpoint(request: Request) -> Response:
        content = for_the_browser(file.read_bytes(), file.suffix)
        headers = {
            "Content-Type": MEDIA_TYPES[file.suffix],
            "ETag": f'"{sha256(content).hexdigest()[:8]}"',
            # Asked about on every load, so that an upgrade never mixes old modules with new.
            "Cache-Control": "no-cache",
        }
        response = Response(content, headers=headers)
        is_known = _is_not_modified(response.headers, request.headers)
        return NotModifiedResponse(response.headers) if is_known else response

    return Route(path, endpoint, middleware=[Middleware(GZipMiddleware, minimum_size=200)])
