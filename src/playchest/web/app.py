"""The web application."""

import logging
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware

from playchest.tables.refusal import Refusal
from playchest.tables.service import Tables
from playchest.tables.stored import StoreError
from playchest.tables.tokens import derive
from playchest.web.files import client_routes
from playchest.web.guard import Guard
from playchest.web.routes import router
from playchest.web.wire import JsonAnswer, refuse

_log = logging.getLogger(__name__)


def create_app(tables: Tables, identity: str) -> FastAPI:
    """`identity` is a secret by which a launcher knows its own server; see `web.ports`."""
    app = FastAPI(title="playchest", openapi_url=None)
    app.state.tables = tables

    @app.get("/healthz")
    async def healthz(challenge: str | None = None) -> Response:
        proof = {} if challenge is None else {"proof": derive(identity, challenge)}
        return JsonAnswer({"app": "playchest", **proof})

    @app.exception_handler(Refusal)
    async def refused(_request: Request, refusal: Refusal) -> Response:
        return refuse(refusal)

    @app.exception_handler(StoreError)
    async def store_failed(_request: Request, error: StoreError) -> Response:
        detail = f"the games cannot be saved or read just now: {error}"
        _log.error(detail)
        return refuse(Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "store_failed", detail))

    app.include_router(router)
    app.router.routes.extend(client_routes())
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    app.add_middleware(Guard)
    return app
