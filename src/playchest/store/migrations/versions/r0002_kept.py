"""Which tables never expire. Those from before there was expiry are all kept."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("kept", sa.Boolean, nullable=False, server_default=sa.true()))
