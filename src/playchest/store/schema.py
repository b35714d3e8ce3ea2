"""The database's shape today. Every change to it needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    true,
)

REVISION = "0005"

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("setup", Text, nullable=False),  # JSON
    Column("secret", String(64), nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False, index=True),
    Column("kept", Boolean, nullable=False, server_default=true()),
    Column("finished", Boolean),
)

# The primary key settles races: of two writers with the same event number, one fails.
events = Table(
    "events",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", String(16), nullable=False),
    Column("seat", Integer),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

tickets = Table(
    "tickets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("seats", Text, nullable=False),  # JSON
    Column("host", Boolean, nullable=False),
    Column("token_hash", String(64), unique=True, index=True),
    Column("member", String(32), index=True),
    Column("lost", String(16)),
)

parties = Table(
    "parties",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("table_id", String(32), nullable=False),  # no foreign key, since a party outlives it
    Column("changed_at", Double, nullable=False),
    Column("kept", Boolean, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("party", ForeignKey("parties.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("role", String(16), nullable=False),
    Column("name", Text, nullable=False),
    Column("picture", Text, nullable=False),
)

credentials = Table(
    "credentials",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("member", ForeignKey("members.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("token_hash", String(64), unique=True, index=True),
    Column("code_hash", String(64), unique=True, index=True),
)

# It outlives the table, so that a guest can be told that the game was deleted.
revocations = Table(
    "revocations",
    metadata,
    Column("hash", String(64), primary_key=True),  # of a token or a code
    Column("cause", String(16), nullable=False),
    Column("at", Double, nullable=False, index=True),
)
