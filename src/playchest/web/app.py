"""The web application."""

from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route

from playchest.tables.refusal import Refusal
from playchest.web import server_routes, table_routes
from playchest.web.files import client_routes
from playchest.web.guard import Guard
from playchest.web.house import House
from playchest.web.wire import refuse


def create_app(house: House) -> Starlette:
    app = Starlette(
        routes=[*table_routes.ROUTES, *server_routes.ROUTES, *client_routes()],
        middleware=[Middleware(Guard, house.settings.public_url)],
        exception_handlers={Refusal: _refused, HTTPException: _no_route, Exception: _failed},
        lifespan=lambda _: house.running(),
    )
    app.router.redirect_slashes = False  # a redirect would lose a proxy's sub-path
    app.state.house = house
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
