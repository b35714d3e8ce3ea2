"""No event loop is needed."""


def _initialize_event_loop() -> None:
    pass
