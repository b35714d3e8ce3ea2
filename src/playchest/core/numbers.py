"""What counts as a whole number, and as true or false."""

from numbers import Integral
from typing import Any


def plain(value: Any) -> Any:
    """NumPy's integers and booleans as Python's own. Anything else stays as it is."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    is_numpys_bool = type(value).__module__ == "numpy" and type(value).__name__ in ("bool", "bool_")
    return bool(value) if is_numpys_bool else value
