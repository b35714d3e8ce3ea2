"""The HTTP routes. They only carry JSON to and from `tables`.

Bodies are read in a dependency that follows the token's, because FastAPI's own parsing would
answer 422 ahead of 401 and 404.
"""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from starlette.responses import PlainTextResponse

from playchest.tables.catalogue import catalogue
from playchest.tables.service import Tables
from playchest.tables.stored import Ticket
from playchest.web.wire import JsonAnswer, bearer_token, query_number, read_json, read_record_file

router = APIRouter(prefix="/api")


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


Service = Annotated[Tables, Depends(_tables)]


def _ticket(table_id: str, request: Request, tables: Service) -> Ticket:
    return tables.admit(bearer_token(request), table_id)


Admitted = Annotated[Ticket, Depends(_ticket)]
Body = Annotated[object, Depends(read_json)]


@router.get("/games")
async def games() -> Response:
    return JsonAnswer(catalogue())


@router.post("/tables")
def open_table(tables: Service, body: Body) -> Response:
    return JsonAnswer(tables.open(body), HTTPStatus.CREATED)


@router.post("/records")
def open_record(tables: Service, file: Annotated[bytes, Depends(read_record_file)]) -> Response:
    return JsonAnswer(tables.open_record(file), HTTPStatus.CREATED)


@router.post("/join")
def join(tables: Service, body: Body) -> Response:
    return JsonAnswer(tables.join(body))


@router.post("/shelf")
def shelf(tables: Service, body: Body) -> Response:
    return JsonAnswer(tables.shelf(body))


@router.get("/tables/{table_id}")
def look(tables: Service, ticket: Admitted, request: Request) -> Response:
    seat, since = query_number(request, "seat"), query_number(request, "since")
    return JsonAnswer(tables.look(ticket, seat, since))


@router.delete("/tables/{table_id}")
def delete(tables: Service, ticket: Admitted) -> Response:
    tables.delete(ticket)
    return Response(status_code=HTTPStatus.NO_CONTENT)


@router.post("/tables/{table_id}/moves")
def move(tables: Service, ticket: Admitted, body: Body, request: Request) -> Response:
    return JsonAnswer(tables.move(ticket, body, query_number(request, "seat")))


@router.post("/tables/{table_id}/take-backs")
def take_back(tables: Service, ticket: Admitted, body: Body, request: Request) -> Response:
    return JsonAnswer(tables.take_back(ticket, body, query_number(request, "seat")))


@router.get("/tables/{table_id}/record")
def record(tables: Service, ticket: Admitted) -> Response:
    return PlainTextResponse(tables.record(ticket))
