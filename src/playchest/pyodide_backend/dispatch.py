"""One request from the page to the table of operations. All goes in and out as JSON."""

import json
import logging
from collections.abc import Callable, Iterator
from functools import partial
from http import HTTPStatus
from importlib.util import find_spec
from random import Random, SystemRandom
from time import time

from playchest import ai
from playchest.ai.policy import EXPERT
from playchest.core.json_type import Json
from playchest.core.move import Move
from playchest.pyodide_backend.row_store import RowStore
from playchest.tables.api import operations
from playchest.tables.bot_turn import BotTurn
from playchest.tables.errors import Refusal, needs_server
from playchest.tables.operation import Request
from playchest.tables.playing import whole_record
from playchest.tables.service import Outcome, Tables
from playchest.tables.shelf import SHELF_PAGE
from playchest.tables.thinking import Thinking

_OPERATIONS = operations()
_LIVE = "live"
"""In place of the server's WebSocket: `look`, after a due bot has thought."""
_WHOLE_RECORD = "whole_record"
"""For a backup: a record with its secrets, which this browser's storage holds anyway."""
_OWNER_KEY = "owner"
"""No secret: whoever has the browser has all its games."""

_log = logging.getLogger(__name__)


class Dispatch:
    """The worker fetches the rows, runs this, stores the changes, and only then answers.

    Nothing is remembered between requests, since another tab may change any row.
    """

    clock: Callable[[], float] = staticmethod(time)
    rng: Random = SystemRandom()

    def __init__(self, request: str, file: bytes = b"") -> None:
        fields = json.loads(request)
        self._name: str = fields["operation"]
        self._operation = _OPERATIONS[
            "look" if self._name in (_LIVE, _WHOLE_RECORD) else self._name
        ]
        self._body: Json = fields.get("body", {})
        if self._name == "shelf":
            self._body |= {"tokens": [_OWNER_KEY]}
        parameters = {name: str(value) for name, value in fields.get("parameters", {}).items()}
        content = bytes(file) if self._operation.read_text else json.dumps(self._body).encode()
        self._request = Request(_OWNER_KEY, fields.get("table", ""), parameters, content)
        self._outcome = Outcome()
        self.needs_weights = False
        """After `run`: whether `add_weights` must be called before asking for the answer."""

    @property
    def newest_needed(self) -> int:
        """How many of the rows last changed it needs. At a table, it needs that one alone."""
        if self._name != "shelf":
            return 0
        skip = self._body.get("skip")
        return SHELF_PAGE + 1 + (skip if isinstance(skip, int) and skip > 0 else 0)

    def run(self, rows: str) -> str:
        """Gives the changes to store."""
        store = RowStore(json.loads(rows))
        tables = Tables(store, self.clock, self.rng, _OWNER_KEY)
        [self._outcome], _ = tables.run([partial(self._job, tables)])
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
            return _reply(self._operation.status, content)
        if not isinstance(error, Refusal):
            _log.error("%s failed", self._name, exc_info=error)
            error = Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "failed", type(error).__name__)
        return _reply(error.status, error.body())

    def _job(self, tables: Tables) -> object:
        operation, request = self._operation, self._request
        if operation.needs_server or operation.handler is None:
            raise needs_server()
        if self._name == _WHOLE_RECORD:
            return whole_record(tables.playing.load(request.table_id))
        # One thought at a time, so that a tap never waits for a whole round of bots.
        if self._name == _LIVE and (turn := tables.playing.bot_turn(request.table_id)):
            self.needs_weights = turn.level == EXPERT and not _has_weights()
            if not self.needs_weights:  # otherwise it stays due, and the page asks again
                tables.playing.bot_chose(request.table_id, turn, _choose(turn))
        text = operation.read_text(request.content) if operation.read_text else None
        answer = operation.run(tables, request, text)
        if not isinstance(answer, Thinking):
            return answer
        self.needs_weights = answer.needs_expert and not _has_weights()
        return answer.steps()


def add_weights(zip_file: str) -> None:
    ai.__path__.append(f"{zip_file}/playchest/ai")


def _has_weights() -> bool:
    return find_spec("playchest.ai.weights") is not None


def _choose(turn: BotTurn) -> Move:
    *attempts, last_resort = turn.attempts()
    for attempt in attempts:
        try:
            return attempt.choose()
        except Exception:  # noqa: BLE001 (whatever it was, children are waiting for a move)
            _log.exception("the bot %s failed", attempt.level)
    return last_resort.choose()


def _reply(status: int, content: object) -> str:
    return json.dumps({"status": status, "content": content})
