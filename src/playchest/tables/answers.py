"""The shapes of what the API answers, by the names that OpenAPI and the client know them by."""

from playchest.core.json_type import Json
from playchest.tables.json_schema import (
    COUNT,
    NUMBER,
    OBJECT,
    SWITCH,
    TEXT,
    WHOLE,
    answer,
    any_of,
    list_of,
    map_of,
    named,
    or_null,
)

_SEATS = list_of(COUNT)
_OPTION_VALUE = any_of(WHOLE, SWITCH)

_SUMMARY = {
    "id": TEXT,
    "game": TEXT,
    "options": named("Options"),
    "seats": list_of(named("Seat")),
    "bot_delay": NUMBER,
    "take_backs": SWITCH,
    "changed_at": NUMBER,
    "played_at": or_null(NUMBER),
    "started_at": NUMBER,
    "version": COUNT,
    "over": SWITCH,
    "ending": or_null(TEXT),
    "actor": or_null(COUNT),
    "winners": _SEATS,
    "record_ready": SWITCH,
    "host": SWITCH,
    "view": OBJECT,
}
_UNUSUAL = {"position": map_of(TEXT), "entered_by_hand": SWITCH, "from_record": SWITCH}
_SNAPSHOT = _SUMMARY | {
    "held": _SEATS,
    "shared": SWITCH,
    "rematch": or_null(TEXT),
    "moved_to": or_null(TEXT),
    "moves": list_of(TEXT),
    "may_take_back": SWITCH,
    "may_take_choice_back": SWITCH,
    "bot_due_in": or_null(NUMBER),
    "log": list_of(TEXT),
}
_PUZZLE = {"record": TEXT, "chance": list_of(TEXT), "goal": TEXT, "solution": list_of(TEXT)}

NAMED: dict[str, Json] = {
    "Options": map_of(_OPTION_VALUE),
    "Option": answer(
        {
            "name": TEXT,
            "default": _OPTION_VALUE,
            "low": WHOLE,
            "high": WHOLE,
            "at_most": or_null(TEXT),
            "pooled": SWITCH,
        }
    ),
    "GameEntry": answer(
        {
            "name": TEXT,
            "title": TEXT,
            "options": list_of(named("Option")),
            "presets": map_of(named("Options")),
            "measured": map_of(
                answer(
                    {
                        "careful": NUMBER,
                        "careless": NUMBER,
                        "blind": NUMBER,
                        "turns": COUNT,
                        "minutes": COUNT,
                    }
                )
            ),
            "bots": list_of(TEXT),
            "own_bots": list_of(TEXT),
            "ladder": list_of(TEXT),
            "geometry": OBJECT,
        }
    ),
    "Catalogue": answer({"games": list_of(named("GameEntry")), "longest_name": COUNT}),
    "Seat": answer(
        {"name": TEXT, "picture": TEXT, "bot": or_null(TEXT), "remote": SWITCH},
        adapts=SWITCH,
        alias=TEXT,
    ),
    "Step": answer(
        {
            "version": COUNT,
            "by": or_null(COUNT),
            "verb": TEXT,
            "args": list_of(TEXT),
            "view": OBJECT,
        }
    ),
    "Snapshot": answer(
        _SNAPSHOT,
        steps=list_of(named("Step")),
        next_bots=list_of(or_null(TEXT)),
        unseen=list_of(COUNT),
        awaits_chance=SWITCH,
        throws_left_out=SWITCH,
        puzzle=answer({"outcome": or_null(TEXT), "solution": list_of(TEXT)}),
        **_UNUSUAL,
    ),
    "Summary": answer(
        _SUMMARY,
        **_UNUSUAL,
        held=list_of(COUNT),
        rematch=or_null(TEXT),
        by_owner=SWITCH,
        unplayed_record=SWITCH,
        token_index=or_null(COUNT),
    ),
    "Unreadable": answer({"id": TEXT, "host": SWITCH, "unreadable": TEXT}),
    "Shelved": any_of(named("Summary"), named("Unreadable")),
    "Shelf": answer({"tables": list_of(named("Shelved")), "more": SWITCH, "owner": SWITCH}),
    "Admission": answer({"id": TEXT, "token": TEXT}),
    "Opened": answer(
        {"id": TEXT, "token": TEXT, "invites": map_of(TEXT)}, warnings=list_of(named("Warning"))
    ),
    "Warning": answer({"detail": TEXT, "code": TEXT, "facts": OBJECT}, line=COUNT),
    "Invitation": answer({"code": or_null(TEXT)}),
    "Guest": answer({"id": TEXT, "name": TEXT, "picture": TEXT, "alias": TEXT, "joined": SWITCH}),
    "Party": answer(
        {"table": or_null(TEXT), "cause": or_null(TEXT), "guests": list_of(named("Guest"))}
    ),
    "Suggestion": answer({"version": COUNT, "moves": list_of(TEXT)}),
    "Hint": answer(
        {
            "version": COUNT,
            "best": TEXT,
            "code": TEXT,
            "reason": TEXT,
            "facts": OBJECT,
            "moves": list_of(answer({"move": TEXT, "win": NUMBER})),
        }
    ),
    "Moment": answer(
        {
            "index": COUNT,
            "seat": COUNT,
            "move": TEXT,
            "best": TEXT,
            "code": TEXT,
            "before": NUMBER,
            "after": NUMBER,
            "gain": NUMBER,
            "gain_on_steady": NUMBER,
            "about_as_good": SWITCH,
            "suggested": SWITCH,
            "reason": TEXT,
            "facts": OBJECT,
        }
    ),
    "Swing": answer({"index": COUNT, "cause": TEXT, "before": NUMBER, "after": NUMBER}),
    "Review": answer(
        {
            "seats": _SEATS,
            "moments": list_of(named("Moment")),
            "verdict": TEXT,
            "verdict_code": TEXT,
            "careful_wins": NUMBER,
            "careless_wins": NUMBER,
            "stand_ins": _SEATS,
            "key_moment": or_null(named("Swing")),
            "turning_points": list_of(COUNT),
            "best_choices": list_of(COUNT),
            "chances": list_of(NUMBER),
            "start": NUMBER,
            "luck": NUMBER,
            "cost": NUMBER,
            "result": NUMBER,
        }
    ),
    "Puzzle": answer(_PUZZLE),
    "TrailPuzzle": answer({"id": TEXT, "stage": TEXT} | _PUZZLE),
    "Network": answer({"urls": list_of(TEXT), "public": SWITCH, "open": SWITCH, "owner": SWITCH}),
    "Refusal": answer({"detail": TEXT, "code": TEXT}, cause=TEXT, fault=named("Fault")),
    "Fault": answer({"code": TEXT, "facts": OBJECT}, line=or_null(COUNT), game=TEXT, view=OBJECT),
}
