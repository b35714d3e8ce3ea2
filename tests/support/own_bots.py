"""Bots as users write them, for `module:name`. They play Throttle."""

import os
import sys
import threading

import playchest


def first(view):
    return view.moves()[0]


def last(view):
    return view.moves()[-1]


def chatty(view):
    print("thinking")
    os.write(1, b"as a compiled library would\n")
    return view.moves()[0]


def raising(view):
    raise KeyError("\x1b[2Jgone")


def exiting(view):
    sys.exit(0)


def crashing(view):
    os._exit(3)


def hanging(view):
    threading.Event().wait()


def cheating(view):
    """It moves a car that no die shows."""
    return next(
        f"move {car}"
        for car in ("red", "blue", "green", "yellow")
        if f"move {car}" not in view.moves()
    )


def numbering(view):
    import numpy as np

    return np.array([0, 1])


class RaceOnly:
    game = playchest.load("throttle")
    choose = staticmethod(last)
