"""One request from the page, to the server's routes for one device. All goes in and out as JSON."""

import json
import logging
from collections.abc import Callable, Iterator
from functools import partial
from http import HTTPStatus
from random import Random, SystemRandom
from time import time

from playchest.ai.hint import hint_as_json, suggestion_as_json
from playchest.ai.review import moments_of, review_as_json
from playchest.core.game import State, View
from playchest.core.json_type import Json
from playchest.pyodide_backend.row_store import RowStore
from playchest.tables.errors import Refusal
from playchest.tables.hosting import read_for_table
from playchest.tables.service import Outcome, Tables
from playchest.tables.setup import MAX_NAME_LENGTH, Setup
from playchest.tables.shelf import SHELF_PAGE

_OWNER_KEY = "owner"
"""No secret: whoever has the browser has all its games."""

_log = logging.getLogger(__name__)


class Dispatch:
    """The worker fetches the rows, has it carried out, stores the changes, and only then answers.

    Nothing is remembered between requests, since another tab may change any row.
    """

    clock: Callable[[], float] = staticmethod(time)
    rng: Random = SystemRandom()

    def __init__(self, request: str, file: bytes = b"") -> None:
        fields = json.loads(request)
        self._route = (fields["method"], fields["path"])
        self._table_id: str = fields.get("table", "")
        self._query: Json = fields.get("query", {})
        self._body: Json = fields.get("body", {})
        self._file = bytes(file)
        self._outcome = Outcome()

    @property
    def newest_needed(self) -> int:
        """How many of the rows last changed it needs. At a table, it needs that one alone."""
        skip: int = self._body.get("skip", 0)
        return skip + SHELF_PAGE + 1 if self._route == ("POST", "/shelf") else 0

    def run(self, rows: str) -> str:
        """Gives the changes to store."""
        store = RowStore(json.loads(rows))
        tables = Tables(store, self.clock, self.rng, _OWNER_KEY)
        job = self._at_table if self._table_id else self._at_door
        [self._outcome], _ = tables.run([partial(job, tables)])
        return json.dumps(store.changes())

    def answer(self) -> str:
        """Empty while there is more to think: ask again, after any requests that are waiting.

        Advice is thought out only now, when other tabs no longer wait for the store.
        """
        content, error = self._outcome
        if isinstance(content, Iterator):
            try:
                if (content := next(content)) is None:
                    return ""
            except Exception as fault:  # noqa: BLE001 (the worker may hold games that are unsaved)
                error = fault
        if error is None:
            return _reply(HTTPStatus.OK, content)
        if not isinstance(error, Refusal):
            _log.error("%s %s failed", *self._route, exc_info=error)
            error = Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "failed", type(error).__name__)
        return _reply(error.status, error.body())

    def _at_door(self, tables: Tables) -> Json:
        match self._route:
            case "POST", "/tables":
                return tables.hosting.open(
                    Setup.from_request(self._body, MAX_NAME_LENGTH), kept=True
                )
            case "POST", "/records":
                return tables.hosting.open_at(read_for_table(self._file), kept=True)
            case "POST", "/shelf":
                return tables.shelf.page(self._body | {"tokens": [_OWNER_KEY]})
        raise _needs_server()

    def _at_table(self, tables: Tables) -> object:
        ticket, playing = tables.auth.admit(_OWNER_KEY, self._table_id), tables.playing

        def look() -> Json:
            return playing.look(ticket, self._query.get("seat"), self._query.get("since"))

        def live() -> Json:
            """One thought at a time, so that a tap never waits for a whole round of bots."""
            if turn := playing.bot_turn(self._table_id):
                playing.bot_chose(self._table_id, turn, turn.choose())
            return look()

        routes: dict[tuple[str, str], Callable[[], object]] = {
            ("GET", ""): look,
            ("GET", "/live"): live,
            ("GET", "/hint"): lambda: _advice(hint_as_json, *playing.to_advise(ticket)),
            ("GET", "/suggestion"): lambda: _advice(suggestion_as_json, *playing.to_advise(ticket)),
            ("GET", "/review"): lambda: _review(playing.to_review(ticket)),
            ("GET", "/record"): lambda: playing.record(ticket),
            ("POST", "/moves"): lambda: playing.move(ticket, self._body),
            ("POST", "/take-backs"): lambda: playing.take_back(ticket, self._body),
            ("POST", "/resignation"): lambda: playing.resign(ticket, self._body),
            ("POST", "/branches"): lambda: tables.hosting.branch(ticket, self._body),
            ("DELETE", ""): lambda: tables.hosting.delete(ticket),
        }
        if self._route not in routes:
            raise _needs_server()
        return routes[self._route]()


def _advice(think: Callable[[View], Json], version: int, view: View) -> Iterator[Json]:
    yield {"version": version, **think(view)}


def _review(state: State) -> Iterator[Json | None]:
    moments = []
    for moment in moments_of(state):
        moments.append(moment)
        yield None
    yield {"sides": review_as_json(state, moments)}


def _needs_server() -> Refusal:
    detail = "playing across devices needs playchest installed on a computer"
    return Refusal(HTTPStatus.NOT_IMPLEMENTED, "needs_server", detail)


def _reply(status: int, content: object) -> str:
    return json.dumps({"status": status, "content": content})
