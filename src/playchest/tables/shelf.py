"""The list of a device's tables."""

from playchest.core.errors import quote
from playchest.core.json_type import Json
from playchest.tables.auth import Auth
from playchest.tables.errors import Refusal, malformed
from playchest.tables.repository import Repository
from playchest.tables.snapshots import summary
from playchest.tables.storage import Store, Ticket
from playchest.tables.tokens import digest

SHELF_PAGE = 24


class Shelf:
    def __init__(self, store: Store, repository: Repository, auth: Auth) -> None:
        self._store = store
        self._repository = repository
        self._auth = auth

    def page(self, tokens: list[str], skip: int = 0) -> Json:
        """The tables that some tokens open, the one last played first."""
        if not 0 <= skip < 2**31:
            raise malformed(f"skip must be a count of tables, not {quote(skip)}")
        owner = any(map(self._auth.is_owner, tokens))
        indexes = {digest(token): index for index, token in enumerate(tokens)}
        tickets = self._store.recent(None if owner else set(indexes), skip, SHELF_PAGE + 1)
        tables = [
            self._entry(ticket, indexes.get(ticket.token_hash or ""))
            for ticket in tickets[:SHELF_PAGE]
        ]
        return {"tables": tables, "more": len(tickets) > SHELF_PAGE, "owner": owner}

    def _entry(self, ticket: Ticket, token_index: int | None) -> Json:
        try:
            table = self._repository.load(ticket.table_id)
        except Refusal as refusal:
            return {"id": ticket.table_id, "host": ticket.host, "unreadable": str(refusal)}
        return summary(table, table.view(None)) | {
            "host": ticket.host,
            "held": list(table.held_by(ticket)),
            "rematch": table.rematch,
            "by_owner": table.kept,
            "token_index": token_index,
        }
