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
from playchest.tables.errors import Refusal
from playchest.tables.hosting import read_for_table
from playchest.tables.setup import Setup
from playchest.tables.storage import Ticket
from playchest.web.json_io import whole_number
from playchest.web.live import live
from playchest.web.request_context import RequestContext, api

_WAIT_FOR_BOTS_SECONDS = 2


async def open_table(context: RequestContext) -> Json:
    context.app_state.rate_limits.count_table(context.request)
    setup = Setup.from_request(context.body, context.app_state.settings.limits.name_length)
    return await context.do(lambda: context.tables.hosting.open(setup, kept=context.is_owner))


async def open_record(context: RequestContext) -> Json:
    context.app_state.rate_limits.count_table(context.request)
    state = await asyncio.to_thread(read_for_table, context.content)
    return await context.do(lambda: context.tables.hosting.open_at(state, kept=context.is_owner))


async def join(context: RequestContext) -> Json:
    return await context.do(lambda: context.tables.auth.join(context.body))


async def shelf(context: RequestContext) -> Json:
    return await context.do(lambda: context.tables.shelf.page(context.body))


async def look(context: RequestContext) -> Json:
    told = await context.at_table(
        lambda ticket: context.tables.playing.look(
            ticket, context.number("seat"), context.number("since")
        )
    )
    return await _after_due_bots(context, told)


async def move(context: RequestContext) -> Json:
    told = await context.at_table(
        lambda ticket: context.tables.playing.move(ticket, context.body, context.number("seat"))
    )
    return await _after_due_bots(context, told)


async def take_back(context: RequestContext) -> Json:
    told = await context.at_table(
        lambda ticket: context.tables.playing.take_back(
            ticket, context.body, context.number("seat")
        )
    )
    return await _after_due_bots(context, told)


async def resign(context: RequestContext) -> Json:
    return await context.at_table(
        lambda ticket: context.tables.playing.resign(ticket, context.body)
    )


async def record(context: RequestContext) -> str:
    return await context.at_table(context.tables.playing.record)


async def hint(context: RequestContext) -> Json:
    version, view = await context.at_table(context.tables.playing.to_advise)
    advice = await context.app_state.expert_workers.run(partial(hint_as_json, view))
    return {"version": version, **advice}


async def suggestion(context: RequestContext) -> Json:
    version, view = await context.at_table(context.tables.playing.to_advise)
    return {
        "version": version,
        **await context.app_state.bot_workers.run(partial(suggestion_as_json, view)),
    }


async def review(context: RequestContext) -> Json:
    state = await context.at_table(context.tables.playing.to_review)
    return {"sides": await context.app_state.expert_workers.run(partial(review_as_json, state))}


async def branch(context: RequestContext) -> Json:
    context.app_state.rate_limits.count_table(context.request)
    return await context.at_table(
        lambda ticket: context.tables.hosting.branch(ticket, context.body)
    )


async def delete(context: RequestContext) -> None:
    await context.at_table(context.tables.hosting.delete)


async def reseat(context: RequestContext) -> Json:
    def change(ticket: Ticket) -> Json:
        seat = whole_number("the seat", context.request.path_params["seat"])
        return context.tables.hosting.reseat(ticket, seat, context.body)

    return await context.at_table(change)


async def invite_onlookers(context: RequestContext) -> Json:
    return await context.at_table(context.tables.hosting.invite_onlookers)


async def rematch(context: RequestContext) -> Json:
    context.app_state.rate_limits.count_table(context.request)
    return await context.at_table(
        lambda ticket: context.tables.auth.follow(
            context.token, context.tables.hosting.rematch(ticket)
        )
    )


async def _after_due_bots(context: RequestContext, told: Json) -> Json:
    """Waits a little for a bot that is due, which spares a program from asking again."""
    if told["bot_due_in"] != 0:
        return told
    await asyncio.wait(
        [context.app_state.bots.schedule(context.table_id)], timeout=_WAIT_FOR_BOTS_SECONDS
    )
    since = told["version"] - len(told["steps"]) if "steps" in told else None
    with suppress(Refusal):  # what was told is stored, so it must be answered whatever came after
        told = await context.at_table(
            lambda ticket: context.tables.playing.look(ticket, context.number("seat"), since)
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
