"""The web application."""

from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route, WebSocketRoute

from playchest.tables.errors import Refusal
from playchest.tables.operation import TABLE_PATH
from playchest.web.api_routes import api_routes
from playchest.web.app_state import AppState
from playchest.web.client_files import client_routes
from playchest.web.json_io import refuse
from playchest.web.live import live
from playchest.web.security import SecurityMiddleware


def create_app(app_state: AppState) -> Starlette:
    app = Starlette(
        routes=[
            *api_routes(app_state),
            WebSocketRoute(f"{TABLE_PATH}/live", live),
            *client_routes(),
        ],
        middleware=[Middleware(SecurityMiddleware, app_state.settings.public_url)],
        exception_handlers={Refusal: _refused, HTTPException: _no_route, Exception: _failed},
        lifespan=lambda _: app_state.running(),
    )
    app.router.redirect_slashes = False  # a redirect would lose a proxy's sub-path
    app.state.app_state = app_state
    return app


async def _refused(_request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return refuse(refusal)


async def _no_route(request: Request, _error: Exception) -> Response:
    routes = [route for route in request.app.routes if isinstance(route, Route)]
    here = [route for route in routes if route.matches(request.scope)[0] != Match.NONE]
    allowed = ", ".join(sorted({method for route in here for method in route.methods or ()}))
    if not allowed:
        return refuse(Refusal(HTTPStatus.NOT_FOUND, "no_route", "there is nothing at this address"))
    detail = f"this address takes {allowed}"
    answer = refuse(Refusal(HTTPStatus.METHOD_NOT_ALLOWED, "no_route", detail))
    answer.headers["Allow"] = allowed
    return answer


async def _failed(_request: Request, _error: Exception) -> Response:
    detail = "playchest has a fault; its log says more"
    return refuse(Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "failed", detail))
