"""A table's live connection, a WebSocket. docs/http.md has its messages."""

import asyncio
import re
import time
from contextlib import suppress
from functools import partial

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
_POINTS_PER_SECOND = 10
_GREETING = request(token=text(MAX_TEXT_LENGTH), since=WHOLE)
_POINTING = request({"point": text(MAX_TEXT_LENGTH)})
_PLACE = re.compile(r"\w{0,16}", re.ASCII)
_SEEN_BY_DEVICES = ("version", "changed_at", "seats", "rematch")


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
        self._bot_due = self._beat_due = float("inf")

    async def run(self) -> None:
        listening = asyncio.create_task(self._listen())
        listening.add_done_callback(lambda _: self._watcher.woken.set())
        try:
            while not listening.done():
                self._watcher.woken.clear()
                await self._tell_news()
                await self._wait()
            listening.result()
        finally:
            if not listening.cancel():
                listening.exception()  # the device has left, however it did

    async def _wait(self) -> None:
        woken, pause = self._watcher.woken, min(self._bot_due, self._beat_due) - time.monotonic()
        alarm = asyncio.get_running_loop().call_later(pause, woken.set)
        await woken.wait()
        alarm.cancel()

    async def _tell_news(self) -> None:
        watcher, now = self._watcher, time.monotonic()
        # A beat looks too, which mends a notice that another process failed to deliver.
        is_beat = now >= self._beat_due
        ask_store = watcher.must_ask_store or is_beat or now >= self._bot_due
        if watcher.must_look or ask_store:
            watcher.must_look = watcher.must_ask_store = False
            await self._look(ask_store, is_beat)
        presence = self._app_state.rooms.presence(watcher.table_id)
        if presence != self._presence:
            self._presence = presence
            await _send(self._socket, "presence", presence)
        while watcher.points:
            seat, place = watcher.points.popitem()
            await _send(self._socket, "point", {"seat": seat, "at": place})

    async def _look(self, ask_store: bool, is_beat: bool) -> None:
        app_state, table_id, before = self._app_state, self._watcher.table_id, self._told
        look = partial(self._subscription.look, self._since, ask_store)
        fresh = self._told = await app_state.jobs.do(look, table_id)
        self._since, due_in = fresh["version"], fresh["bot_due_in"]
        if due_in == 0:
            app_state.bots.schedule(table_id)
        self._bot_due = time.monotonic() + (float("inf") if due_in is None else due_in or 1)
        if is_beat or fresh["held"] != before.get("held"):
            self._beat_due = time.monotonic() + rooms.BEAT_SECONDS
            app_state.rooms.show_up(self._watcher, fresh["held"] or ([] if fresh["host"] else None))
        if any(fresh[key] != before.get(key) for key in _SEEN_BY_DEVICES):
            await _send(self._socket, "snapshot", fresh)
        elif is_beat:
            await _send(self._socket, "beat", {})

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
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            await socket.send_text(encode_json({"type": kind, **content}).decode())
    except RuntimeError as error:  # the server has closed the connection itself
        raise WebSocketDisconnect from error
