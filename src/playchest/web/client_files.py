"""Serving the browser client."""

import gzip
import re
from collections.abc import Awaitable, Callable, Iterator
from functools import lru_cache
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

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
}

_COMMENT_LINES = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)

_compressed = lru_cache(maxsize=512)(gzip.compress)


@lru_cache(maxsize=512)
def for_the_browser(source: bytes) -> bytes:
    """Without comment lines and indents, a third of a download. Every line keeps its number."""
    bare = _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
    return re.sub(rb"(?m)^ +", b"", bare)


def client_routes() -> Iterator[Route]:
    """One route per file, so that no request ever names a path on disk."""
    yield Route("/", _serve(CLIENT / "index.html"))
    for file in sorted(CLIENT.rglob("*")):
        if file.suffix in MEDIA_TYPES:
            yield Route(f"/{file.relative_to(CLIENT).as_posix()}", _serve(file))


def _serve(file: Path) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        content = file.read_bytes()
        if file.suffix == ".html":
            content = without_policy(content)
        elif file.suffix in (".js", ".css"):
            content = for_the_browser(content)
        # Asked about on every load, so that an upgrade never mixes old modules with new.
        headers = {"ETag": f'W/"{sha256(content).hexdigest()[:12]}"', "Cache-Control": "no-cache"}
        headers["Vary"] = "Accept-Encoding"
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = _compressed(content), "gzip"
        return Response(content, headers=headers | {"Content-Type": MEDIA_TYPES[file.suffix]})

    return endpoint
