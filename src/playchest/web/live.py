"""A table's live connection, a WebSocket. docs/http.md has its messages."""

import asyncio
import re
import time
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from operator import itemgetter

from starlette.websockets import WebSocket, WebSocketDisconnect

from playchest.core.json_type import Json
from playchest.tables.errors import Refusal, malformed
from playchest.tables.json_schema import WHOLE, request, text
from playchest.tables.limits import MAX_TEXT_LENGTH
from playchest.tables.validation import check, decode_json
from playchest.web import rooms
from playchest.web.app_state import AppState, app_state_of
from playchest.web.json_io import encode_json
from playchest.web.rate_limits import Buckets

_TIMEOUT_SECONDS = 10
_STALLED_SECONDS = 3 * rooms.BEAT_SECONDS
_RETRY_SECONDS = 1
_POINTS_PER_SECOND = 10
_GREETING = request(token=text(MAX_TEXT_LENGTH), since=WHOLE)
_POINTING = request({"point": text(MAX_TEXT_LENGTH)})
_PLACE = re.compile(r"\w{0,16}", re.ASCII)
_seen_by_devices = itemgetter("version", "changed_at", "seats", "moved_to")


async def live(socket: WebSocket) -> None:
    app_state = app_state_of(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            app_state.rate_limits.count_request(socket)
            with app_state.rate_limits.live_connection(socket):
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    greeting = await _receive(socket, _GREETING)
                with app_state.rooms.watching(socket.path_params["table_id"]) as watcher:
                    await _Connection(app_state, socket, watcher, greeting).run()
        except Refusal as refusal:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await _send(socket, "refused", {"status": refusal.status, **refusal.body()})
                await socket.close()


class _Connection:
    """Each has its own task, so a device that stops reading holds up only itself."""

    def __init__(
        self, app_state: AppState, socket: WebSocket, watcher: rooms.Watcher, greeting: Json
    ) -> None:
        self._app_state = app_state
        self._socket = socket
        self._watcher = watcher
        self._subscription = app_state.tables.subscribe(greeting.get("token", ""), watcher.table_id)
        self._since = greeting.get("since")
        self._told: Json = {}
        self._presence: Json = {}
        self._look_due = self._beat_due = self._alarm_due = float("inf")
        self._alarm: asyncio.TimerHandle | None = None
        self._deadline = asyncio.timeout(_STALLED_SECONDS)
        """Each beat puts it off, so it ends only a connection that cannot be written to."""

    async def run(self) -> None:
        listening = asyncio.create_task(self._listen())
        listening.add_done_callback(lambda _: self._watcher.woken.set())
        try:
            async with self._deadline:
                while not listening.done():
                    self._watcher.woken.clear()
                    await self._tell_news()
                    self._set_alarm()
                    await self._watcher.woken.wait()
            listening.result()
        finally:
            if self._alarm:
                self._alarm.cancel()
            if not listening.cancel():
                listening.exception()  # the device has left, however it did
            del listening  # its exception's traceback holds this frame, which makes a cycle

    def _set_alarm(self) -> None:
        """Most moves leave it as it is, which spares a new timer for each."""
        due = min(self._look_due, self._beat_due)
        if due != self._alarm_due:
            if self._alarm:
                self._alarm.cancel()
            self._alarm_due = due
            self._alarm = asyncio.get_running_loop().call_later(due - time.monotonic(), self._ring)

    def _ring(self) -> None:
        self._alarm_due = float("inf")  # if it rang a little early, it is set again
        self._watcher.woken.set()

    async def _tell_news(self) -> None:
        watcher, now = self._watcher, time.monotonic()
        # A beat looks too, which mends a notice that another process failed to deliver.
        is_beat = now >= self._beat_due
        ask_store = watcher.must_ask_store or is_beat or now >= self._look_due
        if watcher.must_look or ask_store:
            watcher.must_look = watcher.must_ask_store = False
            await self._look(ask_store, is_beat)
        if watcher.must_count_devices or is_beat:
            watcher.must_count_devices = False
            await self._tell_presence()
        while watcher.points:
            seat, place = watcher.points.popitem()
            await _send(self._socket, "point", {"seat": seat, "at": place})

    async def _tell_presence(self) -> None:
        presence = self._app_state.rooms.presence(self._watcher.table_id)
        if presence != self._presence:
            self._presence = presence
            await _send(self._socket, "presence", presence)

    async def _look(self, ask_store: bool, is_beat: bool) -> None:
        app_state, table_id, before = self._app_state, self._watcher.table_id, self._told
        try:
            fresh = self._told = await self._snapshot(ask_store)
        except Refusal as refusal:
            if refusal.status != HTTPStatus.SERVICE_UNAVAILABLE or not before:
                raise
            fresh, due_in = before, _RETRY_SECONDS  # beats and pointing need no database
        else:
            self._since, due_in = fresh["version"], fresh["bot_due_in"]
        if due_in == 0:
            app_state.bots.schedule(table_id)
        wait = float("inf") if due_in is None else due_in or _RETRY_SECONDS
        self._look_due = time.monotonic() + wait
        if is_beat or fresh["held"] != before.get("held"):
            self._beat_due = time.monotonic() + rooms.BEAT_SECONDS
            self._deadline.reschedule(asyncio.get_running_loop().time() + _STALLED_SECONDS)
            app_state.rooms.show_up(self._watcher, fresh["held"] or ([] if fresh["host"] else None))
        if not before or _seen_by_devices(fresh) != _seen_by_devices(before):
            await _send(self._socket, "snapshot", fresh)
        elif is_beat:
            await _send(self._socket, "beat", {})

    async def _snapshot(self, ask_store: bool) -> Json:
        jobs, table_id = self._app_state.jobs, self._watcher.table_id
        recall = partial(self._subscription.recall, self._since)
        recalled = None if ask_store else await jobs.read_memory(recall, table_id)
        return recalled or await jobs.do(partial(self._subscription.look, self._since), table_id)

    async def _listen(self) -> None:
        allowance = Buckets(_POINTS_PER_SECOND, 3 * _POINTS_PER_SECOND)
        while True:
            place = (await _receive(self._socket, _POINTING))["point"]
            if not _PLACE.fullmatch(place):
                raise malformed("point must be the name of a place on the board, or empty")
            held = self._told.get("held")
            if held and allowance.take(""):
                seat = self._told["actor"] if self._told["actor"] in held else held[0]
                self._app_state.rooms.point(self._watcher, seat, place)


async def _receive(socket: WebSocket, schema: Json) -> Json:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return check(schema, decode_json(message.get("text") or "", "a message"), "a message")


async def _send(socket: WebSocket, kind: str, content: Json) -> None:
    try:
        await socket.send_text(encode_json({"type": kind, **content}).decode())
    except RuntimeError as error:  # the server has closed the connection itself
        raise WebSocketDisconnect from error
