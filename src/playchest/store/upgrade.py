"""Bringing a database up to today's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from playchest.store.schema import REVISION
from playchest.tables.storage import StoreError


def needs_upgrade(connection: Connection) -> bool:
    """Only reads. Refuses a database that is another program's or a newer playchest's."""
    names = inspect(connection).get_table_names()
    if not names:
        return True
    if not {"alembic_version", "tables", "events", "tickets"} <= set(names):
        raise StoreError("it belongs to another program")
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is None or revision > REVISION:
        raise StoreError("it was made by a newer playchest; upgrade playchest to open it")
    return bool(revision != REVISION)


def upgrade(connection: Connection, revision: str = "head") -> None:
    # Imported here, so that an ordinary start does not wait for Alembic.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    command.upgrade(config, revision)
