"""No package is ever installed."""

SITE_PACKAGES = DSO_DIR = object()  # only their text is asked for


def init_loaded_packages() -> None:
    pass
