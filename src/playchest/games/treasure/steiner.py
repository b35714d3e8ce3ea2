"""The fewest cards that join goals to a path, if every card comes in the shape wanted."""

from playchest.games.treasure.board import neighbours, squares_in

UNREACHABLE = 99

Rings = list[tuple[int, int]]


def steiner_trees(empty: int, goals: int, keys: int, most_keys: int) -> dict[int, Rings]:
    """For each subset of the goal squares, the fewest cards that join it to each empty square.

    This is the Dreyfus-Wagner recurrence. Subsets with more keys than `most_keys` are left out.
    """
    trees: dict[int, Rings] = {}
    subset = 0
    while subset := (subset - goals) & goals:  # every subset, each after all of its own
        if (subset & keys).bit_count() > most_keys:
            continue
        junctions = {1: subset} if subset.bit_count() == 1 else _junctions(trees, subset)
        trees[subset] = _spread(junctions, empty)
    return trees


def fewest_cards(trees: dict[int, Rings], open_ends: int) -> dict[int, int]:
    """For each subset of goals, the fewest cards that reach them all from the open ends."""
    fewest: dict[int, int] = {}
    for subset, rings in trees.items():
        best = next((cost for cost, squares in rings if squares & open_ends), UNREACHABLE)
        for part in halves(subset):
            best = min(best, fewest[part] + fewest[subset ^ part])
        fewest[subset] = best
    return fewest


def halves(subset: int) -> list[int]:
    """One part of each way to split a set in two."""
    parts = [0]
    for square in squares_in(subset & (subset - 1)):
        parts += [part | 1 << square for part in parts]
    return parts[1:]


def _junctions(trees: dict[int, Rings], subset: int) -> dict[int, int]:
    """By cost, the squares where two smaller trees meet."""
    meetings: dict[int, int] = {}
    for part in halves(subset):
        others = trees[subset ^ part]
        for cost, squares in trees[part]:
            for other_cost, other_squares in others:
                if shared := squares & other_squares:
                    total = cost + other_cost - 1
                    meetings[total] = meetings.get(total, 0) | shared
    return meetings


def _spread(junctions: dict[int, int], empty: int) -> Rings:
    """Grow outwards from the junctions, one card a step."""
    rings: Rings = []
    ring, unseen = 0, empty
    last = max(junctions, default=0)
    for cost in range(min(junctions, default=0), UNREACHABLE):
        ring = (neighbours(ring) | junctions.get(cost, 0)) & unseen
        if ring:
            rings.append((cost, ring))
            unseen ^= ring
        elif cost >= last or not unseen:
            break
    return rings
