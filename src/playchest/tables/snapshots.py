"""What a device is told about a table. All of it is built from one seat's view."""

from collections.abc import Sequence

from playchest.core.game import View, position_of
from playchest.core.move import Move
from playchest.core.rules import Json
from playchest.tables.stored import TAKE_BACK
from playchest.tables.table import Step, Table

MOST_STEPS = 1000


def summary(table: Table, view: View) -> Json:
    """A table as a shelf shows it."""
    return {
        "id": table.id,
        **table.setup.as_json(),
        "changed_at": table.changed_at,
        "version": table.version,
        "over": view.actor is None,
        "ending": position_of(view).ending,
        "actor": view.actor,
        "winners": sorted(view.winners),
        "record_ready": not table.has_secret,
        "view": view.scene(),
    }


def snapshot(
    table: Table, held: Sequence[int], seat: int | None, since: int | None, now: float
) -> Json:
    """The table through one seat's eyes, with the steps after version `since` if that is given."""
    view = table.state.view(seat)
    due = table.bot_due_at(now)
    told = summary(table, view) | {
        "held": list(held),
        "moves": table.moves_for(held),
        "may_take_back": table.may_take_back(held),
        "bot_due_in": None if due is None else max(0.0, due - now),
        "log": list(view.log),
    }
    if since is not None:
        first = max(since, table.version - MOST_STEPS, 0)
        missed = enumerate(table.steps[first:], start=first + 1)
        told["steps"] = [_step(version, step, seat) for version, step in missed]
    return told


def _step(version: int, step: Step, seat: int | None) -> Json:
    view = step.state.view(seat)
    action = Move("take_back") if step.event.kind == TAKE_BACK else view.log[-1]
    return {
        "version": version,
        "by": step.event.seat,
        "verb": action.verb,
        "args": list(action.args),
        "view": view.scene(),
    }
