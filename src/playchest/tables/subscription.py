"""One device following one table."""

from playchest.core.json_type import Json
from playchest.tables.auth import Auth
from playchest.tables.playing import Playing
from playchest.tables.repository import Repository


class Subscription:
    def __init__(
        self, auth: Auth, repository: Repository, playing: Playing, token: str, table_id: str
    ) -> None:
        self._auth = auth
        self._repository = repository
        self._playing = playing
        self._token = token
        self._table_id = table_id

    def look(self, since: int | None) -> Json:
        ticket = self._auth.admit(self._token, self._table_id)
        known = self._repository.in_memory(self._table_id)
        entries_known = known.saved if known else None
        table = self._playing.load(self._table_id)
        if table.saved != entries_known:  # another process may have revoked it between the reads
            ticket = self._auth.admit(self._token, self._table_id)
        table.admitted[self._token] = ticket
        return self._playing.tell(table, ticket, None, since)

    def recall(self, since: int | None) -> Json | None:
        """The same from memory, after a move by this process. None if the store must be asked."""
        table = self._repository.in_memory(self._table_id)
        if table and (ticket := table.admitted.get(self._token)):
            return self._playing.tell(table, ticket, None, since)
        return None
