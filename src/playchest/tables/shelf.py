"""The list of a device's tables."""

from playchest.core.errors import quote
from playchest.core.json_type import Json
from playchest.tables.auth import Auth
from playchest.tables.errors import Refusal, malformed
from playchest.tables.repository import Repository
from playchest.tables.snapshots import summary
from playchest.tables.storage import Store, Ticket
from playchest.tables.tokens import digest
from playchest.tables.validation import Fields

SHELF_PAGE = 24
MAX_SHELF_TOKENS = 1000


class Shelf:
    def __init__(self, store: Store, repository: Repository, auth: Auth) -> None:
        self._store = store
        self._repository = repository
        self._auth = auth

    def page(self, body: object) -> Json:
        """The tables that some tokens open, the one last played first."""
        fields = Fields(body, "the request", ("tokens", "skip"))
        given, skip = fields.items("tokens", MAX_SHELF_TOKENS), fields.whole("skip", 0)
        tokens = [token for token in given if isinstance(token, str)]
        if len(tokens) < len(given):
            raise malformed("tokens must be a list of text")
        if not 0 <= skip < 2**31:
            raise malformed(f"skip must be a count of tables, not {quote(skip)}")
        owner = any(map(self._auth.is_owner, tokens))
        hashes = None if owner else set(map(digest, tokens))
        tickets = self._store.recent(hashes, skip, SHELF_PAGE + 1)
        tables = [self._entry(ticket) for ticket in tickets[:SHELF_PAGE]]
        return {"tables": tables, "more": len(tickets) > SHELF_PAGE, "owner": owner}

    def _entry(self, ticket: Ticket) -> Json:
        try:
            table = self._repository.load(ticket.table_id)
        except Refusal as refusal:
            return {"id": ticket.table_id, "host": ticket.host, "unreadable": str(refusal)}
        return summary(table, table.view(None)) | {"host": ticket.host, "by_owner": table.kept}
