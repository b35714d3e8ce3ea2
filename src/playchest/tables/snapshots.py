"""What a device is told about a table. All of it is built from one seat's view."""

from functools import lru_cache

from playchest.core.game import View, position_of, spec_of
from playchest.core.json_type import Json
from playchest.core.move import Move
from playchest.core.rules import NO_SECRETS
from playchest.tables.step import Step
from playchest.tables.storage import MOVE, Ticket
from playchest.tables.table import Table

MAX_STEPS = 1000
_MAX_STEPS_SHARED = 16


def summary(table: Table, view: View, scene: Json | None = None) -> Json:
    """A table as a shelf shows it."""
    return {
        "id": table.id,
        **table.setup.as_shown,
        "played_at": table.played_at,
        "started_at": table.started_at,
        "changed_at": table.changed_at,
        "version": table.version,
        "over": table.actor is None,
        "ending": "resigned" if table.has_resigned else position_of(view).ending,
        "actor": table.seat_on_turn,
        "winners": sorted(view.winners),
        "record_ready": not table.has_secret,
        "view": scene or view.scene(),
    }


def snapshot(table: Table, ticket: Ticket, seat: int | None, since: int | None, now: float) -> Json:
    """The table through one seat's eyes, with the steps after version `since` if that is given."""
    held, due = table.held_by(ticket), table.bot_due_at(now)
    eyes = seat if spec_of(table.setup.game).secrets is not NO_SECRETS else None
    if since is not None and table.version - since <= _MAX_STEPS_SHARED:
        seen = _seen_lately(table, table.revision, eyes, since)
    else:
        seen = _seen(table, eyes, since)
    may_take_back = table.take_back_point(held) is not None
    return {
        **seen,
        "held": list(held),
        "host": ticket.host,
        "moves": table.moves_for(held),
        "may_take_back": may_take_back,
        "may_take_choice_back": may_take_back and table.take_back_point(held, True) is not None,
        "bot_due_in": None if due is None else max(0.0, due - now),
    }


def _seen(table: Table, seat: int | None, since: int | None) -> Json:
    """The part that is the same for every device with this view."""
    steps, view = [], None
    if since is not None:
        first = max(since, table.version - MAX_STEPS, 0)
        for version, step in enumerate(table.steps[first:], start=first + 1):
            view = table.view(seat, step)
            steps.append(_step(version, step, view))
    view = view or table.view(seat)
    return {
        **summary(table, view, steps[-1]["view"] if steps else None),
        "shared": table.has_onlookers or table.setup.has_guests,
        "rematch": table.rematch,
        "moved_to": table.moved_to,
        **({} if table.actor is not None else _next_bots(table)),
        **table.fields_of_mode(),
        "log": list(view.log),
        **({} if since is None else {"steps": steps}),
    }


def _next_bots(table: Table) -> Json:
    return {"next_bots": [seat.bot for seat in table.upcoming.after(table.state.winners).seats]}


@lru_cache(maxsize=192)
def _seen_lately(table: Table, _revision: int, seat: int | None, since: int) -> Json:
    """After a move, its answer and every live connection ask for this in turn."""
    return _seen(table, seat, since)


def _step(version: int, step: Step, view: View) -> Json:
    action = view.log[-1] if step.event.kind == MOVE else Move(step.event.kind)
    return {
        "version": version,
        "by": step.event.seat,
        "verb": action.verb,
        "args": list(action.args),
        "view": view.scene(),
    }
