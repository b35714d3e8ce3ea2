"""Why tokens and codes stopped working."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "revocations",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("cause", sa.String(16), nullable=False),
        sa.Column("at", sa.Double, nullable=False, index=True),
    )
