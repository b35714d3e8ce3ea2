"""What an operation of the API is, and carrying one out for either build."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from types import MappingProxyType
from typing import Any, NamedTuple

from playchest.core.json_type import Json
from playchest.tables.service import Tables
from playchest.tables.storage import Ticket
from playchest.tables.validation import check, decode_json, whole_number

TABLE_PATH = "/api/tables/{table_id}"


class Request(NamedTuple):
    """As a build has received it. Nothing in it is checked yet."""

    token: str = ""
    table_id: str = ""
    parameters: Mapping[str, str] = MappingProxyType({})
    """From the path and the query."""
    content: bytes = b""


class Call(NamedTuple):
    """A checked request, as an operation's handler gets it."""

    tables: Tables
    token: str
    numbers: Mapping[str, int]
    body: Any
    admitted: Ticket | None

    @property
    def ticket(self) -> Ticket:
        assert self.admitted, "only an operation at a table has one"
        return self.admitted

    @property
    def is_owner(self) -> bool:
        return self.tables.auth.is_owner(self.token)


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    summary: str
    handler: Callable[[Call], object] | None
    """It gives the answer, or a `Thinking`. None if this is about the host, which then answers."""
    answer: Json | None
    body: Json | None = None
    read_text: Callable[[bytes], object] | None = None
    """For a body that is not JSON. It may be slow, so it runs before the store is held."""
    query: tuple[str, ...] = ()
    status: HTTPStatus = HTTPStatus.OK
    opens_table: bool = False
    needs_server: bool = False
    always_adds_event: bool = False
    """Unless it is refused. It may then be tried on what is in memory."""

    @property
    def is_at_table(self) -> bool:
        return self.path.startswith(TABLE_PATH)

    @property
    def path_numbers(self) -> tuple[str, ...]:
        return ("seat",) if "{seat}" in self.path else ()

    def checked_body(self, content: bytes) -> Json:
        return check(self.body, decode_json(content)) if self.body else {}

    def run(self, tables: Tables, request: Request, text: object = None) -> object:
        """As one job, so that no revocation comes between checking the token and acting.

        `text` is what `read_text` gave.
        """
        handle = partial(self._handle, tables, request, text)
        token, table_id = request.token, request.table_id
        if self.always_adds_event and (answer := tables.optimistically(token, table_id, handle)):
            return answer
        # The token first, since 401 and 404 come before 422.
        return handle(tables.auth.admit(token, table_id) if self.is_at_table else None)

    def _handle(
        self, tables: Tables, request: Request, text: object, ticket: Ticket | None
    ) -> object:
        assert self.handler
        numbers = {
            name: whole_number(name, value)
            for name, value in request.parameters.items()
            if name in self.query or name in self.path_numbers
        }
        body = text if self.read_text else self.checked_body(request.content)
        return self.handler(Call(tables, request.token, numbers, body, ticket))
