"""Pyodide's core looks these up as it starts. playchest awaits nothing in Python."""


def get_event_loop(*_: object) -> None:
    raise RuntimeError("the static build has no asyncio")


get_running_loop = ensure_future = get_event_loop
