"""Who is watching each table, and what passes between them unstored: presence and pointing."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from playchest.core.json_type import Json

BEAT_SECONDS = 10
_BEATS_UNTIL_GONE = 2.5


class _Presence(NamedTuple):
    seats: list[int] | None
    """None for an onlooker."""
    heard_at: float


class Watcher:
    """One live connection's inbox. News overwrites older news, so a slow reader piles up none."""

    def __init__(self, table_id: str) -> None:
        self.id = secrets.token_hex(8)
        self.table_id = table_id
        self.woken = asyncio.Event()
        self.must_look = True
        self.must_ask_store = True
        self.must_count_devices = True
        self.points: dict[int, str] = {}


class _Room:
    def __init__(self) -> None:
        self.watchers: dict[str, Watcher] = {}
        """In this process."""
        self.present: dict[str, _Presence] = {}
        """In any process."""


class Rooms:
    def __init__(self, tell_others: Callable[[str, Json], object]) -> None:
        self._tell_others = tell_others
        self._rooms: dict[str, _Room] = {}

    @contextmanager
    def watching(self, table_id: str) -> Iterator[Watcher]:
        room, watcher = self._rooms.setdefault(table_id, _Room()), Watcher(table_id)
        room.watchers[watcher.id] = watcher
        try:
            yield watcher
        finally:
            del room.watchers[watcher.id]
            if watcher.id in room.present:
                self._say(watcher, {"gone": True})
            if not room.watchers:
                del self._rooms[table_id]

    def show_up(self, watcher: Watcher, seats: list[int] | None) -> None:
        """To be repeated every beat, since a process that is killed says no goodbye."""
        self._say(watcher, {"seats": seats})

    def point(self, watcher: Watcher, seat: int, place: str) -> None:
        self._say(watcher, {"seat": seat, "point": place})

    def presence(self, table_id: str) -> Json:
        room = self._rooms[table_id]
        too_old = time.monotonic() - BEAT_SECONDS * _BEATS_UNTIL_GONE
        room.present = {key: each for key, each in room.present.items() if each.heard_at > too_old}
        held: Sequence[list[int] | None] = [each.seats for each in room.present.values()]
        seats = sorted({seat for seats in held for seat in seats or ()})
        return {"seats": seats, "onlookers": held.count(None)}

    def recheck(self) -> None:
        """After a time in which notices may have been missed."""
        for table_id in self._rooms:
            self.changed(table_id, elsewhere=True)

    def changed(self, table_id: str, elsewhere: bool = False) -> None:
        room = self._rooms.get(table_id)
        for watcher in room.watchers.values() if room else ():
            watcher.must_look = True
            watcher.must_ask_store |= elsewhere
            watcher.woken.set()

    def hear(self, table_id: str, message: Json | None) -> None:
        """A message from this process or another. None means that another changed the table."""
        if message is None:
            self.changed(table_id, elsewhere=True)
        elif room := self._rooms.get(table_id):
            if "point" not in message:
                self._note_presence(table_id, room, message)
            for watcher in room.watchers.values():
                if "point" in message and message["from"] != watcher.id:
                    watcher.points[message["seat"]] = message["point"]
                watcher.must_count_devices = True
                watcher.woken.set()

    def _note_presence(self, table_id: str, room: _Room, message: Json) -> None:
        sender = message["from"]
        if "gone" in message:
            room.present.pop(sender, None)
            return
        if sender not in room.present and sender not in room.watchers:
            for ours in room.watchers.keys() & room.present.keys():  # the newcomer knows nobody
                self._tell_others(table_id, {"from": ours, "seats": room.present[ours].seats})
        room.present[sender] = _Presence(message["seats"], time.monotonic())

    def _say(self, watcher: Watcher, message: Json) -> None:
        message = message | {"from": watcher.id}
        self.hear(watcher.table_id, message)
        self._tell_others(watcher.table_id, message)
