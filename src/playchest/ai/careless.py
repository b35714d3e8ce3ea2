"""The level `careless`: a model of a small child, fitted to no real one."""

import re

from playchest.core.errors import OptionError, quote

CARELESS = "careless"
LOTS = 1000
"""A share of blind choices is so many lots out of these."""

_USUAL_SHARE = 0.25
_WITH_SHARE = re.compile(rf"{CARELESS}:(\s*[-+.\d].*|)", re.DOTALL)
_SHARE = re.compile(r"0?\.[0-9]{1,3}|0|1(\.0{1,3})?")


def blind_lots(level: object) -> int | None:
    """How often this level chooses blindly and not like `steady`. None if it is not `careless`."""
    if level == CARELESS:
        return round(_USUAL_SHARE * LOTS)
    # `careless:name` is left alone, since it can be a bot in a user's careless.py.
    if not (isinstance(level, str) and (found := _WITH_SHARE.fullmatch(level))):
        return None
    if not _SHARE.fullmatch(found[1]):
        wanted = "a share from 0 to 1 with three decimals at most, as in careless:0.4"
        raise OptionError(f"{CARELESS} takes {wanted}, not {quote(found[1])}")
    return round(float(found[1]) * LOTS)
