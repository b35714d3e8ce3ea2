"""The list of a device's tables."""

from contextlib import suppress

from playchest.core.errors import quote
from playchest.core.json_type import Json
from playchest.tables.auth import Auth
from playchest.tables.errors import Refusal, malformed
from playchest.tables.repository import Repository
from playchest.tables.snapshots import summary
from playchest.tables.storage import Selection, Store, Ticket
from playchest.tables.tokens import digest

SHELF_PAGE = 24


class Shelf:
    def __init__(self, store: Store, repository: Repository, auth: Auth) -> None:
        self._store = store
        self._repository = repository
        self._auth = auth
        self._are_all_noted = False

    def page(
        self,
        tokens: list[str],
        skip: int = 0,
        over: bool | None = None,
        by_owner: bool | None = None,
    ) -> Json:
        """The tables that some tokens open, the one last played first."""
        if not 0 <= skip < 2**31:
            raise malformed(f"skip must be a count of tables, not {quote(skip)}")
        owner = any(map(self._auth.is_owner, tokens))
        indexes = {digest(token): index for index, token in enumerate(tokens)}
        members = {each.id: indexes[known] for known, each in self._auth.holders(indexes).items()}
        if over is not None and not self._are_all_noted:
            self.note_which_are_finished()
        selection = Selection(None if owner else set(indexes), over, by_owner, members)
        tickets = self._store.recent(selection, skip, SHELF_PAGE + 1)
        indexes |= members
        tables = [
            self._entry(ticket, indexes.get(ticket.member or ticket.token_hash or ""))
            for ticket in tickets[:SHELF_PAGE]
        ]
        return {"tables": tables, "more": len(tickets) > SHELF_PAGE, "owner": owner}

    def note_which_are_finished(self) -> None:
        """For the tables that an older release stored. Each is replayed once."""
        unnoted = self._store.without_finished()
        self._are_all_noted = not unnoted
        for table_id in unnoted:
            is_finished = False
            with suppress(Refusal):  # one that is unreadable stands among the unfinished
                is_finished = self._repository.load(table_id).actor is None
            self._store.note_finished(table_id, is_finished)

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
            "unplayed_record": table.is_unplayed_record,
            "token_index": token_index,
        }
