"""A game's review, as text."""

from playchest.ai.hint import advisor_for
from playchest.ai.review import Moment, Review, review
from playchest.cli.terminal import Terminal
from playchest.core.game import State, spec_of, states_of

_BAR = 40


def tell_review(terminal: Terminal, state: State, names: list[str]) -> None:
    states = states_of(state)
    for side in review(state):
        terminal.say()
        terminal.say(f"Review for {' and '.join(names[seat] for seat in side.seats)}", "bold")
        _tell_chances(terminal, side, states)
        terminal.say(
            f"From {side.start:.0%} to {side.result:.0%}: luck {100 * side.luck:+.0f} points, "
            f"choices {-100 * side.cost:+.0f}."
        )
        for moment in side.turning_points:
            _tell_turning_point(terminal, moment, states[moment.index], names)
        if not side.turning_points:
            terminal.say("No choice made much difference.")
    terminal.say()
    terminal.say(
        "Chances suppose expert play from there on. Rivals' moves count as luck.", "grey58"
    )


def _tell_chances(terminal: Terminal, side: Review, states: list[State]) -> None:
    """One bar for each real choice. What it lost is marked, and the rest of a change is luck."""
    last = side.start
    terminal.say(f"{'move':>4}  {'':16} {'luck':>4} {'choice':>6}  chance of winning")
    for moment in side.moments:
        moves = set(states[moment.index].moves()) - spec_of(states[0].game).shared_moves
        if len(moves) > 1 or moment.cost:
            kept, lost = round(_BAR * moment.after), round(_BAR * moment.cost)
            luck, cost = round(100 * (moment.before - last)), round(-100 * moment.cost)
            figures = f"{luck:+4} {f'{cost:+}' if cost else '':>6}  {moment.after:4.0%}"
            terminal.say(
                f"{moment.index + 1:4}  {moment.move:16} {figures} {'#' * kept}{'x' * lost}"
            )
            last = moment.after


def _tell_turning_point(terminal: Terminal, moment: Moment, then: State, names: list[str]) -> None:
    reason = advisor_for(then.game).reasons[moment.code]
    terminal.say()
    terminal.say(f"Turning point, at move {moment.index + 1}", "bold")
    terminal.draw(then.view(moment.seat), names)
    terminal.say(f"{names[moment.seat]} played {moment.move} ({moment.after:.0%}).")
    terminal.say(f"Better was {moment.best} ({moment.before:.0%}): {reason}.")
