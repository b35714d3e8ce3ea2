"""The routes of the tables. They only carry JSON to and from `tables`."""

import asyncio
from contextlib import suppress
from functools import partial
from http import HTTPStatus

from starlette.routing import WebSocketRoute

from playchest.ai.hint import hint_as_json, suggestion_as_json
from playchest.ai.review import review_as_json
from playchest.core.json_type import Json
from playchest.core.record import MAX_RECORD_BYTES
from playchest.tables.hosting import read_for_table
from playchest.tables.refusal import Refusal
from playchest.tables.setup import Setup
from playchest.tables.stored import Ticket
from playchest.web.call import Call, api
from playchest.web.live import live
from playchest.web.wire import whole_number

_WAIT_FOR_BOTS_SECONDS = 2


async def open_table(call: Call) -> Json:
    call.house.rations.count_table(call.request)
    setup = Setup.from_request(call.body, call.house.settings.limits.name_length)
    return await call.do(lambda: call.tables.hosting.open(setup, kept=call.is_owner))


async def open_record(call: Call) -> Json:
    call.house.rations.count_table(call.request)
    state = await asyncio.to_thread(read_for_table, call.content)
    return await call.do(lambda: call.tables.hosting.open_at(state, kept=call.is_owner))


async def join(call: Call) -> Json:
    return await call.do(lambda: call.tables.door.join(call.body))


async def shelf(call: Call) -> Json:
    return await call.do(lambda: call.tables.shelf.page(call.body))


async def look(call: Call) -> Json:
    told = await call.at_table(
        lambda ticket: call.tables.playing.look(ticket, call.number("seat"), call.number("since"))
    )
    return await _after_due_bots(call, told)


async def move(call: Call) -> Json:
    told = await call.at_table(
        lambda ticket: call.tables.playing.move(ticket, call.body, call.number("seat"))
    )
    return await _after_due_bots(call, told)


async def take_back(call: Call) -> Json:
    told = await call.at_table(
        lambda ticket: call.tables.playing.take_back(ticket, call.body, call.number("seat"))
    )
    return await _after_due_bots(call, told)


async def resign(call: Call) -> Json:
    return await call.at_table(lambda ticket: call.tables.playing.resign(ticket, call.body))


async def record(call: Call) -> str:
    return await call.at_table(call.tables.playing.record)


async def hint(call: Call) -> Json:
    version, view = await call.at_table(call.tables.playing.to_advise)
    advice = await call.house.expert_thinker.think(partial(hint_as_json, view))
    return {"version": version, **advice}


async def suggestion(call: Call) -> Json:
    version, view = await call.at_table(call.tables.playing.to_advise)
    return {"version": version, **await call.house.thinker.think(partial(suggestion_as_json, view))}


async def review(call: Call) -> Json:
    state = await call.at_table(call.tables.playing.to_review)
    return {"sides": await call.house.expert_thinker.think(partial(review_as_json, state))}


async def branch(call: Call) -> Json:
    call.house.rations.count_table(call.request)
    return await call.at_table(lambda ticket: call.tables.hosting.branch(ticket, call.body))


async def delete(call: Call) -> None:
    await call.at_table(call.tables.hosting.delete)


async def reseat(call: Call) -> Json:
    def change(ticket: Ticket) -> Json:
        seat = whole_number("the seat", call.request.path_params["seat"])
        return call.tables.hosting.reseat(ticket, seat, call.body)

    return await call.at_table(change)


async def invite_onlookers(call: Call) -> Json:
    return await call.at_table(call.tables.hosting.invite_onlookers)


async def rematch(call: Call) -> Json:
    call.house.rations.count_table(call.request)
    return await call.at_table(
        lambda ticket: call.tables.door.follow(call.token, call.tables.hosting.rematch(ticket))
    )


async def _after_due_bots(call: Call, told: Json) -> Json:
    """Waits a little for a bot that is due, which spares a program from asking again."""
    if told["bot_due_in"] != 0:
        return told
    await asyncio.wait([call.house.bots.nudge(call.table_id)], timeout=_WAIT_FOR_BOTS_SECONDS)
    since = told["version"] - len(told["steps"]) if "steps" in told else None
    with suppress(Refusal):  # what was told is stored, so it must be answered whatever came after
        told = await call.at_table(
            lambda ticket: call.tables.playing.look(ticket, call.number("seat"), since)
        )
    return told


_TABLE = "/api/tables/{table_id}"

ROUTES = [
    api("POST", f"{_TABLE}/moves", move),
    api("GET", _TABLE, look),
    WebSocketRoute(f"{_TABLE}/live", live),
    api("POST", f"{_TABLE}/take-backs", take_back),
    api("POST", f"{_TABLE}/resignation", resign),
    api("GET", f"{_TABLE}/record", record),
    api("GET", f"{_TABLE}/hint", hint),
    api("GET", f"{_TABLE}/suggestion", suggestion),
    api("GET", f"{_TABLE}/review", review),
    api("POST", f"{_TABLE}/branches", branch, HTTPStatus.CREATED),
    api("PUT", f"{_TABLE}/seats/{{seat}}", reseat),
    api("POST", f"{_TABLE}/onlookers", invite_onlookers),
    api("POST", f"{_TABLE}/rematch", rematch),
    api("DELETE", _TABLE, delete),
    api("POST", "/api/tables", open_table, HTTPStatus.CREATED),
    api("POST", "/api/records", open_record, HTTPStatus.CREATED, MAX_RECORD_BYTES),
    api("POST", "/api/join", join),
    api("POST", "/api/shelf", shelf),
]
