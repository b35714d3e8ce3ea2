"""The one authority on what happens at the tables."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from playchest.tables.auth import Auth
from playchest.tables.errors import Refusal
from playchest.tables.hosting import Hosting
from playchest.tables.parties import Parties
from playchest.tables.playing import Playing
from playchest.tables.repository import Repository
from playchest.tables.setup import OwnBots
from playchest.tables.shelf import Shelf
from playchest.tables.storage import Conflict, Locked, Store, StoreError, Ticket
from playchest.tables.subscription import Subscription

_MAX_TRIES = 10


class Outcome(NamedTuple):
    value: object = None
    error: Exception | None = None


class Tables:
    """A job is a function that uses its parts, such as `playing`. One thread at a time.

    A job may be run again if another process got to the store first, so it does nothing else.
    """

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        rng: Random,
        owner_key: str,
        own_bots: OwnBots | None = None,
    ) -> None:
        self._store = store
        self._repository = Repository(store)
        self.auth = Auth(store, clock, rng, owner_key)
        self.parties = Parties(store, self._repository, self.auth, clock, rng)
        self.playing = Playing(self._repository, clock, rng)
        self.hosting = Hosting(
            store, self._repository, self.auth, self.parties, clock, rng, own_bots or {}
        )
        self.shelf = Shelf(store, self._repository, self.auth)

    def subscribe(self, token: str, table_id: str) -> Subscription:
        return Subscription(self.auth, self._repository, self.playing, token, table_id)

    def optimistically(
        self, token: str, table_id: str, change: Callable[[Ticket], object]
    ) -> object | None:
        """Make a change without reading the store first. None if that cannot be done.

        The change must add an event. If memory was behind, the store then raises Conflict, since
        that event's number is taken. A refusal proves nothing, so it is left to the usual way.
        With PostgreSQL, this gives half as many moves a second again.
        """
        table = self._repository.in_memory(table_id)
        if not (table and (ticket := table.admitted.get(token))):
            return None
        self._repository.trusts_memory = True
        try:
            return change(ticket)
        except Refusal:
            return None
        finally:
            self._repository.trusts_memory = False

    def run(self, jobs: Sequence[Callable[[], object]]) -> tuple[list[Outcome], set[str]]:
        """Each job's outcome once all is durable, and the ids of the tables that changed.

        The jobs share one transaction, and so one wait for the disk. If that fails, each gets its
        own, so that one job's fault is not the others'.
        """
        changed: set[str] = set()
        try:
            return self._together(jobs, changed), changed
        except Exception:  # noqa: BLE001 (it comes again, for the job that is at fault)
            return [self._alone(job, changed) for job in jobs], changed

    def _alone(self, job: Callable[[], object], changed: set[str]) -> Outcome:
        for _ in range(_MAX_TRIES):
            try:
                return self._together([job], changed)[0]
            except Conflict:
                continue
            except Exception as error:  # noqa: BLE001 (it is raised where the job came from)
                return Outcome(error=error)
        cause = "others kept changing this table first"
        return Outcome(error=StoreError(cause, cause))

    def _together(self, jobs: Sequence[Callable[[], object]], changed: set[str]) -> list[Outcome]:
        try:
            with self._store.batch():
                outcomes = [_outcome(job) for job in jobs]
        except Exception as error:
            # A store that failed may come back from a backup, with less than memory has.
            has_failed = isinstance(error, StoreError) and not isinstance(error, Locked)
            self._repository.forget(everything=has_failed)
            raise
        changed |= self._repository.changed
        self._repository.changed.clear()
        return outcomes


def _outcome(job: Callable[[], object]) -> Outcome:
    try:
        return Outcome(job())
    except Refusal as refusal:
        return Outcome(error=refusal.with_traceback(None))  # or it would make a reference cycle
